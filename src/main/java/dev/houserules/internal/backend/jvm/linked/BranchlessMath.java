package dev.houserules.internal.backend.jvm.linked;

/**
 * The arithmetic without jumps that generated code calls. Each method is short enough for the JIT
 * to inline anywhere, and none has a branch whose history other rules would share.
 */
public final class BranchlessMath {
  private BranchlessMath() {}

  /** All ones or all zeros. The difference must fit a long. */
  public static long ifLess(long a, long b) {
    return (a - b) >> 63;
  }

  /** The same, for any two longs. */
  public static long ifAnyLess(long a, long b) {
    long gap = a - b;
    return (gap ^ ((a ^ b) & (gap ^ a))) >> 63;
  }

  /** Neither is negative. */
  public static long ifSameNaturals(long a, long b) {
    return ((a ^ b) - 1) >> 63;
  }

  public static long ifDifferent(long a, long b) {
    return ((a ^ b) | -(a ^ b)) >> 63;
  }

  public static long blend(long mask, long whereOnes, long whereZeros) {
    return whereZeros ^ ((whereOnes ^ whereZeros) & mask);
  }

  public static double blendReals(long mask, double whereOnes, double whereZeros) {
    return Double.longBitsToDouble(
        blend(mask, Double.doubleToRawLongBits(whereOnes), Double.doubleToRawLongBits(whereZeros)));
  }

  public static long atLeastZero(long value) {
    return value & ~(value >> 63);
  }

  public static long minOfInts(long a, long b) {
    return Math.min((int) a, (int) b);
  }

  public static long maxOfInts(long a, long b) {
    return Math.max((int) a, (int) b);
  }

  /** The difference must fit a long. */
  public static long minOfLongs(long a, long b) {
    return b + ((a - b) & ifLess(a, b));
  }

  /** The difference must fit a long. */
  public static long maxOfLongs(long a, long b) {
    return a - ((a - b) & ifLess(a, b));
  }

  public static long sign(long value) {
    return Long.signum(value);
  }

  public static long shifted(long value, long places) {
    return value >> places;
  }

  public static long shiftedUnsigned(long value, long places) {
    return value >>> places;
  }

  public static long quotientOfInts(long value, long divisor) {
    return (int) value / (int) divisor;
  }

  /** It may wrap. */
  public static int offset(int value, long from) {
    return value - (int) from;
  }

  public static long masked(int value, long mask) {
    return value & (int) mask;
  }

  public static double intToDouble(long value) {
    return (int) value;
  }

  /**
   * For a size under 2^51. Java 17 converts a long with an instruction that waits for whatever its
   * register last held, which can chain one call to the one before.
   */
  public static double shortLongToDouble(long value) {
    return Double.longBitsToDouble(value + 0x4338_0000_0000_0000L) - 0x1.8p52;
  }

  public static double timesParts(double value, double first, double second) {
    return value * first + value * second;
  }
}
