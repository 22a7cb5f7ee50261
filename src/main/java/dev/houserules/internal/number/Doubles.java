package dev.houserules.internal.number;

/** Arithmetic on doubles that {@link Math} lacks, shared by both engines. */
public final class Doubles {
  private Doubles() {}

  /** Whether a double holds this long with no rounding, as it does every smaller one. */
  public static boolean holds(long value) {
    return value >= -(1L << 53) && value <= 1L << 53;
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
}
