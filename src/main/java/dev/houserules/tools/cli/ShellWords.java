package dev.houserules.tools.cli;

import java.util.ArrayList;
import java.util.List;

/** Splits a half-typed line as a shell would. */
final class ShellWords {
  private ShellWords() {}

  /** The last word is the one being typed, and is empty after a space. */
  static List<String> of(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    char quote = 0;
    for (int i = 0; i < line.length(); i++) {
      char next = line.charAt(i);
      if (next == '\\' && quote == 0 && i + 1 < line.length()) {
        word.append(line.charAt(++i));
      } else if ((next == '"' || next == '\'') && (quote == 0 || quote == next)) {
        quote = quote == 0 ? next : 0;
      } else if (quote != 0 || !Character.isWhitespace(next)) {
        word.append(next);
      } else if (!word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
      }
    }
    words.add(word.toString());
    return words;
  }
}
