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
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Lowers the built-ins. Whatever has no answer hands the call to MVEL. */
final class BuiltinLowering {
  private final MethodBuilder code;
  private final ExactLowering exact;
  private final RatioToDouble widening;
  private final ApproximateLowering reals;
  private final ComparisonLowering comparisons;
  private final DiceLowering draws;

  BuiltinLowering(MethodBuilder code, DiceLowering draws) {
    this.code = code;
    this.draws = draws;
    exact = new ExactLowering(code);
    reals = new ApproximateLowering(code);
    comparisons = new ComparisonLowering(code);
    widening = new RatioToDouble(code);
  }

  /** A whole operand, and a whole result, may not be {@link ExactLowering#settled} yet. */
  LoweredValue apply(Builtin builtin, List<LoweredValue> operands, Type type) {
    LoweredValue a = operands.isEmpty() ? Real.of(0) : operands.get(0);
    LoweredValue b = operands.isEmpty() ? a : operands.get(operands.size() - 1);
    return switch (builtin) {
      case PLUS -> binary(a, b, (x, y) -> exact.plus(x, y, type), reals::plus);
      case MINUS -> binary(a, b, (x, y) -> exact.minus(x, y, type), reals::minus);
      case TIMES -> binary(a, b, (x, y) -> exact.times(x, y, type), reals::times);
      case OVER -> binary(a, b, exact::over, reals::over);
      case MODULO -> binary(a, b, (x, y) -> exact.modulo(x, y, type), reals::modulo);
      case POWER, WHOLE_POWER ->
          binary(a, b, (x, y) -> exact.power(x, whole(y), type), reals::power);
      case NEGATE -> unary(a, x -> exact.negated(x, type), reals::negated);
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
              !(a instanceof Real
                  || (a instanceof Ratio ratio
                      && ratio.bottom().is(1)
                      && ratio.scale().equals(Num.ONE)
                      && ratio.top().fitsDouble())));
      case MIN -> binary(a, b, (x, y) -> exact.pick(x, true, y, type), reals::min);
      case MAX -> binary(a, b, (x, y) -> exact.pick(x, false, y, type), reals::max);
      case ABS -> unary(a, x -> exact.abs(x, type), reals::abs);
      case CLAMP -> {
        code.require(comparisons.compare(operands.get(1), Relation.AT_MOST, b));
        LoweredValue raised = apply(Builtin.MAX, operands.subList(0, 2), type);
        yield apply(Builtin.MIN, List.of(raised, b), type);
      }
      case FLOOR -> unary(a, exact::floor, reals::floor);
      case CEIL -> unary(a, exact::ceil, reals::ceil);
      case TRUNC -> unary(a, exact::trunc, reals::trunc);
      case ROUND -> unary(a, exact::round, reals::round);
      case ROUND_TO -> roundedTo(a, whole(b), type);
      case CBRT -> reals.cbrt((Real) a);
      case LOG -> reals.log((Real) a, (Real) b);
      case SIN -> reals.sin((Real) a);
      case COS -> reals.cos((Real) a);
      case PI -> Real.of(Math.PI);
      case SQRT -> reals.sqrt((Real) a);
      case LN -> reals.ln((Real) a);
      case LOG10 -> reals.log10((Real) a);
      case EXP -> reals.exp((Real) a);
      case RANDOM -> draws.random(whole(a), whole(b));
      case HAPPENS -> draws.happens(a);
    };
  }

  private static LoweredValue unary(
      LoweredValue a, UnaryOperator<LoweredValue> exact, Function<Real, LoweredValue> approximate) {
    return a instanceof Real real ? approximate.apply(real) : exact.apply(a);
  }

  private static LoweredValue binary(
      LoweredValue a,
      LoweredValue b,
      BinaryOperator<LoweredValue> exact,
      BinaryOperator<Real> approximate) {
    return a instanceof Real real ? approximate.apply(real, (Real) b) : exact.apply(a, b);
  }

  private Word whole(LoweredValue value) {
    return new RatioArithmetic(code).whole(ExactLowering.settled(value));
  }

  private LoweredValue roundedTo(LoweredValue a, Word digits, Type type) {
    LoweredValue scale = exact.power(exact.constant(Num.of(10), Type.WHOLE), digits, Type.FRACTION);
    LoweredValue count =
        a instanceof Real real
            ? reals.round(reals.times(real, widening.toReal(scale)))
            : exact.round(exact.times(a, scale, Type.FRACTION));
    LoweredValue result = exact.over(count, scale);
    return type.is(Type.Kind.WHOLE) ? exact.floor(result) : result;
  }
}
