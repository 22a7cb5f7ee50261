package dev.houserules.internal.front.syntax;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.internal.front.syntax.FormulaToken.TokenKind;
import java.math.BigDecimal;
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

  private static final Map<String, Integer> MULTIPLES = Map.of("k", 3, "K", 3, "kk", 6, "M", 6);

  private final List<FormulaToken> tokens;

  FormulaSlips(List<FormulaToken> tokens) {
    this.tokens = tokens;
  }

  /** {@code 45% - 3} would otherwise be read, in silence, as a remainder by -3. */
  void refusePercentSign(int index) {
    FormulaToken sign = at(index);
    if (!sign.is("%")) {
      return;
    }
    FormulaToken before = at(index - 1);
    FormulaToken after = at(index + 1);
    boolean negative = after.is("-") && after.touches(at(index + 2));
    boolean divisor =
        negative
            || isOperand(after)
            || after.is("(")
            || after.is("⌊")
            || after.is("⌈")
            || after.is("√");
    boolean isNumber = before.kind() == TokenKind.NUMBER;
    if (!divisor || ((isNumber || negative) && before.touches(sign) && !sign.touches(after))) {
      throw new SyntaxMistake(
          sign.start(),
          "in a formula '%' is the remainder of a division, not a percentage",
          "write " + (isNumber ? before.text() : "x") + " / 100");
    }
  }

  /** {@code x*45%-3} is a sound remainder, and yet hardly what was meant. */
  boolean mayBePercentSign(int index) {
    return at(index).is("%")
        && at(index + 1).is("-")
        && at(index - 1).kind() == TokenKind.NUMBER
        && (at(index - 2).is("*") || at(index - 2).is("+"));
  }

  /** The one number that the two around this comma could be. */
  Optional<String> decimalComma(int index) {
    FormulaToken before = at(index - 1);
    FormulaToken after = at(index + 1);
    String typed = before.text() + "," + after.text();
    if (!at(index).is(",")
        || before.kind() != TokenKind.NUMBER
        || after.kind() != TokenKind.NUMBER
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
    FormulaToken operator = at(comma - 2);
    FormulaToken number = at(comma - 1);
    return (operator.is("*") || operator.is("/") || operator.is("^"))
        && (!operator.touches(number) || number.text().equals("0"));
  }

  /** A value has ended, and this token is not an operator. */
  SyntaxMistake afterValue(int index) {
    FormulaToken token = at(index);
    FormulaToken before = at(index - 1);
    int at = token.start();
    Optional<SyntaxMistake> grouped = groupedNumber(index - 1);
    if (grouped.isPresent()) {
      return grouped.get();
    }
    Optional<String> number = decimalComma(index);
    if (number.isPresent()) {
      return new SyntaxMistake(
          at, "a number in a formula cannot hold a comma", "write " + number.get());
    }
    Integer zeros = MULTIPLES.get(token.text());
    if (zeros != null && before.kind() == TokenKind.NUMBER && before.text().matches("[\\d.]+")) {
      return new SyntaxMistake(
          at,
          "a number cannot end with '" + token.text() + "'",
          "write "
              + new BigDecimal(before.text()).movePointRight(zeros).toPlainString()
              + ", or "
              + before.text()
              + " * "
              + token.text()
              + " to multiply");
    }
    if (before.kind() == TokenKind.NUMBER
        && token.kind() == TokenKind.NUMBER
        && token.text().matches("\\d{3}\\b.*")) {
      return new SyntaxMistake(
          at, "a number in a formula cannot hold a space", "write " + before.text() + token.text());
    }
    if (before.kind() == TokenKind.NUMBER
        && before.touches(token)
        && token.text().matches("[fFdDlL]")) {
      return new SyntaxMistake(
          at,
          "'" + token.text() + "' after a number is Java",
          (token.text().matches("[fF]")
                  ? "remove it, or write float32(" + before.text() + ") for the float's own value; "
                  : "remove it; ")
              + PastedAdvice.DIVISION);
    }
    if (before.kind() == TokenKind.NUMBER
        && before.touches(token)
        && token.text().matches("[dD]\\d+")) {
      return new SyntaxMistake(
          at,
          "dice are written as a function",
          "write random(1, " + token.text().substring(1) + ") once for each die");
    }
    if (before.text().equals("0")
        && before.touches(token)
        && token.text().matches("[xX]\\p{XDigit}+")) {
      return new SyntaxMistake(
          at,
          "a number cannot be hexadecimal",
          "write " + new BigInteger(token.text().substring(1), 16));
    }
    if (token.isWord("for") && at(index + 2).isWord("in")) {
      return new SyntaxMistake(
          at,
          "'for' belongs in a total, which takes nothing else",
          "give the total its own brackets, as in max(0, max(n * n for n in 1..level))");
    }
    if (token.is("..")) {
      return new SyntaxMistake(
          at,
          "a range stands only after 'in', with no brackets around it",
          "write sum(n for n in 1..level)");
    }
    if (before.isWord("not") || before.isWord("NOT")) {
      return new SyntaxMistake(
          before.start(),
          "'" + before.text() + "' is not an operator",
          "write if(test, false, true), or quote a formula that starts with !");
    }
    if (before.isWord("if") || token.isWord("if") || token.isWord("then") || token.isWord("else")) {
      return new SyntaxMistake(
          at, "a condition is written as a function", "write if(test, then, else)");
    }
    if (token.is("=")
        && index == 1
        && !at(index + 3).is("?")
        && at(index + 2).kind() != TokenKind.END) {
      return new SyntaxMistake(
          at,
          "'=' is not an operator",
          "write == to compare; to name a value, make it a step and leave out '"
              + before.text()
              + " ='");
    }
    if (before.kind() == TokenKind.NUMBER && token.text().matches("[¼-¾⅐-⅞]")) {
      return new SyntaxMistake(
          at,
          "an operator is missing before '" + token.text() + "'",
          "write (" + before.text() + " + " + token.text() + ")");
    }
    String meant = token.kind() == TokenKind.QUOTED ? null : OPERATORS.get(token.text());
    boolean endsProduct =
        token.text().matches("[xX]") && !isOperand(at(index + 1)) && !at(index + 1).is("(");
    if (meant != null && !endsProduct) {
      return new SyntaxMistake(at, "'" + token.text() + "' is not an operator", "write " + meant);
    }
    if (isOperand(token) || token.is("(") || token.is("⌊") || token.is("⌈") || token.is("√")) {
      return new SyntaxMistake(
          at,
          "an operator is missing before '" + token.text() + "'",
          isOperand(before) && isOperand(token)
              ? "to multiply, write "
                  + before.text()
                  + " * "
                  + token.text().replaceFirst("^[xX](?=\\d+$)", "")
              : "write * to multiply");
    }
    if (token.is(")") || token.is("]") || token.is("⌋") || token.is("⌉")) {
      return new SyntaxMistake(
          at,
          "this '" + token.text() + "' closes nothing",
          "remove it, or add the bracket that opens it");
    }
    if (token.is(",")) {
      return new SyntaxMistake(
          at,
          "a comma only separates the arguments of a call",
          "remove it, or check the brackets; a table's two keys are written table[a][b]");
    }
    return stray(token);
  }

  /** 1,000,000 or 1.250,5, which start at this token and can only mean one number. */
  private Optional<SyntaxMistake> groupedNumber(int first) {
    StringBuilder typed = new StringBuilder(at(first).text());
    int last = first;
    while (at(last).touches(at(last + 1)) && at(last + 1).text().matches("[,'’]|[\\d.]+")) {
      typed.append(at(++last).text());
    }
    if (at(first).kind() != TokenKind.NUMBER
        || last == first
        || typed.toString().matches("[\\d_]*[,.]?\\d*")) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          new SyntaxMistake(
              at(first + 1).start(),
              "a number in a formula cannot set its thousands apart this way",
              "write " + NumberText.parse(typed.toString()).typedText()));
    } catch (Fault noNumber) {
      return Optional.empty();
    }
  }

  /** A value should start at this token. */
  SyntaxMistake missingValue(int index) {
    FormulaToken token = at(index);
    if (token.kind() == TokenKind.END) {
      return index == 0
          ? new SyntaxMistake(0, "this formula is empty", "write a formula, such as level * 2")
          : new SyntaxMistake(
              at(index - 1).start(),
              "the formula ends after '" + at(index - 1).text() + "'",
              "add the value that should follow, or remove it");
    }
    if (token.is("[") || token.is("{")) {
      return new SyntaxMistake(token.start(), "'" + token.text() + "' does not group", "write ( )");
    }
    if (token.is("|")) {
      return new SyntaxMistake(token.start(), "bars do not give an absolute value", "write abs(x)");
    }
    return token.text().matches("[*/%^),:?<>\\]]|[<>=!]=|&&|\\|\\|")
        ? new SyntaxMistake(
            token.start(),
            "a value is missing before '" + token.text() + "'",
            "add it, or remove what is extra")
        : stray(token);
  }

  private static SyntaxMistake stray(FormulaToken token) {
    int at = token.start();
    if (token.text().matches("['\"‘“’”]")) {
      return new SyntaxMistake(at, "this quote is never closed", "write a choice as 'name'");
    }
    if (token.is("//")) {
      return new SyntaxMistake(
          at,
          "'//' neither divides nor starts a comment",
          "write floor(a / b) to divide, or put a comment on a line of its own, after #");
    }
    if (token.is("#")) {
      return new SyntaxMistake(
          at, "a formula cannot hold a comment", "put it on a line of its own above, after #");
    }
    if (token.is(";")) {
      return new SyntaxMistake(
          at,
          "';' has no meaning here: formulas are arithmetic only",
          "remove it, or write a comma between arguments");
    }
    return SyntaxMistake.notArithmetic(at, "'" + token.text() + "'");
  }

  static boolean isOperand(FormulaToken token) {
    return token.kind() == TokenKind.NUMBER
        || token.kind() == TokenKind.NAME
        || token.kind() == TokenKind.QUOTED;
  }

  /** Before the first token and past the last, this gives the end. */
  FormulaToken at(int index) {
    return tokens.get(index < 0 || index >= tokens.size() ? tokens.size() - 1 : index);
  }
}
