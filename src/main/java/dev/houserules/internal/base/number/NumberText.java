package dev.houserules.internal.base.number;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number as people type it in a rule file, a command or a spreadsheet. */
public final class NumberText {
  private static final int LONGEST = 40_000;
  private static final Pattern PLAIN =
      Pattern.compile("[+-]?(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");
  private static final Pattern COMMA = Pattern.compile("[+-]?\\d*+,\\d++(?:[eE][+-]?\\d++)?");
  private static final Pattern MAYBE_THOUSANDS =
      Pattern.compile("[+-]?(?:[1-9]\\d{0,2}\\.|0*+[1-9]\\d*+,)\\d{3}");
  private static final Pattern ROUND_THOUSANDS = Pattern.compile("([+−-]?[1-9]\\d{0,2})[.,]000");
  private static final Pattern SHORT_WHOLE = Pattern.compile("-?\\d{1,18}");
  private static final Pattern MINUS = Pattern.compile("^[−–—‐‑‒﹣－] ?");
  private static final Pattern FORMULA = Pattern.compile(".*[\\d)] ?[-+*/^×÷−x²³(].*|[√⌊⌈(].+");
  private static final Pattern DATE =
      Pattern.compile(
          "\\d{4}([-/.])\\d\\d?\\1\\d\\d?([T ].*)?|\\d\\d?([-/.])\\d\\d?\\3(\\d\\d){1,2}( .*:.*)?|\\d\\d?-\\p{L}{3,5}\\.?(-\\d+)?");
  private static final Pattern TIME = Pattern.compile("\\d+(:\\d\\d){1,2}");
  private static final Pattern COMMENTED =
      Pattern.compile("[+-]?[\\d.,]++ *+(?://|/\\*|#|; *+\\p{L}).*");
  private static final Pattern GROUPED =
      Pattern.compile("([+-]?[1-9]\\d{0,2}([ '’.,])\\d{3}(?:\\2\\d{3})*+)((?!\\2)[.,]\\d++)?");
  private static final Pattern QUOTIENT = Pattern.compile("([+-]?\\d++) ?/ ?(\\d++)");
  private static final Pattern UNDERSCORE = Pattern.compile("(?<=\\d)_(?=\\d)");
  private static final Pattern SPACE = Pattern.compile("\\p{Zs}");

  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

  private NumberText() {}

  /** Reads text whose decimal mark is a point, or a comma where that cannot mean thousands. */
  public static Num parse(String text) {
    return parse(text, '.');
  }

  /**
   * Reads a number.
   *
   * @param decimalMark the mark that the source is known to use; the other one is refused where it
   *     could group thousands
   * @throws Fault if the text is no number, or could be either of two
   */
  public static Num parse(String text, char decimalMark) {
    if (text.length() > LONGEST) {
      throw Fault.tooManyBits();
    }
    if (SHORT_WHOLE.matcher(text).matches()) {
      return Num.of(Long.parseLong(text));
    }
    String typed = plain(text);
    String bare = UNDERSCORE.matcher(typed).replaceAll("");
    if (MAYBE_THOUSANDS.matcher(bare).matches() && bare.indexOf(decimalMark) < 0) {
      throw new Fault(
          "'" + typed + "' could be either of two numbers",
          "write " + bare.replaceAll("[.,]", "") + " or " + asDecimal(bare, decimalMark));
    }
    if (PLAIN.matcher(bare).matches() || COMMA.matcher(bare).matches()) {
      return decimal(bare.replace(',', '.'));
    }
    Matcher grouped = GROUPED.matcher(bare);
    if (grouped.matches()) {
      String decimals = grouped.group(3) == null ? "" : grouped.group(3).replace(',', '.');
      return decimal(grouped.group(1).replace(grouped.group(2), "") + decimals);
    }
    Matcher quotient = QUOTIENT.matcher(bare);
    if (quotient.matches() && decimal(quotient.group(2)).signum() != 0) {
      return decimal(quotient.group(1)).over(decimal(quotient.group(2)));
    }
    if (DATE.matcher(bare).matches()) {
      throw new Fault(
          "'" + typed + "' is a date, not a number",
          "write a number, such as a count of days; a spreadsheet may have turned one into this date");
    }
    if (TIME.matcher(bare).matches()) {
      throw new Fault(
          "'" + typed + "' is a time, not a number", "write it as a count of minutes or seconds");
    }
    throw new Fault("'" + typed + "' is not a number", fix(bare));
  }

  /**
   * As {@link #parse(String, char)}, where a whole number is wanted: nobody writes 150 as 150.000.
   */
  public static Num parseWhole(String text, char decimalMark) {
    Num number = parse(text, decimalMark);
    Matcher thousands = ROUND_THOUSANDS.matcher(text.strip());
    if (thousands.matches()) {
      throw new Fault(
          "'" + text.strip() + "' could be either of two numbers",
          "write " + thousands.group(1) + "000 or " + thousands.group(1));
    }
    return number;
  }

  /**
   * In a list, two items that look like one number with its thousands set apart: 1,000, whose
   * second has a leading zero, or 1,500 where other commas have a space.
   */
  public static Optional<String> groupedItem(String list, char separator) {
    String group = separator == ',' && list.contains(", ") ? "\\d{3}" : "0\\d\\d";
    Matcher item =
        Pattern.compile("(?<!\\d)[1-9]\\d{0,2}" + separator + group + "(?!\\d)").matcher(list);
    return item.find() ? Optional.of(item.group()) : Optional.empty();
  }

  /** Typeset and full-width signs, digits and fractions, as a keyboard gives them. */
  private static String plain(String text) {
    String spaced = SPACE.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll(" ").strip();
    // In one go, 3² would become 32, and 1½ would become 11/2.
    String narrow =
        spaced.matches("[+−-]?[¼-¾⅐-⅞]|[\\p{ASCII}＋-９]*")
            ? Normalizer.normalize(spaced, Normalizer.Form.NFKC)
            : spaced;
    return MINUS.matcher(narrow).replaceFirst("-").replace('−', '-').replace('⁄', '/');
  }

  private static String fix(String text) {
    if (COMMENTED.matcher(text).matches()) {
      return "what follows the number is not taken for a comment: remove it, or in YAML put ' #' before it";
    }
    if (text.endsWith("%")) {
      return "leave the % out: write " + text.substring(0, text.length() - 1).strip();
    }
    return FORMULA.matcher(text).matches()
        ? "write its result: only a formula or a step can calculate"
        : "write a number such as 45 or 2.5";
  }

  private static String asDecimal(String digits, char decimalMark) {
    return decimal(digits.replace(',', '.')).toString().replace('.', decimalMark);
  }

  private static Num decimal(String digits) {
    try {
      return Num.of(new BigDecimal(digits));
    } catch (NumberFormatException exponentTooLarge) {
      throw Fault.tooManyBits();
    }
  }
}
