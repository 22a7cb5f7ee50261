package dev.houserules.tools.prove;

import com.microsoft.z3.ArithExpr;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Expr;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Builtin;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/**
 * Each built-in for the solver. One of approximate type gets a rough meaning, which is only good
 * for finding examples: {@link Z3Translator} marks its value as not exact.
 */
final class Z3Builtins {
  private static final int HIGHEST_POWER = 64;
  private static final int MOST_DIGITS = 12;

  private final SymbolicCall call;
  private final Z3Terms terms;
  private final ArithExpr<?> zero;

  Z3Builtins(SymbolicCall call) {
    this.call = call;
    terms = call.terms;
    zero = terms.number(0);
  }

  Symbolic apply(Builtin builtin, List<Symbolic> operands) {
    if (builtin.rollsDice() || operands.stream().anyMatch(operand -> operand.known() == null)) {
      return Symbolic.of(translated(builtin, operands));
    }
    try {
      return terms.constant(
          builtin.apply(operands.stream().map(Symbolic::known).toArray(Num[]::new), new Dice(0)));
    } catch (Fault fault) {
      call.failsIf(terms.yes);
      return terms.constant(Num.ONE);
    }
  }

  private Expr<?> translated(Builtin builtin, List<Symbolic> operands) {
    Symbolic last = operands.get(operands.size() - 1);
    ArithExpr<?> a = terms.number(operands.get(0));
    ArithExpr<?> b = terms.number(last);
    return switch (builtin) {
      case PLUS -> terms.plus(a, b);
      case MINUS -> terms.minus(a, b);
      case TIMES -> terms.times(a, b);
      case OVER -> quotient(a, b);
      case MODULO -> terms.minus(a, terms.times(b, terms.floor(quotient(a, b))));
      case POWER -> power(operands.get(0), last);
      case WHOLE_POWER -> {
        call.failsIf(terms.less(b, zero));
        yield terms.floor(power(operands.get(0), last));
      }
      case NEGATE -> terms.negated(a);
      case LESS -> terms.less(a, b);
      case AT_MOST -> terms.atMost(a, b);
      case GREATER -> terms.less(b, a);
      case AT_LEAST -> terms.atMost(b, a);
      case SAME -> terms.same(a, b);
      case DIFFERENT -> terms.not(terms.same(a, b));
      case NOT -> terms.not(terms.test(last));
      case MIN -> min(a, b);
      case MAX -> max(a, b);
      case ABS -> max(a, terms.negated(a));
      case CLAMP -> {
        ArithExpr<?> low = terms.number(operands.get(1));
        call.failsIf(terms.less(b, low));
        yield min(max(a, low), b);
      }
      case FLOOR -> terms.floor(a);
      case CEIL -> terms.negated(terms.floor(terms.negated(a)));
      case TRUNC -> mirrored(a, terms::floor);
      case ROUND -> round(a);
      case ROUND_TO ->
          byCases(
              last,
              -MOST_DIGITS,
              MOST_DIGITS,
              digits -> {
                ArithExpr<?> scale = terms.number(Num.of(10).power(Num.of(digits)));
                return terms.over(round(terms.times(a, scale)), scale);
              });
      case RANDOM -> random(a, b);
      case HAPPENS -> happens(a);
      case WIDEN, APPROX, FLOAT32 -> a;
      case SQRT -> {
        call.failsIf(terms.less(a, zero));
        ArithExpr<?> root = call.unknown("sqrt", List.of(a));
        call.assume(
            terms.and(terms.atMost(zero, root), terms.same(terms.times(root, root), max(a, zero))));
        yield root;
      }
      case LN, LOG10, LOG -> {
        call.failsIf(terms.atMost(min(a, b), zero));
        yield call.unknown(builtin.method(), List.of(a, b));
      }
      case CBRT, EXP, SIN, COS, PI -> call.unknown(builtin.method(), List.of(a));
    };
  }

  private ArithExpr<?> min(ArithExpr<?> a, ArithExpr<?> b) {
    return terms.either(terms.atMost(a, b), a, b);
  }

  private ArithExpr<?> max(ArithExpr<?> a, ArithExpr<?> b) {
    return terms.either(terms.atMost(b, a), a, b);
  }

  private ArithExpr<?> quotient(ArithExpr<?> a, ArithExpr<?> b) {
    call.failsIf((BoolExpr) terms.same(b, zero).simplify());
    return terms.over(a, b);
  }

  private ArithExpr<?> round(ArithExpr<?> value) {
    return mirrored(value, size -> terms.floor(terms.plus(size, terms.number(Num.fraction(1, 2)))));
  }

  /** Rounds a negative value as its opposite would be. */
  private ArithExpr<?> mirrored(ArithExpr<?> value, UnaryOperator<ArithExpr<?>> rounding) {
    return terms.either(
        terms.less(value, zero),
        terms.negated(rounding.apply(terms.negated(value))),
        rounding.apply(value));
  }

  private ArithExpr<?> power(Symbolic base, Symbolic exponent) {
    ArithExpr<?> number = terms.number(base);
    call.failsIf(terms.and(terms.same(number, zero), terms.less(terms.number(exponent), zero)));
    Num known = base.known();
    int highest = known == null && exponent.known() == null ? call.depth() : HIGHEST_POWER;
    return byCases(
        exponent,
        -highest,
        highest,
        times -> {
          ArithExpr<?> product = terms.number(1);
          for (int i = 0; i < Math.abs(times); i++) {
            product = terms.times(product, number);
          }
          ArithExpr<?> power = times < 0 ? terms.over(terms.number(1), product) : product;
          return known == null ? power : (ArithExpr<?>) power.simplify();
        });
  }

  /** For an operand that the solver can only take one whole value at a time. */
  private ArithExpr<?> byCases(
      Symbolic operand, int low, int high, IntFunction<ArithExpr<?>> meaning) {
    Num known = operand.known();
    if (known != null && known.isLong() && known.numerator() >= low && known.numerator() <= high) {
      return meaning.apply((int) known.numerator());
    }
    ArithExpr<?> number = terms.number(operand);
    call.tooLongIf(terms.not(terms.within(number, low, high)));
    call.spend(high - low);
    ArithExpr<?> value = terms.number(1);
    for (int each = low; each <= high; each++) {
      value = terms.either(terms.same(number, terms.number(each)), meaning.apply(each), value);
    }
    return value;
  }

  private ArithExpr<?> random(ArithExpr<?> low, ArithExpr<?> high) {
    BoolExpr backwards = terms.less(high, low);
    call.failsIf(backwards);
    ArithExpr<?> faces = terms.plus(terms.minus(high, low), terms.number(1));
    ArithExpr<?> roll = terms.plus(low, terms.floor(terms.times(call.draw(), faces)));
    // It follows from the product, but the solver would be slow to see it.
    call.assume(terms.or(backwards, terms.and(terms.atMost(low, roll), terms.atMost(roll, high))));
    return roll;
  }

  /** The dice keep the first 32 bits of the draw. */
  private BoolExpr happens(ArithExpr<?> percent) {
    ArithExpr<?> steps = terms.number(1L << 32);
    ArithExpr<?> kept = terms.over(terms.floor(terms.times(call.draw(), steps)), steps);
    return terms.less(terms.times(kept, terms.number(100)), percent);
  }
}
