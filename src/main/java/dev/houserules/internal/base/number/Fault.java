package dev.houserules.internal.base.number;

/** A calculation with no answer. It knows no rule and no file: its callers add the place. */
public final class Fault extends RuntimeException {
  private final String fix;

  public Fault(String reason, String fix) {
    super(reason, null, false, false);
    this.fix = fix;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }

  public String fix() {
    return fix;
  }

  static Fault divisionByZero() {
    return new Fault(
        "division by zero",
        "guard the divisor, as in max(x, 1) or if(x == 0, 0, ...), or give its input a min");
  }

  static Fault tooManyBits() {
    return new Fault(
        "a number grew past the limit of " + Limits.NUMBER_BITS + " bits",
        "round along the way with floor or round, or work on approx(x)");
  }

  static Fault tooLargeToApproximate() {
    return new Fault(
        "an approximate value grew past the largest one, about 1.8e308",
        "cap what feeds it with min, or give its inputs a max");
  }
}
