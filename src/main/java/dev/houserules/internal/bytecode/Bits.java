package dev.houserules.internal.bytecode;

/**
 * The arithmetic without jumps that generated code calls. Each method is short enough for the JIT
 * to inline anywhere, and none has a branch whose history other rules would share.
 */
final class Bits {
  private Bits() {}

  /** All ones or all zeros. The difference must fit a long. */
  static long ifLess(long a, long b) {
    return (a - b) >> 63;
  }

  /** Neither is negative. */
  static long ifSameNaturals(long a, long b) {
    return ((a ^ b) - 1) >> 63;
  }

  static long ifDifferent(long a, long b) {
    return ((a ^ b) | -(a ^ b)) >> 63;
  }

  static long blend(long mask, long whereOnes, long whereZeros) {
    return whereZeros ^ ((whereOnes ^ whereZeros) & mask);
  }

  static long atLeastZero(long value) {
    return value & ~(value >> 63);
  }

  static long minOfInts(long a, long b) {
    return Math.min((int) a, (int) b);
  }

  static long maxOfInts(long a, long b) {
    return Math.max((int) a, (int) b);
  }

  /** The difference must fit a long. */
  static long minOfLongs(long a, long b) {
    return b + ((a - b) & ifLess(a, b));
  }

  /** The difference must fit a long. */
  static long maxOfLongs(long a, long b) {
    return a - ((a - b) & ifLess(a, b));
  }

  static long sign(long value) {
    return Long.signum(value);
  }

  static long shifted(long value, long places) {
    return value >> places;
  }

  static long shiftedUnsigned(long value, long places) {
    return value >>> places;
  }

  static long quotientOfInts(long value, long divisor) {
    return (int) value / (int) divisor;
  }

  /** It may wrap. */
  static int offset(int value, long from) {
    return value - (int) from;
  }

  static long masked(int value, long mask) {
    return value & (int) mask;
  }

  static double intToDouble(long value) {
    return (int) value;
  }

  /**
   * For a size under 2^51. Java 17 converts a long with an instruction that waits for whatever its
   * register last held, which can chain one call to the one before.
   */
  static double shortLongToDouble(long value) {
    return Double.longBitsToDouble(value + 0x4338_0000_0000_0000L) - 0x1.8p52;
  }

  static double timesParts(double value, double first, double second) {
    return value * first + value * second;
  }
}
