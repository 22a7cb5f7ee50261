package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Estimate;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Items;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import org.jspecify.annotations.Nullable;

/** Checks a value against its input's range, and passes on what the check has shown. */
public final class InputRangeChecks {
  private final MethodBuilder code;
  private final RatioArithmetic ratios;
  private final ComparisonLowering comparisons;

  public InputRangeChecks(MethodBuilder code) {
    this.code = code;
    ratios = new RatioArithmetic(code);
    comparisons = new ComparisonLowering(code);
  }

  public LoweredValue require(RuleInput input, LoweredValue value) {
    if (value instanceof Items items) {
      return items(input, items);
    }
    if (input.type().is(Type.Kind.CHOICE)) {
      return Ratio.whole(
          code.require(ratios.whole(value), 0, input.type().values().values().size() - 1));
    }
    if (value instanceof Ratio ratio && ratio.bottom().is(1)) {
      return ratio.withTop(within(input, ratio.top(), ratio.scale()));
    }
    compare(value, Relation.AT_LEAST, input.min());
    compare(value, Relation.GREATER, input.above());
    compare(value, Relation.AT_MOST, input.max());
    if (value instanceof Ratio ratio && !input.range().canBeNegative()) {
      return ratio.withTop(ratio.top().within(input.range().canBeZero() ? 0 : 1, Long.MAX_VALUE));
    }
    if (value instanceof Estimate estimate
        && !estimate.high().isConstant()
        && !input.range().canBeNegative()) {
      return estimate.with(
          new Real(estimate.high().slot(), 0, Math.max(estimate.high().high(), 0)), estimate.low());
    }
    return value;
  }

  private void compare(LoweredValue value, Relation relation, @Nullable Num bound) {
    if (bound != null) {
      code.require(
          comparisons.compare(
              value, relation, new ExactLowering(code).constant(bound, Type.FRACTION)));
    }
  }

  /** The value is the word times the scale. */
  private Word within(RuleInput input, Word word, Num scale) {
    Num low = Num.of(Long.MIN_VALUE);
    Num high = Num.of(Long.MAX_VALUE);
    low = input.min() == null ? low : low.max(input.min().over(scale).ceil());
    low = input.above() == null ? low : low.max(input.above().over(scale).floor().plus(Num.ONE));
    high = input.max() == null ? high : high.min(input.max().over(scale).floor());
    if (low.compareTo(high) > 0) {
      code.require(Condition.NEVER);
      return word;
    }
    return code.require(word, low.numerator(), high.numerator());
  }

  private Items items(RuleInput input, Items items) {
    Word size =
        code.word(
            StackOperation.call(BytecodeIntrinsics.class, "size"),
            0,
            Integer.MAX_VALUE,
            items.list());
    code.require(size, input.minItems(), Integer.MAX_VALUE);
    Word index = new Word(code.newSlot(), 0, Integer.MAX_VALUE);
    MethodBuilder.Arm<Word> body =
        code.arm(
            () ->
                within(
                    input,
                    code.word(
                        StackOperation.call(BytecodeIntrinsics.class, "item"),
                        items.low(),
                        items.high(),
                        items.list(),
                        index),
                    Num.ONE));
    code.add(new Instruction.Loop(index, size, body.block()));
    return new Items(items.list(), body.value().low(), body.value().high());
  }
}
