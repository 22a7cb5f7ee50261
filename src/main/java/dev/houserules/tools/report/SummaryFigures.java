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

  private SummaryFigures() {}

  /** Four significant digits, or every digit before the point. */
  public static String brief(Num number) {
    BigDecimal value = number.toBigDecimal(MathContext.DECIMAL128);
    int digits = Math.max(DIGITS, value.precision() - value.scale());
    return value
        .round(new MathContext(digits, RoundingMode.HALF_UP))
        .stripTrailingZeros()
        .toPlainString();
  }

  /** Both briefly, unless that would make two different numbers look alike. */
  public static String brief(Num number, Num beside) {
    return !number.equals(beside) && brief(number).equals(brief(beside))
        ? number.toString()
        : brief(number);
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

  public static String signed(Num number) {
    return (number.signum() > 0 ? "+" : "") + brief(number);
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
