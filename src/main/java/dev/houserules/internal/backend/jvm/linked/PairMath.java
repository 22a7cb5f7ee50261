package dev.houserules.internal.backend.jvm.linked;

/**
 * What generated code calls on an estimate: an exact number, held as the sum of two doubles. Each
 * method either gives what exact arithmetic would, or gives the call up.
 *
 * <p>An estimate's error e says that its low part is at most e times its high part, and that their
 * sum is within e² times the high part of the true value. Its grain g says that the true value is a
 * fraction with a denominator of at most 2^(g / 8). That settles the values on an edge: two such
 * fractions that are near enough are equal.
 */
public final class PairMath {
  /** The largest relative error of one rounding. */
  public static final double ROUNDING = 0x1p-53;

  /** Covers the products of errors that the bounds leave out, while errors are under 2^-24. */
  private static final double MARGIN = 1 + 0x1p-20;

  /** A double this large has no bits left for a fraction. */
  private static final double ROUNDER = 0x1.8p52;

  private static final double LARGEST_WHOLE = 0x1p63 - 0x1p43;

  private PairMath() {}

  /** The error of a product, from those of its factors. */
  public static double grown(double a, double b) {
    return (a + b + 2 * ROUNDING) * MARGIN;
  }

  /** The error of a sum, relative to the sum of its terms' sizes. */
  public static double worse(double a, double b) {
    return grown(a > b ? a : b, 0);
  }

  /** What rounding took from a + b. */
  public static double restOfSum(double a, double b) {
    double sum = a + b;
    double share = sum - a;
    return (a - (sum - share)) + (b - share);
  }

  /** What a double leaves out of a long. */
  public static double restOfLong(long value) {
    return ((double) (value & -2048) - (double) value) + (int) (value & 2047);
  }

  /** The value, if it is 0 or its size is from 2^-reach up to 2^reach. */
  public static double inReach(double value, long reach) {
    int exponent = Math.getExponent(value);
    if ((exponent >= (int) -reach && exponent < (int) reach) || value == 0) {
      return value;
    }
    throw BytecodeIntrinsics.handover();
  }

  /** A sum that has cancelled, and is out by the doubt at most. It is 0 only if the true one is. */
  public static double cancelled(double sum, double doubt, long grain) {
    return Math.abs(sum) * 0x1p-58 > doubt ? sum : zero(Math.abs(sum) + doubt, grain);
  }

  public static double errorOfCancelled(double sum, double doubt) {
    return sum == 0 ? 0 : grown(Math.sqrt(doubt / Math.abs(sum)), 0);
  }

  public static double unlessZero(double sum, double rest) {
    return sum == 0 ? 0 : rest;
  }

  /** A number with the sign of a - b, and never -0. The error is the {@link #worse} of theirs. */
  public static double gap(double a, double aLow, double b, double bLow, double error, long grain) {
    double spread = error * (Math.abs(a) + Math.abs(b));
    if (Math.abs(a - b) > spread) {
      return a - b;
    }
    double gap = (a - b) + (aLow - bLow);
    return Math.abs(gap) > error * spread ? gap : zero(2 * error * spread, grain);
  }

  /** The high part nearly always decides, and the JIT then does not work out the rest. */
  public static long floor(double high, double low, double error, long grain) {
    double shifted = high + ROUNDER;
    double gap = high - (shifted - ROUNDER);
    // The constant turns away the sizes that the rounder cannot take.
    if (Math.abs(gap) > Math.abs(high) * (2 * error + 16 * ROUNDING)) {
      return Double.doubleToRawLongBits(shifted)
          - Double.doubleToRawLongBits(ROUNDER)
          + ifNegative(gap);
    }
    return closeFloor(high, low, error, grain);
  }

  private static long closeFloor(double high, double low, double error, long grain) {
    double whole = Math.rint(high);
    double rest = (high - whole) + low;
    double shifted = rest + ROUNDER;
    double gap = rest - (shifted - ROUNDER);
    double doubt = doubt(high, error);
    if (!(Math.abs(high) < LARGEST_WHOLE
        && (isUnderAGrain(2 * doubt, grain) || Math.abs(gap) > doubt))) {
      throw BytecodeIntrinsics.handover();
    }
    return (long) whole
        + (Double.doubleToRawLongBits(shifted) - Double.doubleToRawLongBits(ROUNDER))
        + ifNegative(gap + doubt);
  }

  /** The double nearest to the true value, and never -0. */
  public static double nearest(double high, double low, double error) {
    double doubt = doubt(high, error);
    double above = high + (low + doubt);
    if (above != high + (low - doubt)) {
      throw BytecodeIntrinsics.handover();
    }
    return above;
  }

  /** -1 or 1. */
  public static long sign(double value) {
    return ifNegative(value) | 1;
  }

  /** The grain of a number's inverse, which is the size of its numerator. */
  public static long inverseGrain(double high, long grain) {
    return BranchlessMath.atLeastZero(grain + 8L * (Math.getExponent(high) + 2));
  }

  /** A power's high part: by squaring, with no jump on the exponent's bits. */
  public static double power(double base, long exponent) {
    double power = 1;
    for (long bit = Long.highestOneBit(exponent); bit > 0; bit >>= 1) {
      power = power * power * ifSet(exponent & bit, base, 1);
    }
    if (power == 0 && base != 0) {
      throw BytecodeIntrinsics.handover();
    }
    return power;
  }

  /** The low part that goes with {@link #power}. */
  public static double restOfPower(double base, double baseLow, long exponent) {
    double power = 1;
    double low = 0;
    for (long bit = Long.highestOneBit(exponent); bit > 0; bit >>= 1) {
      double factor = ifSet(exponent & bit, base, 1);
      low = restOfProduct(power, low, power, low);
      low = restOfProduct(power * power, low, factor, ifSet(exponent & bit, baseLow, 0));
      power = power * power * factor;
    }
    return low;
  }

  /** The low part that goes with a × b. */
  public static double restOfProduct(double a, double aLow, double b, double bLow) {
    return Math.fma(aLow, b, restOfMultiple(b, bLow, a));
  }

  /** The same, where b has no low part. */
  public static double restOfMultiple(double a, double aLow, double b) {
    return Math.fma(aLow, b, Math.fma(a, b, -(a * b)));
  }

  private static double ifSet(long bit, double value, double otherwise) {
    return BranchlessMath.blendReals(-bit >> 63, value, otherwise);
  }

  /** Four times the bound, to cover the roundings of what uses it. */
  private static double doubt(double high, double error) {
    return Math.abs(high) * (4 * error * error);
  }

  /** 0, where no other fraction of that grain is so small. */
  private static double zero(double most, long grain) {
    if (!isUnderAGrain(most, grain)) {
      throw BytecodeIntrinsics.handover();
    }
    return 0;
  }

  private static boolean isUnderAGrain(double distance, long grain) {
    // No distance but 0 is under 2^-1000.
    return distance < Double.longBitsToDouble((1021L - Math.min((int) grain >> 3, 1000)) << 52);
  }

  private static long ifNegative(double value) {
    return Double.doubleToRawLongBits(value) >> 63;
  }
}
