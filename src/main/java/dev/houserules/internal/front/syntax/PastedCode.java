package dev.houserules.internal.front.syntax;

import dev.houserules.internal.front.syntax.FormulaToken.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Refuses the punctuation of other tools: placeholders, semicolons, methods, objects and casts. */
record PastedCode(FormulaText formula) {
  private static final int MOST_DOTS = 3;
  private static final Set<String> KEYWORDS =
      Set.of("new", "import", "def", "return", "var", "throw");

  /** Makes one name of {@code Math.floor} or {@code ARRONDI.INF}, for the checker to advise on. */
  static List<FormulaToken> withDottedNames(List<FormulaToken> tokens) {
    List<FormulaToken> joined = new ArrayList<>();
    int next = 0;
    while (next < tokens.size()) {
      FormulaToken first = tokens.get(next++);
      FormulaToken longest = first;
      String name = first.text();
      int limit = Math.min(tokens.size() - 1, next + 2 * MOST_DOTS);
      for (int dot = next; dot < limit && tokens.get(dot).is("."); dot += 2) {
        name = name.concat("." + tokens.get(dot + 1).text());
        if (first.kind() == TokenKind.NAME
            && (PastedAdvice.knows(name) || name.matches("[Mm]ath\\.\\w+"))) {
          longest =
              new FormulaToken(TokenKind.NAME, name, first.start(), tokens.get(dot + 1).end());
          next = dot + 2;
        }
      }
      joined.add(longest);
    }
    return joined;
  }

  void refuse() {
    refusePlaceholders();
    refuseSpreadsheet();
    if (formula.at(0).isWord("return") && formula.isOperand(1)) {
      int end = formula.size() - (formula.at(formula.size() - 1).is(";") ? 1 : 0);
      throw new SyntaxMistake(
          formula.at(0).start(),
          "a formula does not start with 'return'",
          rewritten(formula.between(1, end), true));
    }
    for (int i = 0; i < formula.size(); i++) {
      FormulaToken token = formula.at(i);
      FormulaToken after = formula.at(i + 1);
      if (token.is(".") && after.kind() == TokenKind.NAME && isMethod(i)) {
        throw SyntaxMistake.notArithmetic(token.start(), "'." + after.text() + "'");
      }
      if (token.kind() == TokenKind.NAME
          && KEYWORDS.contains(token.text())
          && formula.isOperand(i + 1)) {
        throw SyntaxMistake.notArithmetic(
            token.start(), "'" + token.text() + " " + after.text() + "'");
      }
      if (formula.isCast(i)) {
        String cast = "(" + after.text() + ")";
        throw new SyntaxMistake(
            token.start(),
            "'" + cast + "' is a cast",
            new PastedAdvice(formula).forPrefix(cast, i, i + 3).orElseThrow());
      }
    }
  }

  /** Only where a value should start, since {@code a %b% c} is two remainders. */
  private void refusePlaceholders() {
    StringBuilder plain = new StringBuilder();
    Matcher first = null;
    int copied = 0;
    for (int i = 0; i < formula.size(); i++) {
      FormulaToken token = formula.at(i);
      boolean follows =
          formula.endsValue(i - 1) || (copied > 0 && formula.at(i - 1).end() == copied);
      boolean marked = token.is("%") || token.is("{") || token.is("<");
      Matcher found =
          (token.is("$") || (marked && !follows)) && token.start() >= copied && !isInsideName(i)
              ? placeholder(token)
              : null;
      if (found != null) {
        plain.append(formula.text(), copied, found.start()).append(found.group(1));
        copied = found.end();
        first = first == null ? found : first;
      }
    }
    if (first != null) {
      throw new SyntaxMistake(
          first.start(),
          "a formula names a value with no sign around it, unlike '" + first.group() + "'",
          rewritten(plain + formula.text().substring(copied), formula.text().contains("$")));
    }
  }

  /** As the second sign of the cell $A$1 is. */
  private boolean isInsideName(int index) {
    return formula.at(index - 1).kind() == TokenKind.NAME
        && formula.at(index - 1).touches(formula.at(index));
  }

  private @Nullable Matcher placeholder(FormulaToken start) {
    return OtherSpelling.ALL.stream()
        .filter(OtherSpelling::isPlaceholder)
        .flatMap(row -> row.names().stream())
        .map(form -> Pattern.quote(form).replace("name", "\\E([\\p{L}_][\\p{L}\\d_]*+)(?!\\$)\\Q"))
        .map(form -> Pattern.compile(form).matcher(formula.text()))
        .filter(match -> match.region(start.start(), formula.text().length()).lookingAt())
        .findFirst()
        .orElse(null);
  }

  /** Where semicolons part the arguments, a comma between digits is a decimal one. */
  private void refuseSpreadsheet() {
    FormulaToken semicolon = null;
    int depth = 0;
    for (int i = 0; i < formula.size() && semicolon == null; i++) {
      FormulaToken token = formula.at(i);
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      semicolon = token.is(";") && depth > 0 && formula.endsValue(i - 1) ? token : null;
    }
    boolean equals = formula.at(0).is("=") && formula.size() > 1;
    if (semicolon != null) {
      String plain = formula.between(equals ? 1 : 0, formula.size());
      throw new SyntaxMistake(
          semicolon.start(),
          "arguments are separated by commas, and a decimal has a point",
          rewritten(plain.replaceAll("(?<=\\d),(?=\\d)", ".").replaceAll(" ?; ?", ", "), false));
    }
    if (equals) {
      throw new SyntaxMistake(
          formula.at(0).start(),
          "a formula does not start with '='",
          rewritten(formula.between(1, formula.size()), false));
    }
  }

  private static String rewritten(String plain, boolean fromCode) {
    FormulaText text = FormulaText.of(plain);
    List<String> parts = new ArrayList<>(List.of("write " + text.between(0, text.size())));
    parts.addAll(new PastedAdvice(text).operatorNotes(fromCode));
    parts.remove(PastedAdvice.DIVISION);
    return String.join("; ", parts);
  }

  /** Whether the names from that dot on end in a call. Others may be results or columns. */
  private boolean isMethod(int dot) {
    int next = dot;
    while (formula.at(next).is(".") && formula.at(next + 1).kind() == TokenKind.NAME) {
      next += 2;
    }
    return formula.at(next).is("(");
  }
}
