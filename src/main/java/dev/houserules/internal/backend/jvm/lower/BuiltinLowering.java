package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** Lowers the built-ins. Whatever has no answer hands the call to MVEL. */
final class BuiltinLowering {
  private final MethodBuilder code;
  private final LongArithmetic words;
  private final RatioArithmetic ratios;
  private final RoundedDivision divisions;
  private final RatioToDouble widening;
  private final BranchMerging merges;
  private final ApproximateLowering reals;
  private final ComparisonLowering comparisons;
  private final DiceLowering draws;

  BuiltinLowering(MethodBuilder code, DiceLowering draws) {
    this.code = code;
    this.draws = draws;
    reals = new ApproximateLowering(code);
    comparisons = new ComparisonLowering(code);
    words = new LongArithmetic(code);
    ratios = new RatioArithmetic(code);
    divisions = new RoundedDivision(code);
    widening = new RatioToDouble(code);
    merges = new BranchMerging(code);
  }

  LoweredValue apply(Builtin builtin, List<LoweredValue> operands, Type type) {
    LoweredValue a = operands.isEmpty() ? Real.of(0) : operands.get(0);
    LoweredValue b = operands.isEmpty() ? a : operands.get(operands.size() - 1);
    return switch (builtin) {
      case PLUS -> binary(a, b, ratios::plus, reals::plus);
      case MINUS -> binary(a, b, ratios::minus, reals::minus);
      case TIMES -> binary(a, b, ratios::times, reals::times);
      case OVER -> binary(a, b, ratios::over, reals::over);
      case MODULO -> binary(a, b, ratios::modulo, reals::modulo);
      case POWER, WHOLE_POWER ->
          binary(a, b, (x, y) -> power(x, ratios.whole(y), type), reals::power);
      case NEGATE -> unary(a, x -> x.withTop(words.negated(x.top())), reals::negated);
      case LESS -> comparisons.compare(a, Relation.LESS, b);
      case AT_MOST -> comparisons.compare(a, Relation.AT_MOST, b);
      case GREATER -> comparisons.compare(a, Relation.GREATER, b);
      case AT_LEAST -> comparisons.compare(a, Relation.AT_LEAST, b);
      case SAME -> comparisons.compare(a, Relation.SAME, b);
      case DIFFERENT -> comparisons.compare(a, Relation.DIFFERENT, b);
      case NOT -> ((Condition) a).opposite();
      case WIDEN -> widening.toReal(a);
      case APPROX -> widening.toReal(a).plainIf(Word.ONE);
      case FLOAT32 ->
          reals.float32(
              widening.toReal(a),
              a instanceof Ratio ratio
                  && !(ratio.bottom().is(1)
                      && ratio.scale().equals(Num.ONE)
                      && ratio.top().fitsDouble()));
      case MIN -> binary(a, b, (x, y) -> pick(x, true, y), reals::min);
      case MAX -> binary(a, b, (x, y) -> pick(x, false, y), reals::max);
      case ABS -> unary(a, x -> x.withTop(words.abs(x.top())), reals::abs);
      case CLAMP -> {
        code.require(comparisons.compare(operands.get(1), Relation.AT_MOST, b));
        LoweredValue raised = apply(Builtin.MAX, operands.subList(0, 2), type);
        yield apply(Builtin.MIN, List.of(raised, b), type);
      }
      case FLOOR -> unary(a, x -> rounded(x, divisions::floor), reals::floor);
      case CEIL -> unary(a, x -> rounded(x, divisions::ceil), reals::ceil);
      case TRUNC -> unary(a, x -> rounded(x, divisions::trunc), reals::trunc);
      case ROUND -> unary(a, x -> rounded(x, divisions::round), reals::round);
      case ROUND_TO -> roundedTo(a, ratios.whole(b), type);
      case CBRT -> reals.cbrt((Real) a);
      case LOG -> reals.log((Real) a, (Real) b);
      case SIN -> reals.sin((Real) a);
      case COS -> reals.cos((Real) a);
      case PI -> Real.of(Math.PI);
      case SQRT -> reals.sqrt((Real) a);
      case LN -> reals.ln((Real) a);
      case LOG10 -> reals.log10((Real) a);
      case EXP -> reals.exp((Real) a);
      case RANDOM -> draws.random(ratios.whole(a), ratios.whole(b));
      case HAPPENS -> draws.happens(a);
    };
  }

  private static LoweredValue unary(
      LoweredValue a,
      Function<Ratio, LoweredValue> exact,
      Function<Real, LoweredValue> approximate) {
    return a instanceof Real real ? approximate.apply(real) : exact.apply((Ratio) a);
  }

  private static LoweredValue binary(
      LoweredValue a,
      LoweredValue b,
      BiFunction<Ratio, Ratio, LoweredValue> exact,
      BinaryOperator<Real> approximate) {
    return a instanceof Real real
        ? approximate.apply(real, (Real) b)
        : exact.apply((Ratio) a, (Ratio) b);
  }

  private Ratio rounded(Ratio a, BinaryOperator<Word> division) {
    return a.bottom().is(1) && a.scale().isLong()
        ? a
        : Ratio.whole(division.apply(ratios.top(a), ratios.bottom(a)));
  }

  private Ratio roundedTo(LoweredValue a, Word digits, Type type) {
    Ratio scale = (Ratio) power(ratios.constant(Num.of(10)), digits, Type.FRACTION);
    Ratio count =
        a instanceof Real real
            ? reals.round(reals.times(real, widening.toReal(scale)))
            : rounded(ratios.times((Ratio) a, scale), divisions::round);
    Ratio result = ratios.over(count, scale);
    return type.is(Type.Kind.WHOLE) ? rounded(result, divisions::floor) : result;
  }

  private LoweredValue power(Ratio base, Word exponent, Type type) {
    if (type.is(Type.Kind.WHOLE)) {
      return ratios.power(base, code.require(exponent, 0, Long.MAX_VALUE));
    }
    return merges.select(
        new Condition(exponent, Relation.AT_LEAST, Word.ZERO),
        () -> ratios.power(base, exponent.within(0, Long.MAX_VALUE)),
        () -> ratios.power(ratios.inverse(base), words.abs(exponent)));
  }

  private LoweredValue pick(Ratio a, boolean least, Ratio b) {
    if (!ratios.alignSafely(a, b)) {
      return merges.select(
          ratios.compare(a, least ? Relation.AT_MOST : Relation.AT_LEAST, b), () -> a, () -> b);
    }
    RatioArithmetic.Aligned both = ratios.aligned(a, b);
    return both.with(
        least ? words.min(both.left(), both.right()) : words.max(both.left(), both.right()));
  }
}
