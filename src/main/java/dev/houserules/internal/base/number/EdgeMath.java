package dev.houserules.internal.base.number;

/**
 * Arithmetic on doubles that stand for a true value. One that lies within {@link #NEAR} of an edge,
 * relatively, is taken to be on it. Both engines call these methods, and the JavaScript runtime has
 * their twins.
 *
 * <p>A rounding and a comparison allow for that distance themselves. Whatever would magnify it,
 * such as a difference of near neighbours, first settles on the value that it is near.
 */
public final class EdgeMath {
  /** From 8 to 16 units in the last place, which covers a cube root of any long. */
  public static final double NEAR = 0x1p-49;

  /** So that a whole number and its half stay apart, however large. */
  private static final double MOST_SLACK = 0.25;

  /** Under this size, the slack is in proportion. */
  public static final double PROPORTIONAL = MOST_SLACK / NEAR;

  /** A difference also settles on a number of six decimals, as in 1.005 ^ (30 / 30) - 1. */
  private static final double MILLION = 1e6;

  /** A larger angle is more likely exact than a multiple of a rounded pi. */
  private static final double WIDEST_ANGLE = 0x1p20;

  private EdgeMath() {}

  /** What floor takes in place of the value. */
  public static double raised(double value) {
    return value + slack(value);
  }

  /** What ceil takes. */
  public static double lowered(double value) {
    return value - slack(value);
  }

  /** What trunc and round take. */
  public static double enlarged(double value) {
    return value + Math.copySign(slack(value), value);
  }

  /** The first less the second, or 0 where they count as equal. */
  public static double gap(double a, double b) {
    return Math.abs(a - b) <= size(a, b) * NEAR ? 0 : a - b;
  }

  /** Zero just where a and -b count as equal, so that a test guards a difference as it should. */
  public static double sum(double a, double b) {
    double sum = a + b;
    double size = size(a, b);
    if (4 * Math.abs(sum) >= size) {
      return sum;
    }
    return Math.abs(sum) <= size * NEAR ? 0 : settled(sum, size);
  }

  public static double modulo(double value, double divisor) {
    double rest = DoubleMath.modulo(value, divisor);
    return Math.abs(divisor - rest) <= slack(value) ? 0 : settled(rest, value);
  }

  public static double power(double base, double exponent) {
    return whole(StrictMath.pow(base, exponent));
  }

  public static double cbrt(double value) {
    return whole(StrictMath.cbrt(value));
  }

  public static double exp(double value) {
    return whole(StrictMath.exp(value));
  }

  public static double ln(double value) {
    return logarithm(StrictMath.log(value), 1);
  }

  public static double log10(double value) {
    return logarithm(StrictMath.log10(value), 1);
  }

  /** The nearer the base is to 1, the more its rounding counts. */
  public static double log(double value, double base) {
    double log = DoubleMath.log(value, base);
    return logarithm(log, (1 + Math.abs(log)) / Math.abs(StrictMath.log(base)));
  }

  public static double sin(double angle) {
    return ofAngle(StrictMath.sin(angle), angle);
  }

  public static double cos(double angle) {
    return ofAngle(StrictMath.cos(angle), angle);
  }

  private static double ofAngle(double result, double angle) {
    return settled(result, Math.min(Math.abs(angle), WIDEST_ANGLE));
  }

  /** Near 0, a logarithm's error is that of its operand, and far larger than its own last place. */
  private static double logarithm(double result, double leastSize) {
    return whole(result, size(result, leastSize));
  }

  /** The size is that of what the value came from. */
  private static double settled(double value, double size) {
    double whole = Math.rint(value);
    if (Math.abs(value - whole) <= slack(size)) {
      return whole;
    }
    double decimal = Math.rint(value * MILLION) / MILLION;
    return Math.abs(value - decimal) <= slack(size) ? decimal : value;
  }

  private static double whole(double value) {
    return whole(value, value);
  }

  private static double whole(double value, double size) {
    double whole = Math.rint(value);
    return Math.abs(value - whole) <= slack(size) ? whole : value;
  }

  private static double slack(double size) {
    double slack = Math.abs(size) * NEAR;
    return slack < MOST_SLACK ? slack : MOST_SLACK;
  }

  private static double size(double a, double b) {
    return Math.max(Math.abs(a), Math.abs(b));
  }
}
