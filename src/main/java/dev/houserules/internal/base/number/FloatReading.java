package dev.houserules.internal.base.number;

/**
 * Reads a host's float as the shortest decimal that names it, so that 1.15f is 1.15. It gives what
 * {@link ShortestDecimal} does, with no allocation from 0.00002 to 8 million. Floats come widened.
 */
public final class FloatReading {
  private static final double ROUNDER = DecimalReading.ROUNDER;

  /** Up to this many decimals, a float times a power of ten is exact in a double. */
  private static final int MOST_SCALE = 12;

  private FloatReading() {}

  /**
   * A double within two roundings of that decimal, which is thus its 15 digits. The decimals that
   * name a float span one unit of its last place. So they hold at most one multiple of the next
   * power of ten, and at least one of the power below.
   */
  public static double closeDouble(double value) {
    int scale = scale(value);
    if (scale >= 1 && scale <= MOST_SCALE) {
      double ten = DecimalReading.DOUBLE_TENS[(scale - 1) & 63];
      double scaled = value * ten;
      double fewer = scaled + ROUNDER - ROUNDER;
      double gap = Math.abs(fewer - scaled);
      // Under a power of two, the span is lopsided.
      if (Double.doubleToRawLongBits(value) << 12 != 0 || gap == 0) {
        double halfSpan =
            Double.longBitsToDouble(
                Double.doubleToRawLongBits(ten) + ((lastPlace(value) - 1L) << 52));
        double more = value * DecimalReading.DOUBLE_TENS[scale & 63] + ROUNDER - ROUNDER;
        double ifMore = 0.5 + Math.copySign(0.5, gap - halfSpan);
        return Math.fma(ifMore, more - fewer * 10, fewer * 10) * DecimalReading.TENTHS[scale & 63];
      }
    }
    return value == 0 || !Double.isFinite(value)
        ? value
        : ShortestDecimal.ofFloat((float) value).doubleValue();
  }

  /** What takes the float's {@link #closeDouble} to that decimal. */
  public static double correction(double value, double close) {
    int scale = scale(value);
    return scale >= 1 && scale <= MOST_SCALE
        ? DecimalReading.correctionAt(close, scale)
        : DecimalReading.correction(close);
  }

  private static int lastPlace(double value) {
    return Math.getExponent(value) - 23;
  }

  /** The decimals that are always enough: 1233 / 4096 is just under log10(2). */
  private static int scale(double value) {
    return -((lastPlace(value) * 1233) >> 12);
  }
}
