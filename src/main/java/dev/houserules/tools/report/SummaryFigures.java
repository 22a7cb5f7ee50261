package dev.houserules.tools.report;

import dev.houserules.internal.analysis.odds.SampleSpread;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.ShortestDecimal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers cut to what a summary needs. */
public final class SummaryFigures {
  private static final int DIGITS = 4;
  private static final int MOST_DIGITS = 1000;

  private SummaryFigures() {}

  /** Four significant digits, or every digit before the point. */
  public static String brief(Num number) {
    return brief(number, number);
  }

  /** With more digits where it takes them to tell the two apart. */
  public static String brief(Num number, Num beside) {
    BigDecimal value = decimal(number);
    int digits = DIGITS;
    while (digits < mostDigits(number, beside) && looksAlike(value, decimal(beside), digits)) {
      digits++;
    }
    return rounded(value, digits).stripTrailingZeros().toPlainString();
  }

  /** The significant digits that tell the two apart, even where they are before the point. */
  static MathContext telling(Num number, Num beside) {
    MathContext digits = new MathContext(DIGITS);
    while (digits.getPrecision() < mostDigits(number, beside)
        && decimal(number).round(digits).compareTo(decimal(beside).round(digits)) == 0) {
      digits = new MathContext(digits.getPrecision() + 1);
    }
    return digits;
  }

  /** Two numbers that print alike in full are not worth more digits. */
  private static int mostDigits(Num number, Num beside) {
    return number.toString().equals(beside.toString()) ? DIGITS : MOST_DIGITS;
  }

  private static boolean looksAlike(BigDecimal value, BigDecimal beside, int digits) {
    return rounded(value, digits).compareTo(rounded(beside, digits)) == 0;
  }

  private static BigDecimal rounded(BigDecimal value, int digits) {
    return value.round(new MathContext(Math.max(digits, value.precision() - value.scale())));
  }

  /** With every digit before the point, however many. */
  static BigDecimal decimal(Num number) {
    BigDecimal value = number.toBigDecimal(MathContext.DECIMAL128);
    int whole = value.precision() - value.scale();
    return whole <= value.precision() ? value : number.toBigDecimal(new MathContext(whole));
  }

  /** A margin of error, rounded up to two digits. */
  public static String margin(double error) {
    return "±"
        + ShortestDecimal.ofDouble(error)
            .round(new MathContext(2, RoundingMode.UP))
            .stripTrailingZeros()
            .toPlainString();
  }

  /** That of any chance in a sample of so many calls, in percent. */
  public static String chanceMargin(int calls) {
    return margin(100 * SampleSpread.chanceError(calls)) + " %";
  }

  /** A share in percent, which never shows 0 or 100 for what is only close to them. */
  public static String share(long part, long whole) {
    if (part == 0 || part == whole) {
      return part == 0 ? "0 %" : "100 %";
    }
    long rounded = Math.round(100.0 * part / whole);
    return (rounded == 0 ? "<1" : rounded == 100 ? ">99" : String.valueOf(rounded)) + " %";
  }

  /** A chance from 0 to 1, in percent with two decimals. */
  public static String chance(double chance) {
    String text =
        ShortestDecimal.ofDouble(chance)
            .movePointRight(2)
            .setScale(2, RoundingMode.HALF_UP)
            .toPlainString();
    return (chance > 0 && text.equals("0.00")
            ? "<0.01"
            : chance < 1 && text.equals("100.00") ? ">99.99" : text)
        + " %";
  }

  /**
   * As {@link #chance(double)}, with more decimals where that would look like the one beside it.
   */
  public static String chance(double chance, double beside) {
    if (chance == beside || !chance(chance).equals(chance(beside))) {
      return chance(chance);
    }
    int decimals = 2 - (int) Math.floor(Math.log10(100 * Math.abs(chance - beside)));
    return ShortestDecimal.ofDouble(chance)
            .movePointRight(2)
            .setScale(Math.min(decimals, 20), RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString()
        + " %";
  }
}
