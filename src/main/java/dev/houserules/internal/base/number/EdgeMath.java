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
    double log = StrictMath.log(value);
    // Near 0, its error is that of its operand, and far larger than its own last place.
    return whole(log, size(log, 1));
  }

  public static double log10(double value) {
    return inBase(StrictMath.log10(value), value, 10);
  }

  /** A base's rounding counts once for each time that it is multiplied. */
  public static double log(double value, double base) {
    return inBase(DoubleMath.log(value, base), value, base);
  }

  /**
   * A logarithm shrinks a near miss: that of 10^14 - 1 is too close to 14 to tell. So the operand
   * decides whether it is on the edge, and a miss is kept clear of it.
   */
  private static double inBase(double log, double value, double base) {
    double whole = Math.rint(log);
    double power = StrictMath.pow(base, whole);
    double allowed = NEAR * (base == Math.rint(base) ? 1 : 1 + Math.abs(whole) / 8);
    if (Double.isFinite(power) && Math.abs(value - power) <= power * allowed) {
      return whole;
    }
    double clear = 2 * slack(whole);
    return Math.abs(log - whole) < clear
        ? whole + ((value > power) == (base > 1) ? clear : -clear)
        : log;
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
