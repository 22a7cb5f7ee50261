package dev.houserules.internal.front.syntax;

import java.util.List;
import java.util.stream.IntStream;

/**
 * {@code parent()}, and the name of the step that it stands for. What {@code share} replaced is the
 * step {@code parent(share)}, and what that one replaced is {@code parent(parent(share))}. No
 * formula can spell such a name. Releases store them and fingerprints hash them.
 */
public final class ParentCall {
  public static final String NAME = "parent";

  private static final String OPENING = NAME + "(";

  private ParentCall() {}

  public static boolean isIn(String formula) {
    if (!formula.contains(NAME)) {
      return false;
    }
    List<FormulaToken> tokens = FormulaLexer.tokens(formula);
    return IntStream.range(1, tokens.size())
        .anyMatch(i -> tokens.get(i - 1).isWord(NAME) && tokens.get(i).is("("));
  }

  /** The step that {@code parent()} stands for within this one. */
  public static String target(String step) {
    return OPENING + step + ")";
  }

  /** How many times a step of this name has been replaced; 0 for one that is in force. */
  public static int depth(String step) {
    int depth = 0;
    while (step.startsWith(OPENING, depth * OPENING.length())
        && step.charAt(step.length() - 1 - depth) == ')') {
      depth++;
    }
    return depth;
  }

  /** The name that a step had in its own file. */
  public static String writtenName(String step) {
    int depth = depth(step);
    return step.substring(depth * OPENING.length(), step.length() - depth);
  }
}
