package dev.houserules.internal.front.check;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermEffects;
import dev.houserules.internal.tree.ValueRange;
import java.util.List;

/** Bounds for a built-in's result, from those of its operands. */
final class BuiltinRanges {
  private BuiltinRanges() {}

  static boolean mayDivideByZero(Builtin builtin, List<ValueRange> operands) {
    ValueRange last = operands.get(operands.size() - 1);
    if (builtin == Builtin.OVER || builtin == Builtin.MODULO) {
      return last.canBeZero();
    }
    return builtin == Builtin.POWER && last.negated().isPositive() && operands.get(0).canBeZero();
  }

  static ValueRange of(Term.Apply apply, List<ValueRange> operands) {
    ValueRange a = operands.get(0);
    ValueRange b = operands.get(operands.size() - 1);
    return switch (apply.builtin()) {
      case PLUS -> a.plus(b);
      case MINUS -> a.plus(b.negated());
      case TIMES ->
          apply.operands().get(0).equals(apply.operands().get(1)) && TermEffects.isSteady(apply)
              ? a.abs().times(a.abs())
              : a.times(b);
      case OVER -> a.over(b);
      case MODULO -> b.or(ValueRange.of(Num.ZERO));
      case POWER -> power(a, b);
      case NEGATE -> a.negated();
      case MIN -> a.min(b);
      case MAX -> a.max(b);
      case ABS -> a.abs();
      case CLAMP -> a.max(operands.get(1)).min(b);
      case FLOOR -> a.rising(Num::floor, false);
      case CEIL -> a.rising(Num::ceil, a.isPositive());
      case TRUNC -> a.rising(Num::trunc, false);
      case ROUND -> a.rising(Num::round, false);
      case WIDEN, APPROX -> a.rising(Num::approx, true);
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
    Num fixed = exponent.low();
    boolean even =
        fixed != null && fixed.equals(exponent.high()) && fixed.modulo(Num.of(2)).signum() == 0;
    Num low = base.low();
    if (low != null && low.compareTo(Num.ONE) >= 0 && !exponent.canBeNegative()) {
      return new ValueRange(Num.ONE, null, true);
    }
    return new ValueRange(even || !base.canBeNegative() ? Num.ZERO : null, null, !base.canBeZero());
  }
}
