package dev.houserules.internal.front.check;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermEffects;
import dev.houserules.internal.tree.ValueRange;
import java.util.List;

/** Bounds for a built-in's result, from those of its operands. */
final class BuiltinRanges {
  private BuiltinRanges() {}

  static ValueRange of(Term.Apply apply, List<ValueRange> operands) {
    ValueRange a = operands.isEmpty() ? ValueRange.ANY : operands.get(0);
    ValueRange b = operands.isEmpty() ? a : operands.get(operands.size() - 1);
    return switch (apply.builtin()) {
      case PLUS -> a.plus(b);
      case MINUS -> a.plus(b.negated());
      case TIMES ->
          apply.operands().get(0).equals(apply.operands().get(1)) && TermEffects.isSteady(apply)
              ? a.abs().times(a.abs())
              : a.times(b);
      case OVER -> a.over(b);
      case MODULO -> b.or(ValueRange.of(Num.ZERO));
      case POWER, WHOLE_POWER -> power(a, b);
      case NEGATE -> a.negated();
      case MIN -> a.min(b);
      case MAX -> a.max(b);
      case ABS -> a.abs();
      case CLAMP -> a.max(operands.get(1)).min(b);
      case FLOOR -> a.rising(Num::floor, false);
      case CEIL -> a.rising(Num::ceil, a.isPositive());
      case TRUNC -> a.rising(Num::trunc, false);
      case ROUND -> a.rising(Num::round, false);
      case WIDEN -> a.rising(Num::widened, true);
      case APPROX -> a.rising(Num::approx, true);
      case FLOAT32 -> a.rising(Num::float32, true);
      case ROUND_TO ->
          b.only()
              .map(digits -> a.rising(bound -> bound.roundTo(digits), false))
              .orElse(a.canBeNegative() ? ValueRange.ANY : ValueRange.NOT_NEGATIVE);
      case CBRT -> a.rising(Num::cbrt, true);
      case LOG -> a.rising(Num::ln, false).over(b.rising(Num::ln, false));
      case SIN, COS -> new ValueRange(Num.of(-1), Num.ONE, false);
      case PI -> ValueRange.of(Num.pi());
      case SQRT -> a.rising(Num::sqrt, true).within(ValueRange.NOT_NEGATIVE);
      case LN -> a.rising(Num::ln, false);
      case LOG10 -> a.rising(Num::log10, false);
      case EXP ->
          a.rising(Num::exp, false).within(ValueRange.NOT_NEGATIVE).within(ValueRange.NOT_ZERO);
      case RANDOM -> new ValueRange(a.low(), b.high(), a.isPositive());
      case LESS, AT_MOST, GREATER, AT_LEAST, SAME, DIFFERENT, NOT, HAPPENS -> ValueRange.ANY;
    };
  }

  private static ValueRange power(ValueRange base, ValueRange exponent) {
    // A negative base has no power that is not whole.
    boolean neverNegative =
        exponent
            .only()
            .filter(fixed -> !fixed.isWhole() || fixed.modulo(Num.of(2)).signum() == 0)
            .isPresent();
    Num low = base.low();
    if (low != null && low.compareTo(Num.ONE) >= 0 && !exponent.canBeNegative()) {
      return new ValueRange(Num.ONE, null, true);
    }
    return new ValueRange(
        neverNegative || !base.canBeNegative() ? Num.ZERO : null, null, !base.canBeZero());
  }
}
