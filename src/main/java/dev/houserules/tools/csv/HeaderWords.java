package dev.houserules.tools.csv;

import dev.houserules.internal.base.diagnostic.NameMatching;
import java.util.List;
import java.util.regex.Pattern;

/** Tells whether a header says, in other words, what an input's name says. */
final class HeaderWords {
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}\\p{M}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})");
  private static final int SHORTEST_ABBREVIATION = 3;

  private HeaderWords() {}

  /** True where all the words of one are among the other's, in any order, in full or shortened. */
  static boolean suggest(String header, String input) {
    List<String> typed = words(header.replace("%", " percent "));
    List<String> named = words(input);
    return areAmong(named, typed) || areAmong(typed, named);
  }

  private static List<String> words(String text) {
    return BETWEEN_WORDS
        .splitAsStream(text)
        .map(NameMatching::folded)
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static boolean areAmong(List<String> words, List<String> others) {
    return !words.isEmpty()
        && words.stream()
            .allMatch(
                word ->
                    others.stream()
                        .anyMatch(
                            other ->
                                word.equals(other)
                                    || shortens(word, other)
                                    || shortens(other, word)));
  }

  /** The same first letter, and then some of the others in order: "pct" for "percent". */
  private static boolean shortens(String brief, String whole) {
    if (brief.length() < SHORTEST_ABBREVIATION || brief.charAt(0) != whole.charAt(0)) {
      return false;
    }
    int at = 0;
    for (int i = 1; i < brief.length() && at >= 0; i++) {
      at = whole.indexOf(brief.charAt(i), at + 1);
    }
    return at >= 0;
  }
}
