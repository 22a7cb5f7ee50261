package dev.houserules.internal.base.diagnostic;

import dev.houserules.internal.base.number.Limits;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects problems, each once, so that a stage can go on and report them all together. */
public final class Problems {
  private static final Comparator<Problem> READING_ORDER =
      Comparator.comparing(
          Problem::position,
          Comparator.nullsFirst(
              Comparator.comparing((SourcePosition at) -> at.file().name())
                  .thenComparingInt(SourcePosition::offset)));

  private final Set<Problem> found = new LinkedHashSet<>();
  private int errors;
  private int distinctErrors;

  public void error(@Nullable SourcePosition position, String message, String fix) {
    add(Problem.error(position, message, fix));
  }

  public void warning(@Nullable SourcePosition position, String message, String fix) {
    add(Problem.warning(position, message, fix));
  }

  /** Throws a Refusal at the last error worth listing: finding each one's fix takes time. */
  public void add(Problem problem) {
    if (problem.isError() || found.size() - distinctErrors < Limits.PROBLEMS) {
      keep(problem);
    }
    if (distinctErrors >= Limits.PROBLEMS && problem.isError()) {
      keep(
          Problem.error(
              problem.position(),
              "checking stops here, after " + Limits.PROBLEMS + " errors",
              "mend these, then check again"));
      throw new Refusal(Refusal.Blame.RULES, sorted());
    }
  }

  /** Takes in problems that were found elsewhere, however many. */
  public void addAll(Collection<Problem> problems) {
    problems.forEach(this::keep);
  }

  private void keep(Problem problem) {
    distinctErrors += found.add(problem) && problem.isError() ? 1 : 0;
    errors += problem.isError() ? 1 : 0;
  }

  /** Grows with each error reported, a repeated one too: compare it before and after a task. */
  public int errorsReported() {
    return errors;
  }

  public boolean hasErrors() {
    return errors > 0;
  }

  public List<Problem> sorted() {
    return found.stream().sorted(READING_ORDER).toList();
  }
}
