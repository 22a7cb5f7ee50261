package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.function.BinaryOperator;

/** Lowers the built-ins that roll no dice. Whatever has no answer hands the call to MVEL. */
final class BuiltinLowering {
  private final MethodBuilder code;
  private final LongArithmetic words;
  private final RatioArithmetic ratios;
  private final RoundedDivision divisions;
  private final RatioToDouble widening;
  private final BranchMerging merges;

  BuiltinLowering(MethodBuilder code) {
    this.code = code;
    words = new LongArithmetic(code);
    ratios = new RatioArithmetic(code);
    divisions = new RoundedDivision(code);
    widening = new RatioToDouble(code);
    merges = new BranchMerging(code);
  }

  LoweredValue apply(Builtin builtin, List<LoweredValue> operands, Type type) {
    LoweredValue a = operands.get(0);
    LoweredValue b = operands.get(operands.size() - 1);
    return switch (builtin) {
      case LESS -> compare(a, Relation.LESS, b);
      case AT_MOST -> compare(a, Relation.AT_MOST, b);
      case GREATER -> compare(a, Relation.GREATER, b);
      case AT_LEAST -> compare(a, Relation.AT_LEAST, b);
      case SAME -> compare(a, Relation.SAME, b);
      case DIFFERENT -> compare(a, Relation.DIFFERENT, b);
      case NOT -> ((Condition) a).opposite();
      case CLAMP -> {
        code.require(compare(operands.get(1), Relation.AT_MOST, b));
        LoweredValue raised = apply(Builtin.MAX, operands.subList(0, 2), type);
        yield apply(Builtin.MIN, List.of(raised, b), type);
      }
      default ->
          a instanceof Real real
              ? new DoubleArithmetic(code)
                  .apply(builtin, real, (Real) b)
                  .orElseGet(() -> handOver(type))
              : exact(builtin, (Ratio) a, (Ratio) b, type);
    };
  }

  Condition compare(LoweredValue a, Relation relation, LoweredValue b) {
    if (a instanceof Condition left && b instanceof Condition right) {
      return new Condition(merges.flag(left), relation, merges.flag(right));
    }
    return a instanceof Ratio left && b instanceof Ratio right
        ? ratios.compare(left, relation, right)
        : new Condition(widening.toReal(a), relation, widening.toReal(b));
  }

  private LoweredValue exact(Builtin builtin, Ratio a, Ratio b, Type type) {
    return switch (builtin) {
      case PLUS -> ratios.plus(a, b);
      case MINUS -> ratios.minus(a, b);
      case TIMES -> ratios.times(a, b);
      case OVER -> ratios.over(a, b);
      case MODULO -> ratios.modulo(a, b);
      case POWER -> power(a, ratios.whole(b), type);
      case NEGATE -> a.withTop(words.negated(a.top()));
      case ABS -> a.withTop(words.abs(a.top()));
      case MIN, MAX -> pick(a, builtin == Builtin.MIN, b);
      case FLOOR -> rounded(a, divisions::floor);
      case CEIL -> rounded(a, divisions::ceil);
      case TRUNC -> rounded(a, divisions::trunc);
      case ROUND -> rounded(a, divisions::round);
      case WIDEN -> widening.toReal(a);
      default -> handOver(type);
    };
  }

  private Ratio rounded(Ratio a, BinaryOperator<Word> division) {
    return a.bottom().is(1) && a.scale().isLong()
        ? a
        : Ratio.whole(division.apply(ratios.top(a), ratios.bottom(a)));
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

  private LoweredValue handOver(Type type) {
    code.require(Condition.NEVER);
    return merges.variable(type);
  }
}
