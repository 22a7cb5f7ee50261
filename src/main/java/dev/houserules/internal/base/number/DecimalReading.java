package dev.houserules.internal.base.number;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Reads a host's double to 15 significant digits, with no allocation. */
public final class DecimalReading {
  /** What {@link #read} gives for a double whose 15 digits do not fit two longs. */
  public static final long NONE = Long.MIN_VALUE;

  public static final long MOST_DIGITS = 1_000_000_000_000_000L;
  public static final long MOST_DENOMINATOR = 1_000_000_000_000_000_000L;

  /** A short decimal has at most four digits after its point. */
  public static final long SHORT_DENOMINATOR = 10_000;

  /** A double this large has no bits left for a fraction. */
  static final double ROUNDER = 0x1.8p52;

  private static final int SCALE_BITS = 5;
  private static final int MOST_SCALE = 18;
  private static final long[] TENS = tens();

  /** The largest power of ten that a double holds exactly. */
  private static final int MOST_EXACT = 22;

  static final double[] DOUBLE_TENS =
      IntStream.range(0, 64).mapToDouble(n -> Double.parseDouble("1e" + n)).toArray();
  static final double[] TENTHS = Arrays.stream(DOUBLE_TENS).map(ten -> 1 / ten).toArray();

  private static final long[] LARGEST_AT_SCALE =
      IntStream.range(0, 32)
          .mapToLong(scale -> Double.doubleToRawLongBits(Double.parseDouble("1e" + (15 - scale))))
          .toArray();

  /** A double of 15 digits is at most this far from them, relatively. */
  public static final double MOST_CORRECTION = 5.2e-15;

  private DecimalReading() {}

  /**
   * One long carries both the digits and the number of decimals: see {@link #numerator} and {@link
   * #denominator}.
   */
  public static long read(double value) {
    double size = Math.abs(value);
    if (!(size < 1e15)) {
      return NONE;
    }
    int scale = Math.min(scaleOrOneMore(size), MOST_SCALE);
    scale -= (int) (Double.doubleToRawLongBits(1e15 - size * (double) TENS[scale]) >>> 63);
    double ten = (double) TENS[scale];
    long digits = roundProduct(size, ten);
    // A short decimal whose nearest double is this one is also its reading to 15 digits.
    if (size * ten < 1e14 && (double) digits / ten != size) {
      return NONE;
    }
    long signed = value < 0 ? -digits : digits;
    return digits % SHORT_DENOMINATOR == 0
        ? shortened(signed, scale)
        : signed << SCALE_BITS | scale;
  }

  public static long numerator(long packed) {
    return packed >> SCALE_BITS;
  }

  public static long denominator(long packed) {
    return TENS[(int) packed & ((1 << SCALE_BITS) - 1)];
  }

  /** The nearest whole number of ten-thousandths, if it has at most 15 digits. Never -0. */
  public static double shortNumerator(double value) {
    // Not Math.rint, whose instruction on Java 17 waits for whatever its register last held.
    return value * SHORT_DENOMINATOR + ROUNDER - ROUNDER;
  }

  /** How far the value is from {@link #shortNumerator}, in ten-thousandths. */
  public static double gapToShort(double value) {
    return Math.abs(shortNumerator(value) - value * SHORT_DENOMINATOR);
  }

  /**
   * The gap up to which a value of this size reads as its short decimal, if that has at most 15
   * digits. The value is then within 3.4e-16 of it, relatively, and half a unit of the 15th digit
   * is at least 5e-16.
   */
  public static double shortTolerance(double size) {
    return size * (SHORT_DENOMINATOR * 0x1p-52);
  }

  /**
   * What takes a value to its 15 digits, itself right to three roundings. The size is under 1e36.
   */
  public static double correction(double value) {
    int scale = scaleOrOneMore(value);
    if (scale < 1 || scale > MOST_EXACT) {
      return value == 0 ? 0 : rareCorrection(value, scale);
    }
    // Doubles of one sign are in the order of their bits.
    scale +=
        (int)
            ((LARGEST_AT_SCALE[scale & 31] - (Double.doubleToRawLongBits(value) & Long.MAX_VALUE))
                >> 63);
    return correctionAt(value, scale);
  }

  /** What takes a value to the nearest number with so many decimals, 22 at most. */
  static double correctionAt(double value, int scale) {
    double ten = DOUBLE_TENS[scale & 63];
    double digits = Math.fma(value, ten, ROUNDER) - ROUNDER;
    return Math.fma(-value, ten, digits) * TENTHS[scale & 63];
  }

  private static double rareCorrection(double value, int scale) {
    if (scale < 1) {
      int zeros = -scale + (Math.abs(value) >= DOUBLE_TENS[15 - scale] ? 1 : 0);
      return -Math.IEEEremainder(value, DOUBLE_TENS[zeros]);
    }
    BigDecimal exact = new BigDecimal(value);
    return exact.round(Num.HOST_DIGITS).subtract(exact).doubleValue();
  }

  /** No fewer than the digits after the point, in the value's 15. It has no jump. */
  public static long mostDecimals(double value) {
    long ifLong =
        Double.doubleToRawLongBits(shortTolerance(Math.abs(value)) - gapToShort(value)) >> 63;
    return 4 + (ifLong & Math.max(scaleOrOneMore(value) - 4, 0));
  }

  /** The decimals that make 15 digits, or one more: 1233 / 4096 is just under log10(2). */
  private static int scaleOrOneMore(double value) {
    return 14 - ((Math.getExponent(value) * 1233) >> 12);
  }

  /** Rounds the true product, which the multiplication may have rounded onto a half. */
  private static long roundProduct(double size, double ten) {
    double product = size * ten;
    double nearest = Math.rint(product);
    double error = Math.abs(product - nearest) == 0.5 ? Math.fma(size, ten, -product) : 0;
    return (long) (error == 0 ? nearest : product + Math.copySign(0.5, error));
  }

  /** Without its final zeros, which would bring an overflow nearer. */
  private static long shortened(long digits, int scale) {
    long rest = digits;
    int decimals = scale;
    while (decimals >= 4 && rest % 10_000 == 0) {
      rest /= 10_000;
      decimals -= 4;
    }
    while (decimals > 0 && rest % 10 == 0) {
      rest /= 10;
      decimals--;
    }
    return rest << SCALE_BITS | decimals;
  }

  private static long[] tens() {
    long[] tens = new long[MOST_SCALE + 1];
    tens[0] = 1;
    for (int i = 1; i < tens.length; i++) {
      tens[i] = tens[i - 1] * 10;
    }
    return tens;
  }
}
