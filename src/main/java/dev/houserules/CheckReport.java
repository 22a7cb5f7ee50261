package dev.houserules;

import dev.houserules.internal.sets.load.ExampleRun;
import dev.houserules.internal.sets.load.FolderCheck;
import dev.houserules.internal.sets.load.SetCheck;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@code houserules check} finds: every mistake and warning, and how each set's examples came
 * out.
 *
 * <pre>{@code
 * CheckReport report = book.check();
 * if (!report.ok()) {
 *   report.diagnostics().forEach(System.err::println);
 * }
 * }</pre>
 */
public final class CheckReport {
  /** How one set came out. */
  public static final class CheckedSet {
    private final SetCheck check;

    private CheckedSet(SetCheck check) {
      this.check = check;
    }

    /** The set's name. */
    public String name() {
      return check.set();
    }

    /** Whether it has no error, in its files or its examples. */
    public boolean ok() {
      return check.passed();
    }

    /** How many rules it has; empty where it does not load, and no example ran. */
    public Optional<Integer> ruleCount() {
      return check.loaded().map(set -> set.rules().size());
    }

    /** How many examples gave what they expect. */
    public int examplesPassed() {
      return check.examples(ExampleRun.Verdict.PASSED).size();
    }

    /** How many of its own examples did not. Each is an error. */
    public int examplesFailed() {
      return check.examples(ExampleRun.Verdict.FAILED).size();
    }

    /** The inherited examples to which it gives another result. They are no error. */
    public List<ChangedExample> examplesChanged() {
      return check.examples(ExampleRun.Verdict.CHANGED).stream().map(ChangedExample::new).toList();
    }

    @Override
    public String toString() {
      return name() + (ok() ? " ok" : " FAILED");
    }
  }

  /** A parent's example, to which an overlay gives another result. */
  public static final class ChangedExample {
    private final ExampleRun run;

    private ChangedExample(ExampleRun run) {
      this.run = run;
    }

    /** The rule's name. */
    public String rule() {
      return run.rule().checked().name();
    }

    /** Its inputs, as {@code houserules eval} takes them. */
    public String given() {
      return run.given();
    }

    /** What the parent expects. */
    public String was() {
      return run.expected();
    }

    /** What the overlay gives, or its error. */
    public String now() {
      return run.actual();
    }

    @Override
    public String toString() {
      return rule() + " " + given() + ": " + was() + " -> " + now();
    }
  }

  private final List<CheckedSet> sets;
  private final List<Diagnostic> diagnostics;

  CheckReport(FolderCheck check) {
    sets = check.sets().stream().map(CheckedSet::new).toList();
    diagnostics = Diagnostic.of(check.problems());
  }

  /** Whether there is no error. There may be warnings. */
  public boolean ok() {
    return diagnostics.stream().noneMatch(Diagnostic::isError);
  }

  /** The sets that were checked. */
  public List<CheckedSet> sets() {
    return sets;
  }

  /** Every error and warning, each once, in the order of the files. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** A line for each set, then every diagnostic: ready to log. */
  @Override
  public String toString() {
    return Stream.concat(sets.stream(), diagnostics.stream())
        .map(Object::toString)
        .collect(Collectors.joining("\n"));
  }
}
