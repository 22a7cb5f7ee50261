package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.number.Num;
import java.math.BigDecimal;
import org.objectweb.asm.Opcodes;

/** From an exact number to the nearest double, in the cheapest way that the bounds allow. */
final class Widening {
  /** The most bits of a top and a bottom together for {@link #byReciprocal}. */
  private static final int RECIPROCAL_BITS = 48;

  private final Code code;
  private final Ratios ratios;

  Widening(Code code) {
    this.code = code;
    ratios = new Ratios(code);
  }

  Real toReal(Lowered number) {
    if (!(number instanceof Ratio ratio)) {
      return (Real) number;
    }
    if (ratio.isConstant()) {
      return Real.of(ratio.constant().toDouble());
    }
    Real real = quotient(ratios.top(ratio), ratios.bottom(ratio));
    return ratio.bottom().is(1)
        ? real.on(
            new Tabulation.Curve(ratio.top(), key -> ratio.scale().times(Num.of(key)).toDouble()))
        : real;
  }

  private Real quotient(Word top, Word bottom) {
    // Rounding keeps order, so the bounds of the result are those of the fraction, rounded.
    double low = Support.nearest(top.low(), top.low() < 0 ? bottom.low() : bottom.high());
    double high = Support.nearest(top.high(), top.high() < 0 ? bottom.high() : bottom.low());
    if (bottom.is(1)) {
      return converted(top);
    }
    if (!top.fitsDouble() || !bottom.fitsDouble()) {
      return code.real(
          Op.call(Support.class, "nearest").bounded(Reals.DIVISION_COST + 32),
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
        Op.of(Opcodes.DDIV).plain(Reals.DIVISION_COST),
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
        Op.call(Bits.class, "timesParts").plain(3),
        low,
        high,
        top,
        Real.of(first),
        Real.of(second));
  }

  private Real converted(Word word) {
    return Floating.of(word, code);
  }

  private static int bits(long size) {
    return Long.SIZE - Long.numberOfLeadingZeros(size);
  }
}
