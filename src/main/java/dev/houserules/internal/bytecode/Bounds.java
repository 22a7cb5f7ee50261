package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Items;
import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.bytecode.Test.Relation;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import org.jspecify.annotations.Nullable;

/** Checks a value against its input's range, and passes on what the check has shown. */
final class Bounds {
  private final Code code;
  private final Ratios ratios;
  private final Operations operations;

  Bounds(Code code) {
    this.code = code;
    ratios = new Ratios(code);
    operations = new Operations(code);
  }

  Lowered require(RuleInput input, Lowered value) {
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
    return value;
  }

  private void compare(Lowered value, Relation relation, @Nullable Num bound) {
    if (bound != null) {
      code.require(operations.compare(value, relation, ratios.constant(bound)));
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
      code.require(Test.NEVER);
      return word;
    }
    return code.require(word, low.numerator(), high.numerator());
  }

  private Items items(RuleInput input, Items items) {
    Word size = code.word(Op.call(Support.class, "size"), 0, Integer.MAX_VALUE, items.list());
    code.require(size, input.minItems(), Integer.MAX_VALUE);
    Word index = new Word(code.newSlot(), 0, Integer.MAX_VALUE);
    Code.Arm<Word> body =
        code.arm(
            () ->
                within(
                    input,
                    code.word(
                        Op.call(Support.class, "item"),
                        items.low(),
                        items.high(),
                        items.list(),
                        index),
                    Num.ONE));
    code.add(new Instruction.Loop(index, size, body.block()));
    return new Items(items.list(), body.value().low(), body.value().high());
  }
}
