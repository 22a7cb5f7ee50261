package dev.houserules.internal.base.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Pattern;

/** Writes a number for people. */
public final class NumberPrinter {
  private static final MathContext DIGITS = new MathContext(12, RoundingMode.HALF_UP);

  /** For a number whose whole part takes up all the digits. */
  private static final int LARGE_DECIMALS = 3;

  private static final Pattern LAST_ZEROS = Pattern.compile("(?<!0)0++$");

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
    BigInteger denominator = number.big().denominator();
    // Decimals that end do so within this many places. BigDecimal's own exact division is far
    // slower.
    int places = denominator.bitLength();
    BigInteger[] shifted =
        number
            .big()
            .numerator()
            .multiply(BigInteger.TEN.pow(places))
            .divideAndRemainder(denominator);
    return shifted[1].signum() == 0
        ? LAST_ZEROS.matcher(new BigDecimal(shifted[0], places).toPlainString()).replaceFirst("")
        : number.big().numerator() + "/" + denominator;
  }
}
