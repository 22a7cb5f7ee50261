package dev.houserules.internal.parse;

/** A word of a formula. A symbol's text is its plain spelling: {@code *} for {@code ×}. */
record Token(Kind kind, String text, int start, int end) {
  enum Kind {
    NUMBER,
    NAME,
    QUOTED,
    SYMBOL,
    /** Raised digits, as in {@code x²}. */
    EXPONENT,
    END
  }

  boolean is(String symbol) {
    return kind == Kind.SYMBOL && text.equals(symbol);
  }

  boolean isWord(String word) {
    return kind == Kind.NAME && text.equals(word);
  }

  boolean touches(Token next) {
    return end == next.start;
  }
}
