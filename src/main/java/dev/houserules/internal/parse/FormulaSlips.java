package dev.houserules.internal.parse;

import dev.houserules.internal.number.Fault;
import dev.houserules.internal.number.NumberText;
import dev.houserules.internal.parse.Token.Kind;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out, from the tokens around a mistake, what the writer meant. */
final class FormulaSlips {
  private static final Map<String, String> OPERATORS =
      Map.ofEntries(
          Map.entry("=", "=="),
          Map.entry("===", "=="),
          Map.entry("!==", "!="),
          Map.entry("<>", "!="),
          Map.entry("<<", "a * 2 ^ b"),
          Map.entry(">>", "floor(a / 2 ^ b)"),
          Map.entry(">>>", "floor(a / 2 ^ b)"),
          Map.entry("div", "trunc(a / b)"),
          Map.entry("MOD", "%"),
          Map.entry("ET", "&&"),
          Map.entry("OU", "||"),
          Map.entry("=<", "<="),
          Map.entry("=>", ">="),
          Map.entry("&", "&&"),
          Map.entry("|", "||"),
          Map.entry("x", "*"),
          Map.entry("X", "*"),
          Map.entry(":", "/"),
          Map.entry("mod", "%"),
          Map.entry("et", "&&"),
          Map.entry("ou", "||"),
          Map.entry("AND", "&&"),
          Map.entry("OR", "||"));

  private final List<Token> tokens;

  FormulaSlips(List<Token> tokens) {
    this.tokens = tokens;
  }

  /** {@code 45% - 3} would otherwise be read, in silence, as a remainder by -3. */
  void refusePercentSign(int index) {
    Token sign = at(index);
    if (!sign.is("%")) {
      return;
    }
    Token before = at(index - 1);
    Token after = at(index + 1);
    boolean negative = after.is("-") && after.touches(at(index + 2));
    boolean divisor =
        negative
            || isOperand(after)
            || after.is("(")
            || after.is("⌊")
            || after.is("⌈")
            || after.is("√");
    boolean isNumber = before.kind() == Kind.NUMBER;
    if (!divisor || ((isNumber || negative) && before.touches(sign) && !sign.touches(after))) {
      throw new Slip(
          sign.start(),
          "in a formula '%' is the remainder of a division, not a percentage",
          "write " + (isNumber ? before.text() : "x") + " / 100");
    }
  }

  /** {@code x*45%-3} is a sound remainder, and yet hardly what was meant. */
  boolean mayBePercentSign(int index) {
    return at(index).is("%")
        && at(index + 1).is("-")
        && at(index - 1).kind() == Kind.NUMBER
        && (at(index - 2).is("*") || at(index - 2).is("+"));
  }

  /** The one number that the two around this comma could be. */
  Optional<String> decimalComma(int index) {
    Token before = at(index - 1);
    Token after = at(index + 1);
    String typed = before.text() + "," + after.text();
    if (!at(index).is(",")
        || before.kind() != Kind.NUMBER
        || after.kind() != Kind.NUMBER
        || !before.touches(at(index))
        || !at(index).touches(after)
        || !typed.matches("\\d+,\\d+")) {
      return Optional.empty();
    }
    try {
      NumberText.parse(typed);
      return Optional.of(typed.replace(',', '.'));
    } catch (Fault ambiguous) {
      return Optional.of(ambiguous.fix().replaceFirst("^write ", ""));
    }
  }

  /** Whether the number before this comma is a factor set off by a space, or a factor of 0. */
  boolean endsLooseProduct(int comma) {
    Token operator = at(comma - 2);
    Token number = at(comma - 1);
    return (operator.is("*") || operator.is("/") || operator.is("^"))
        && (!operator.touches(number) || number.text().equals("0"));
  }

  /** A value has ended, and this token is not an operator. */
  Slip afterValue(int index) {
    Token token = at(index);
    Token before = at(index - 1);
    int at = token.start();
    Optional<Slip> grouped = groupedNumber(index - 1);
    if (grouped.isPresent()) {
      return grouped.get();
    }
    Optional<String> number = decimalComma(index);
    if (number.isPresent()) {
      return new Slip(at, "a number in a formula cannot hold a comma", "write " + number.get());
    }
    if (before.kind() == Kind.NUMBER
        && token.kind() == Kind.NUMBER
        && token.text().matches("\\d{3}\\b.*")) {
      return new Slip(
          at, "a number in a formula cannot hold a space", "write " + before.text() + token.text());
    }
    if (before.kind() == Kind.NUMBER && before.touches(token) && token.text().matches("[fFdDlL]")) {
      return new Slip(
          at, "'" + token.text() + "' after a number is Java", "remove it; " + PastedCode.DIVISION);
    }
    if (before.kind() == Kind.NUMBER && before.touches(token) && token.text().matches("[dD]\\d+")) {
      return new Slip(
          at,
          "dice are written as a function",
          "write random(1, " + token.text().substring(1) + ") once for each die");
    }
    if (before.text().equals("0")
        && before.touches(token)
        && token.text().matches("[xX]\\p{XDigit}+")) {
      return new Slip(
          at,
          "a number cannot be hexadecimal",
          "write " + new BigInteger(token.text().substring(1), 16));
    }
    if (before.isWord("not") || before.isWord("NOT")) {
      return new Slip(
          before.start(),
          "'" + before.text() + "' is not an operator",
          "write if(test, false, true), or quote a formula that starts with !");
    }
    if (before.isWord("if") || token.isWord("if") || token.isWord("then") || token.isWord("else")) {
      return new Slip(at, "a condition is written as a function", "write if(test, then, else)");
    }
    if (token.is("=") && index == 1 && !at(index + 3).is("?") && at(index + 2).kind() != Kind.END) {
      return new Slip(
          at,
          "'=' is not an operator",
          "write == to compare; to name a value, make it a step and leave out '"
              + before.text()
              + " ='");
    }
    if (before.kind() == Kind.NUMBER && token.text().matches("[¼-¾⅐-⅞]")) {
      return new Slip(
          at,
          "an operator is missing before '" + token.text() + "'",
          "write (" + before.text() + " + " + token.text() + ")");
    }
    String meant = token.kind() == Kind.QUOTED ? null : OPERATORS.get(token.text());
    if (meant != null) {
      return new Slip(at, "'" + token.text() + "' is not an operator", "write " + meant);
    }
    if (isOperand(token) || token.is("(") || token.is("⌊") || token.is("⌈") || token.is("√")) {
      return new Slip(
          at, "an operator is missing before '" + token.text() + "'", "write * to multiply");
    }
    if (token.is(")") || token.is("]") || token.is("⌋") || token.is("⌉")) {
      return new Slip(
          at,
          "this '" + token.text() + "' closes nothing",
          "remove it, or add the bracket that opens it");
    }
    if (token.is(",")) {
      return new Slip(
          at,
          "a comma only separates the arguments of a call",
          "remove it, or check the brackets; a table's two keys are written table[a][b]");
    }
    return stray(token);
  }

  /** 1,000,000 or 1.250,5, which start at this token and can only mean one number. */
  private Optional<Slip> groupedNumber(int first) {
    StringBuilder typed = new StringBuilder(at(first).text());
    int last = first;
    while (at(last).touches(at(last + 1)) && at(last + 1).text().matches("[,'’]|[\\d.]+")) {
      typed.append(at(++last).text());
    }
    if (at(first).kind() != Kind.NUMBER || typed.toString().matches("[\\d_]*[,.]?\\d*")) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new Slip(
              at(first + 1).start(),
              "a number in a formula cannot set its thousands apart this way",
              "write " + NumberText.parse(typed.toString()).typedText()));
    } catch (Fault noNumber) {
      return Optional.empty();
    }
  }

  /** A value should start at this token. */
  Slip missingValue(int index) {
    Token token = at(index);
    if (token.kind() == Kind.END) {
      return index == 0
          ? new Slip(0, "this formula is empty", "write a formula, such as level * 2")
          : new Slip(
              at(index - 1).start(),
              "the formula ends after '" + at(index - 1).text() + "'",
              "add the value that should follow, or remove it");
    }
    if (token.is("[") || token.is("{")) {
      return new Slip(token.start(), "'" + token.text() + "' does not group", "write ( )");
    }
    if (token.is("|")) {
      return new Slip(token.start(), "bars do not give an absolute value", "write abs(x)");
    }
    if (token.is("=") && index == 0) {
      return new Slip(token.start(), "a formula does not start with '='", "remove it");
    }
    return token.text().matches("[*/%^),:?<>\\]]|[<>=!]=|&&|\\|\\|")
        ? new Slip(
            token.start(),
            "a value is missing before '" + token.text() + "'",
            "add it, or remove what is extra")
        : stray(token);
  }

  private static Slip stray(Token token) {
    int at = token.start();
    if (token.text().matches("['\"‘“’”]")) {
      return new Slip(at, "this quote is never closed", "write a choice as 'name'");
    }
    if (token.is("//")) {
      return new Slip(
          at,
          "'//' neither divides nor starts a comment",
          "write floor(a / b) to divide, or put a comment on a line of its own, after #");
    }
    if (token.is("#")) {
      return new Slip(
          at, "a formula cannot hold a comment", "put it on a line of its own above, after #");
    }
    if (token.is(";")) {
      return new Slip(
          at,
          "';' has no meaning here: formulas are arithmetic only",
          "remove it, or write a comma between arguments");
    }
    return Slip.notArithmetic(at, "'" + token.text() + "'");
  }

  static boolean isOperand(Token token) {
    return token.kind() == Kind.NUMBER || token.kind() == Kind.NAME || token.kind() == Kind.QUOTED;
  }

  /** Before the first token and past the last, this gives the end. */
  Token at(int index) {
    return tokens.get(index < 0 || index >= tokens.size() ? tokens.size() - 1 : index);
  }
}
