package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.base.number.Num;
import java.util.List;

/** A term's value, as the operands that will hold it when the generated method runs. */
public sealed interface LoweredValue
    permits LoweredValue.Ratio, LoweredValue.Items, LoweredValue.Members, Operand.Real, Condition {
  /**
   * An exact number or a choice's position: scale × top / bottom, not reduced. The bottom is
   * positive, and so is the scale, which fits two longs. Where the type is whole, the bottom is the
   * constant 1 and the scale is whole.
   */
  record Ratio(Word top, Word bottom, Num scale) implements LoweredValue {
    public static Ratio whole(Word word) {
      return of(word, Word.ONE, Num.ONE);
    }

    /** Moves constants to the scale, where they fit. */
    public static Ratio of(Word top, Word bottom, Num scale) {
      if (top.is(0)) {
        return new Ratio(Word.ZERO, Word.ONE, Num.ONE);
      }
      Num all = top.isConstant() ? scale.times(Num.of(top.low()).abs()) : scale;
      all = bottom.isConstant() ? all.over(Num.of(bottom.low())) : all;
      return all.isSmall()
          ? new Ratio(
              top.isConstant() ? Word.of(Long.signum(top.low())) : top,
              bottom.isConstant() ? Word.ONE : bottom,
              all)
          : new Ratio(top, bottom, scale);
    }

    public boolean isConstant() {
      return top.isConstant() && bottom.isConstant();
    }

    /** The value of a constant. */
    public Num constant() {
      return Num.fraction(top.low(), bottom.low()).times(scale);
    }

    public Ratio withTop(Word other) {
      return of(other, bottom, scale);
    }
  }

  /**
   * A list, in any of the forms that {@link BytecodeIntrinsics#size} takes, with bounds for its
   * items.
   */
  record Items(Operand list, long low, long high) implements LoweredValue {}

  /** The values of a group. */
  record Members(List<LoweredValue> values) implements LoweredValue {}
}
