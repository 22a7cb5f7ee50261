package dev.houserules.internal.base.number;

/** Arithmetic on doubles that {@link Math} lacks, shared by both engines. */
public final class DoubleMath {
  /** The bit of a double that is not stored. */
  private static final long FIRST_DIGIT = 1L << 52;

  private DoubleMath() {}

  /** Whether a double holds this long with no rounding, as it does every smaller one. */
  public static boolean holds(long value) {
    return value >= -(1L << 53) && value <= 1L << 53;
  }

  /**
   * The double nearest to a fraction, ties to even; or NaN, in the few cases that need more than 64
   * bits. The bottom is positive.
   */
  public static double nearest(long top, long bottom) {
    double quotient = (double) top / (double) bottom;
    return top == 0 || (holds(top) && holds(bottom)) ? quotient : corrected(quotient, top, bottom);
  }

  /**
   * The quotient of two rounded longs is at most three units of its last place out. So the
   * remainder is small, and comes out right even though its two terms wrap.
   */
  private static double corrected(double quotient, long top, long bottom) {
    long bits = Double.doubleToRawLongBits(Math.abs(quotient));
    long digits = (bits & (FIRST_DIGIT - 1)) | FIRST_DIGIT;
    int places = 52 - Math.getExponent(quotient);
    long rest = (places < Long.SIZE ? Math.abs(top) << places : 0) - digits * bottom;
    long units = LongMath.floorDiv(rest, bottom);
    long below = digits + units;
    if (places < 0 || bottom >= 1L << 61 || below >> 52 != 1) {
      return Double.NaN;
    }
    long up = (bottom - 2 * (rest - units * bottom) - (below & 1)) >>> 63;
    return Math.copySign(Double.longBitsToDouble(bits + units + up), quotient);
  }

  /** The remainder, with the divisor's sign. */
  public static double modulo(double value, double divisor) {
    double rest = value % divisor;
    return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
  }

  /** Halves go away from zero. */
  public static double round(double value) {
    double whole = Math.floor(Math.abs(value));
    return Math.copySign(Math.abs(value) - whole < 0.5 ? whole : whole + 1, value);
  }

  /** Not finite where there is none. */
  public static double log(double value, double base) {
    return base > 0 ? StrictMath.log(value) / StrictMath.log(base) : Double.NaN;
  }

  public static double float32(double value) {
    return (float) value;
  }

  /** The float on the far side where the value is just between two, and else the nearest. */
  public static double otherFloat32(double value) {
    double other = 2 * value - float32(value);
    return float32(other) == other ? other : float32(value);
  }
}
