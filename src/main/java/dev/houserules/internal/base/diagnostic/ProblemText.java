package dev.houserules.internal.base.diagnostic;

import java.util.List;
import java.util.stream.Collectors;

/** Turns a problem into text: its place, the source line with a caret, and the fix. */
public final class ProblemText {
  private static final int WIDEST = 120;

  private ProblemText() {}

  public static String plain(List<Problem> problems) {
    return problems.stream().map(each -> render(each, false)).collect(Collectors.joining("\n\n"));
  }

  public static String render(Problem problem, boolean colour) {
    String tint = problem.isError() ? "1;31" : "1;33";
    SourcePosition at = problem.position();
    StringBuilder text = new StringBuilder();
    if (at != null) {
      text.append(paint(at + ":", "1", colour)).append(' ');
    }
    text.append(paint(problem.isError() ? "error:" : "warning:", tint, colour));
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
      text.append(" ".repeat(before.length() + caret - from)).append(paint("^", tint, colour));
    }
    text.append("\n  ").append(paint("fix:", "1;32", colour));
    return text.append(' ').append(printable(problem.fix())).toString();
  }

  private static String paint(String text, String code, boolean colour) {
    return colour ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
  }

  /** Keeps a file's control characters off the terminal, and the caret in line. */
  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }
}
