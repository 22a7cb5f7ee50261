package dev.houserules.internal.base.diagnostic;

import java.util.List;
import java.util.stream.Collectors;

/** Turns a problem into text: its place, the source line with a caret, and the fix. */
public final class ProblemText {
  private static final int WIDEST = 120;

  private ProblemText() {}

  public static String plain(List<Problem> problems) {
    return problems.stream().map(ProblemText::render).collect(Collectors.joining("\n\n"));
  }

  public static String render(Problem problem) {
    SourcePosition at = problem.position();
    StringBuilder text = new StringBuilder();
    if (at != null) {
      text.append(at).append(": ");
    }
    text.append(problem.isError() ? "error:" : "warning:");
    text.append(' ').append(printable(problem.message()));
    String line = at == null ? "" : at.sourceLine();
    if (at != null && !line.isBlank()) {
      int length = line.codePointCount(0, line.length());
      int caret = at.column() - 1;
      int from = length <= WIDEST ? 0 : Math.max(0, caret - WIDEST / 2);
      int to = Math.min(length, from + WIDEST);
      String before = from > 0 ? "..." : "";
      String number = Integer.toString(at.line());
      text.append("\n  ").append(number).append(" | ").append(before);
      text.append(
          printable(
              line.substring(line.offsetByCodePoints(0, from), line.offsetByCodePoints(0, to))));
      text.append(to < length ? "..." : "");
      text.append("\n  ").append(" ".repeat(number.length())).append(" | ");
      text.append(" ".repeat(before.length() + caret - from)).append('^');
    }
    return text.append("\n  fix: ").append(printable(problem.fix())).toString();
  }

  /** Keeps a file's control characters off the terminal, and the caret in line. */
  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }
}
