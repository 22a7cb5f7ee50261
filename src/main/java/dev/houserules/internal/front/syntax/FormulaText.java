package dev.houserules.internal.front.syntax;

import dev.houserules.internal.front.syntax.FormulaToken.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Cuts pieces out of a formula that need not parse, and fits pieces into it. Indexes are tokens'.
 */
record FormulaText(String text, List<FormulaToken> tokens) {
  private static final int CONDITION = -1;
  private static final int NO_OPERATOR = -2;
  private static final int SIGN = FormulaParser.LEVELS.size();
  private static final int POWER = SIGN + 1;
  private static final Set<String> OPENERS = Set.of("(", "[", "⌊", "⌈");
  private static final Set<String> CLOSERS = Set.of(")", "]", "⌋", "⌉");

  static FormulaText of(String text) {
    return new FormulaText(text, PastedCode.withDottedNames(FormulaLexer.tokens(text)));
  }

  /** Before the first token and past the last, this gives the end. */
  FormulaToken at(int index) {
    return tokens.get(index < 0 || index >= tokens.size() ? size() : index);
  }

  int size() {
    return tokens.size() - 1;
  }

  /** The tokens from the first index up to the second, as typed but on one line. */
  String between(int from, int to) {
    return from >= to
        ? ""
        : text.substring(at(from).start(), at(to - 1).end()).replaceAll("\\s+", " ");
  }

  /** The index after a token, or after the whole of the brackets that it opens. */
  int skip(int index) {
    int depth = 0;
    int next = index;
    do {
      String symbol = at(next).kind() == TokenKind.SYMBOL ? at(next).text() : "";
      depth += OPENERS.contains(symbol) ? 1 : CLOSERS.contains(symbol) ? -1 : 0;
      next++;
    } while (depth > 0 && next < size());
    return Math.min(next, size());
  }

  /** The index after the value that starts here, with its signs and its powers. */
  int skipValue(int index) {
    int next = index - 1;
    do {
      next++;
      while (at(next).is("-") || at(next).is("+") || at(next).is("√") || isCast(next)) {
        next = skip(next);
      }
      boolean named = at(next).kind() == TokenKind.NAME;
      next = skip(next);
      while (named && (at(next).is("(") || at(next).is("["))) {
        next = skip(next);
      }
      next += at(next).kind() == TokenKind.EXPONENT ? 1 : 0;
    } while (at(next).is("^"));
    return next;
  }

  /** What the bracket at this index holds, cut at its commas, with a spreadsheet's = made ==. */
  List<String> arguments(int bracket) {
    List<String> arguments = new ArrayList<>();
    int last = skip(bracket) - 1;
    int from = bracket + 1;
    String compared = "";
    for (int i = from; i <= last && last > bracket + 1; i = i == last ? i + 1 : skip(i)) {
      if (at(i).is("=")) {
        compared = between(from, i) + " == ";
        from = i + 1;
      } else if (at(i).is(",") || i == last) {
        arguments.add(compared + between(from, i));
        compared = "";
        from = i + 1;
      }
    }
    return arguments;
  }

  /** The piece, in brackets if it needs them to stand in place of these tokens. */
  String fitted(String piece, int from, int to) {
    FormulaText inner = of(piece);
    int loosest = Integer.MAX_VALUE;
    for (int i = 0; i < inner.size(); i = inner.skip(i)) {
      int level = inner.level(i);
      loosest = level == NO_OPERATOR ? loosest : Math.min(loosest, level);
    }
    int after = level(to);
    return loosest <= level(from - 1) || loosest < after || (loosest == POWER && after == POWER)
        ? "(" + piece + ")"
        : piece;
  }

  /** In floor(long), or (long) * 2, the word is an input's name. */
  boolean isCast(int index) {
    return at(index).is("(")
        && at(index + 2).is(")")
        && at(index - 1).kind() != TokenKind.NAME
        && at(index + 1).kind() == TokenKind.NAME
        && (isOperand(index + 3) || at(index + 3).is("(") || at(index + 3).is("-"))
        && PastedAdvice.knows("(" + at(index + 1).text() + ")");
  }

  boolean isOperand(int index) {
    return FormulaSlips.isOperand(at(index)) && FormulaParser.operator(at(index)).isEmpty();
  }

  /** Whether a value ends with this token. After no value, the word "or" is an input's name. */
  boolean endsValue(int index) {
    return mayEndValue(index)
        && (FormulaParser.operator(at(index)).isEmpty()
            || at(index).kind() != TokenKind.NAME
            || !mayEndValue(index - 1));
  }

  private boolean mayEndValue(int index) {
    FormulaToken token = at(index);
    return FormulaSlips.isOperand(token)
        || token.kind() == TokenKind.EXPONENT
        || CLOSERS.contains(token.text());
  }

  /** How tightly the operator at this index binds. */
  private int level(int index) {
    FormulaToken token = at(index);
    if (token.is("^") || token.is("√") || token.kind() == TokenKind.EXPONENT) {
      return POWER;
    }
    if (token.is("!") || ((token.is("-") || token.is("+")) && !endsValue(index - 1))) {
      return SIGN;
    }
    for (int level = 0; level < SIGN; level++) {
      if (FormulaParser.LEVELS.get(level).contains(FormulaParser.operator(token))) {
        return level;
      }
    }
    return token.is("?") ? CONDITION : NO_OPERATOR;
  }
}
