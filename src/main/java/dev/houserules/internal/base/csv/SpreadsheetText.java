package dev.houserules.internal.base.csv;

import java.util.regex.Pattern;

/** Keeps the text of a CSV cell from running as a formula when a spreadsheet opens the file. */
final class SpreadsheetText {
  private static final String SIGNS = "=+-@＝＋－＠";
  private static final Pattern FORMULA =
      Pattern.compile("(?s)[\\s\\p{Z}]*+[\\Q" + SIGNS + "\\E].+");
  private static final Pattern NUMBER =
      Pattern.compile("\\s*+[+-][\\d.,_'\\p{Zs}]++([eE][+-]?\\d++|/\\d++)?");

  /** A spreadsheet that expects another separator starts a cell after any of these. */
  private static final Pattern INNER_FORMULA =
      Pattern.compile("(?<=[,;\\t\\r\\n]\"?)(?=[=@]|[+-][^,;\\t\\r\\n(|]*+[(|])");

  private SpreadsheetText() {}

  /** The text, with an apostrophe before what would run. A signed number stays as it is. */
  static String defused(String text) {
    if (text.chars().noneMatch(c -> SIGNS.indexOf(c) >= 0) || NUMBER.matcher(text).matches()) {
      return text;
    }
    return (FORMULA.matcher(text).matches() ? "'" : "")
        + INNER_FORMULA.matcher(text).replaceAll("'");
  }
}
