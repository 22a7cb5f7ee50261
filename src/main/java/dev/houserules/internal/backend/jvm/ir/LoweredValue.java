package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.linked.PairMath;
import dev.houserules.internal.base.number.Num;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A term's value, as the operands that will hold it when the generated method runs. */
public sealed interface LoweredValue
    permits LoweredValue.Ratio,
        LoweredValue.Estimate,
        LoweredValue.Scaled,
        LoweredValue.Items,
        LoweredValue.Members,
        Operand.Real,
        Condition {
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
   * An exact number of any length, as two doubles and a bound on their error; see {@link PairMath}.
   * The high part has the true value's sign, and is 0 only where that is.
   *
   * @param reach unless it is 0, the high part's size is from 2^-reach to 2^reach
   * @param whole present where the type is whole: it works the value out again, in a long
   */
  record Estimate(
      Operand.Real high,
      Operand.Real low,
      Operand.Real error,
      int reach,
      Grain grain,
      @Nullable Supplier<Ratio> whole)
      implements LoweredValue {
    public Estimate with(Operand.Real otherHigh, Operand.Real otherLow) {
      return new Estimate(otherHigh, otherLow, error, reach, grain, null);
    }

    public Estimate wholeAs(Supplier<Ratio> exact) {
      return new Estimate(high, low, error, reach, grain, exact);
    }
  }

  /** A product that is not worked out yet, so that its exact factors can gather first. */
  record Scaled(Estimate estimate, Ratio factor) implements LoweredValue {}

  /**
   * What a denominator divides: a power of ten times some other number. Both are sizes, in eighths
   * of a bit. Tens are kept apart since a sum of decimals has no more places than its terms.
   */
  record Grain(Word tens, Word others) {
    public static final Grain WHOLE = new Grain(Word.ZERO, Word.ZERO);

    /** Just over the size of 10. */
    public static final int TEN = 27;
  }

  /**
   * A list, in any of the forms that {@link BytecodeIntrinsics#size} takes, with bounds for its
   * items.
   */
  record Items(Operand list, long low, long high) implements LoweredValue {}

  /** The values of a group. */
  record Members(List<LoweredValue> values) implements LoweredValue {}
}
