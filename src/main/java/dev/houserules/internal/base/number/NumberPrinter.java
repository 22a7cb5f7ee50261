package dev.houserules.internal.base.number;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Writes a number for people. */
public final class NumberPrinter {
  private static final MathContext DIGITS = new MathContext(12, RoundingMode.HALF_UP);

  /** For a number whose whole part takes up all the digits. */
  private static final int LARGE_DECIMALS = 3;

  private NumberPrinter() {}

  /** As it prints, in all but a number too large for that to show its whole part. */
  public static String toTwelveDigits(Num number) {
    return number.toBigDecimal(DIGITS).stripTrailingZeros().toPlainString();
  }

  static String printed(Num number) {
    if (number.isLong()) {
      return Long.toString(number.numerator());
    }
    if (!number.isApproximate() && number.isWhole()) {
      return number.toBigInteger().toString();
    }
    BigDecimal shown = number.toBigDecimal(DIGITS);
    if (shown.precision() - shown.scale() >= DIGITS.getPrecision()) {
      shown =
          number.isApproximate()
              ? new BigDecimal(number.toDouble()).setScale(LARGE_DECIMALS, RoundingMode.HALF_UP)
              : new BigDecimal(number.big().numerator())
                  .divide(
                      new BigDecimal(number.big().denominator()),
                      LARGE_DECIMALS,
                      RoundingMode.HALF_UP);
    }
    return shown.stripTrailingZeros().toPlainString();
  }

  static String typed(Num number) {
    if (number.isApproximate() || number.isWhole()) {
      return printed(number);
    }
    try {
      return number.toBigDecimal(MathContext.UNLIMITED).toPlainString();
    } catch (ArithmeticException endless) {
      return number.big().numerator() + "/" + number.big().denominator();
    }
  }
}
