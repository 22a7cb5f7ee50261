package dev.houserules.internal.front.syntax;

/** A word of a formula. A symbol's text is its plain spelling: {@code *} for {@code ×}. */
record FormulaToken(TokenKind kind, String text, int start, int end) {
  enum TokenKind {
    NUMBER,
    NAME,
    QUOTED,
    SYMBOL,
    /** Raised digits, as in {@code x²}. */
    EXPONENT,
    END
  }

  boolean is(String symbol) {
    return kind == TokenKind.SYMBOL && text.equals(symbol);
  }

  boolean isWord(String word) {
    return kind == TokenKind.NAME && text.equals(word);
  }

  boolean touches(FormulaToken next) {
    return end == next.start;
  }
}
