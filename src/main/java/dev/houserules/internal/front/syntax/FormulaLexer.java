package dev.houserules.internal.front.syntax;

import dev.houserules.internal.front.syntax.FormulaToken.TokenKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a formula into tokens, and reads the signs of typeset mathematics as the plain ones. */
final class FormulaLexer {
  private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";
  private static final Pattern TOKEN =
      Pattern.compile(
          "[\\s\\p{Z}\\p{Cf}&&[^\\u2062\\u2064]]++"
              + "|(?<number>[¼-¾⅐-⅞]|(?:\\d++(?:_\\d++)*+(?:\\.(?!\\.)\\d*+(?:_\\d++)*+)?|\\.\\d++(?:_\\d++)*+)"
              + "(?:[eE][+−-]?\\d++)?)"
              + "|(?<name>[\\p{L}_][\\p{L}\\p{M}0-9_]*+)"
              + "|['\"‘’“„«](?<quoted>[^'\"’”“»]*+)['\"’”“»]"
              + "|(?<raised>[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]++)"
              + "|(?<symbol>\\.\\.\\.?|[=!]==|\\*\\*|\\+\\+|//|&&|\\|\\||[=!<>]=|=[<>]|<>|<<|>>>?|.)\\ufe0f?",
          Pattern.DOTALL);

  /** Each plain sign, and the typeset ones that stand for it. */
  private static final Map<String, String> TYPESET =
      Map.ofEntries(
          Map.entry("*", "×·⋅∗∙•✕✖⨯⨉＊\u2062"),
          Map.entry("/", "÷∕⁄➗／"),
          Map.entry("-", "−–—‐‑‒﹣➖－"),
          Map.entry("+", "➕＋"),
          Map.entry("^", "＾"),
          Map.entry("<", "＜"),
          Map.entry(">", "＞"),
          Map.entry("<=", "≤⩽≦"),
          Map.entry(">=", "≥⩾≧"),
          Map.entry("!=", "≠"),
          Map.entry("!", "¬"),
          Map.entry("&&", "∧"),
          Map.entry("||", "∨"),
          Map.entry("(", "（"),
          Map.entry(")", "）"),
          Map.entry(",", "，"),
          Map.entry("⌊", "⎣"),
          Map.entry("⌋", "⎦"),
          Map.entry("⌈", "⎡"),
          Map.entry("⌉", "⎤"),
          Map.entry("...", "…"));

  private FormulaLexer() {}

  /** Any character that is nothing else becomes a symbol, for the parser to refuse. */
  static List<FormulaToken> tokens(String text) {
    List<FormulaToken> tokens = new ArrayList<>();
    // A long formula repeats a few names and signs, which its tree then shares.
    Map<String, String> spellings = new HashMap<>();
    Matcher match = TOKEN.matcher(text);
    while (match.find()) {
      int start = match.start();
      int end = match.end();
      String typed = spellings.computeIfAbsent(match.group(), first -> first);
      if (match.start("number") >= 0) {
        tokens.add(new FormulaToken(TokenKind.NUMBER, typed, start, end));
      } else if (match.start("name") >= 0) {
        tokens.add(new FormulaToken(TokenKind.NAME, typed, start, end));
      } else if (match.start("quoted") >= 0) {
        tokens.add(new FormulaToken(TokenKind.QUOTED, match.group("quoted"), start, end));
      } else if (match.start("raised") >= 0) {
        tokens.add(new FormulaToken(TokenKind.EXPONENT, lowered(typed), start, end));
      } else if (match.start("symbol") >= 0) {
        tokens.add(new FormulaToken(TokenKind.SYMBOL, plain(typed), start, end));
      }
    }
    tokens.add(new FormulaToken(TokenKind.END, "", text.length(), text.length()));
    return tokens;
  }

  /** An emoji's selector may follow the sign. */
  private static String plain(String symbol) {
    if (symbol.charAt(0) < 0x80) {
      return symbol.equals("**") ? "^" : symbol;
    }
    return TYPESET.entrySet().stream()
        .filter(signs -> signs.getValue().indexOf(symbol.codePointAt(0)) >= 0)
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(symbol);
  }

  private static String lowered(String raised) {
    StringBuilder digits = new StringBuilder();
    raised.chars().forEach(c -> digits.append("0123456789-+".charAt(RAISED.indexOf(c))));
    return digits.toString();
  }
}
