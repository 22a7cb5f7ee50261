package dev.houserules;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.ProblemText;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A mistake or a warning, with its place and its fix. {@link #toString} is ready to log. */
public final class Diagnostic implements Serializable {
  private static final long serialVersionUID = 1;

  private final boolean error;
  private final @Nullable String file;
  private final int line;
  private final int column;
  private final String message;
  private final String fix;
  private final String text;

  private Diagnostic(Problem problem) {
    SourcePosition position = problem.position();
    error = problem.isError();
    file = position == null ? null : position.file().name();
    line = position == null ? 0 : position.line();
    column = position == null ? 0 : position.column();
    message = problem.message();
    fix = problem.fix();
    text = ProblemText.render(problem);
  }

  static List<Diagnostic> of(List<Problem> problems) {
    return problems.stream().map(Diagnostic::new).toList();
  }

  /** False for a warning. */
  public boolean isError() {
    return error;
  }

  /** Empty where the mistake is in a call or a binding, and not in a file. */
  public Optional<String> file() {
    return Optional.ofNullable(file);
  }

  /** From 1, or 0 where there is no file. */
  public int line() {
    return line;
  }

  /** From 1, or 0 where there is no file. */
  public int column() {
    return column;
  }

  /** What is wrong. */
  public String message() {
    return message;
  }

  /** What to do about it. */
  public String fix() {
    return fix;
  }

  /** {@code FILE:LINE:COLUMN: error: message}, then the source line with a caret, then the fix. */
  @Override
  public String toString() {
    return text;
  }
}
