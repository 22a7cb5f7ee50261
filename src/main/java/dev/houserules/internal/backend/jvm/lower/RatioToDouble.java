package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.FunctionOfWord;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BranchlessMath;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.base.number.Num;
import java.math.BigDecimal;
import org.objectweb.asm.Opcodes;

/** From an exact number to the nearest double, in the cheapest way that the bounds allow. */
public final class RatioToDouble {
  /** The most bits of a top and a bottom together for {@link #byReciprocal}. */
  private static final int RECIPROCAL_BITS = 48;

  private final MethodBuilder code;
  private final RatioArithmetic ratios;

  public RatioToDouble(MethodBuilder code) {
    this.code = code;
    ratios = new RatioArithmetic(code);
  }

  public Real toReal(LoweredValue number) {
    if (number instanceof Real real) {
      return real;
    }
    if (!(number instanceof Ratio ratio)
        || code.estimatesInPlaceOf(() -> quotient(ratios.top(ratio), ratios.bottom(ratio)))) {
      return new EstimateReading(code).nearest(new EstimateArithmetic(code).of(number));
    }
    if (ratio.isConstant()) {
      return Real.of(ratio.constant().toDouble());
    }
    Real real = quotient(ratios.top(ratio), ratios.bottom(ratio));
    return ratio.bottom().is(1)
        ? real.on(
            new FunctionOfWord(ratio.top(), key -> ratio.scale().times(Num.of(key)).toDouble()))
        : real;
  }

  private Real quotient(Word top, Word bottom) {
    // Rounding keeps order, so the bounds of the result are those of the fraction, rounded.
    double low =
        BytecodeIntrinsics.nearest(top.low(), top.low() < 0 ? bottom.low() : bottom.high());
    double high =
        BytecodeIntrinsics.nearest(top.high(), top.high() < 0 ? bottom.high() : bottom.low());
    if (bottom.is(1)) {
      return converted(top);
    }
    if (!top.fitsDouble() || !bottom.fitsDouble()) {
      return code.real(
          StackOperation.call(BytecodeIntrinsics.class, "nearest")
              .bounded(DoubleArithmetic.DIVISION_COST + 32),
          low,
          high,
          top,
          bottom);
    }
    int bits = bits(Math.max(-top.low(), top.high()));
    if (bottom.isConstant()
        && Long.bitCount(bottom.low()) > 1
        && bits + bits(bottom.low()) <= RECIPROCAL_BITS) {
      return byReciprocal(converted(top), bits, bottom.low(), low, high);
    }
    return code.real(
        StackOperation.of(Opcodes.DDIV).plain(DoubleArithmetic.DIVISION_COST),
        low,
        high,
        converted(top),
        converted(bottom));
  }

  /**
   * Multiplies by 1 / d in two parts, the first short enough for its product to be exact. For a top
   * of k bits the sum is within 2^(k - 103) of the quotient, relatively; and the quotient is at
   * least 2^-54 / d from any tie. So the sum rounds as the quotient does.
   */
  private Real byReciprocal(Real top, int bits, long divisor, double low, double high) {
    double first = Double.longBitsToDouble(Double.doubleToLongBits(1.0 / divisor) >> bits << bits);
    double second = Num.fraction(1, divisor).minus(Num.of(new BigDecimal(first))).toDouble();
    return code.real(
        StackOperation.call(BranchlessMath.class, "timesParts").plain(3),
        low,
        high,
        top,
        Real.of(first),
        Real.of(second));
  }

  private Real converted(Word word) {
    return WholeToDouble.of(word, code);
  }

  private static int bits(long size) {
    return Long.SIZE - Long.numberOfLeadingZeros(size);
  }
}
