package dev.houserules.tools.report;

import java.util.regex.Pattern;

/** How reports and the players' site write a figure, in any language. */
public final class FigureText {
  /** The unit of a whole number that games show as a fraction of one. */
  public static final String ONE_IN = "1/N";

  private static final Pattern LONG_WHOLE = Pattern.compile("(?<![.\\d])\\d{5,100}(?!\\d)");
  private static final Pattern THOUSANDS = Pattern.compile("\\B(?=(?:\\d{3})+$)");
  private static final String THIN_SPACE = "\u202f";

  private FigureText() {}

  /** Digits as Java prints them, with thousands set apart. */
  public static String grouped(String digits) {
    return LONG_WHOLE
        .matcher(digits)
        .replaceAll(whole -> THOUSANDS.matcher(whole.group()).replaceAll(THIN_SPACE));
  }

  /** An input's value. The unit may be empty. */
  public static String withUnit(String value, String unit) {
    if (unit.equals(ONE_IN)) {
      return value.equals("0") ? value : "1/" + value;
    }
    return (value + " " + unit).strip();
  }
}
