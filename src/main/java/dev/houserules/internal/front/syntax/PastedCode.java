package dev.houserules.internal.front.syntax;

import dev.houserules.internal.front.syntax.FormulaToken.TokenKind;
import java.util.Locale;
import java.util.Set;

/** Refuses what was pasted from a server's code: methods, objects and casts. */
record PastedCode(FormulaSlips tokens) {
  static final String DIVISION =
      "here / is exact, so write trunc(a / 100) where Java divided whole numbers";
  private static final Set<String> MATH =
      Set.of("Math", "StrictMath", "FastMath", "Mathf", "MathF", "math");
  private static final Set<String> KEYWORDS =
      Set.of("new", "import", "def", "return", "var", "throw");

  /** A call to Math comes first, since its fix says the most. */
  void refuse() {
    for (int i = 0; tokens.at(i).kind() != TokenKind.END; i++) {
      refuseMath(i);
    }
    for (int i = 0; tokens.at(i).kind() != TokenKind.END; i++) {
      FormulaToken token = tokens.at(i);
      FormulaToken after = tokens.at(i + 1);
      if (token.is(".") && after.kind() == TokenKind.NAME) {
        throw SyntaxMistake.notArithmetic(token.start(), "'." + after.text() + "'");
      }
      if (token.kind() == TokenKind.NAME && KEYWORDS.contains(token.text()) && isArgument(after)) {
        throw SyntaxMistake.notArithmetic(
            token.start(), "'" + token.text() + " " + after.text() + "'");
      }
      // In floor(long), or (long) * 2, the word is an input's name.
      FormulaToken operand = tokens.at(i + 3);
      if (token.is("(")
          && after.kind() == TokenKind.NAME
          && tokens.at(i + 2).is(")")
          && tokens.at(i - 1).kind() != TokenKind.NAME
          && (isArgument(operand) || operand.is("(") || operand.is("-"))) {
        refuseCast(token, after.text());
      }
    }
  }

  private static boolean isArgument(FormulaToken token) {
    return FormulaSlips.isOperand(token) && !token.isWord("and") && !token.isWord("or");
  }

  private void refuseMath(int index) {
    FormulaToken owner = tokens.at(index);
    FormulaToken member = tokens.at(index + 2);
    if (owner.kind() == TokenKind.NAME
        && MATH.contains(owner.text())
        && tokens.at(index + 1).is(".")
        && member.kind() == TokenKind.NAME) {
      throw new SyntaxMistake(
          owner.start(),
          "'" + owner.text() + "." + member.text() + "' is Java, and formulas are arithmetic only",
          "write " + ours(member.text().toLowerCase(Locale.ROOT)) + "; " + DIVISION);
    }
  }

  private static String ours(String function) {
    return switch (function) {
      case "floor", "ceil", "trunc", "min", "max", "abs", "clamp", "sqrt", "log10", "exp" ->
          function;
      case "round" -> "round, which takes -2.5 to -3, or floor(x + 0.5), as Java does";
      case "rint" -> "round, which takes halves away from zero";
      case "ceiling" -> "ceil";
      case "truncate", "tointexact" -> "trunc";
      case "pow" -> "a ^ b";
      case "cbrt" -> "x ^ (1 / 3)";
      case "log" -> "ln";
      case "random" -> "random(low, high) or happens(percent)";
      case "floordiv" -> "floor(a / b)";
      case "floormod" -> "a % b";
      case "signum" -> "if(x > 0, 1, if(x < 0, -1, 0))";
      case "pi" -> "3.14159265358979";
      case "e" -> "exp(1)";
      default -> "it with operators and the built-in functions";
    };
  }

  private static void refuseCast(FormulaToken bracket, String type) {
    String message = "'(" + type + ")' is a Java cast";
    switch (type) {
      case "int", "long", "short", "byte", "Integer", "Long", "integer" ->
          throw new SyntaxMistake(bracket.start(), message, "write trunc(x); " + DIVISION);
      case "double", "float", "Double", "Float", "decimal" ->
          throw new SyntaxMistake(bracket.start(), message, "remove it: / is exact");
      default -> {}
    }
  }
}
