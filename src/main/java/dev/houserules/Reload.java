package dev.houserules;

import dev.houserules.internal.sets.config.EventCalendar;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How an attempt to change the live rules came out. {@link #toString} is ready to show to the admin
 * who asked.
 *
 * <pre>{@code
 * Reload reload = live.reload();
 * console.print(reload.applied() ? "done" : reload.toString());
 * }</pre>
 */
public final class Reload {
  private final boolean applied;
  private final RuleSet set;
  private final List<String> events;
  private final List<Diagnostic> diagnostics;

  Reload(boolean applied, RuleSet set, List<String> events, List<Diagnostic> diagnostics) {
    this.applied = applied;
    this.set = set;
    this.events = events;
    this.diagnostics = List.copyOf(diagnostics);
  }

  /** False where the files were refused, and the earlier set is still in use. */
  public boolean applied() {
    return applied;
  }

  /** The set in use after the attempt. */
  public RuleSet set() {
    return set;
  }

  /** The names of the config's events that are on after the attempt, in the config's order. */
  public List<String> events() {
    return events;
  }

  /** Why it was refused; or, where it was applied, any warnings. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  @Override
  public String toString() {
    String using = set + (events.isEmpty() ? "." : ", with " + EventCalendar.phrase(events) + ".");
    String outcome = applied ? "Now using " + using : "Refused; still using the last good " + using;
    return outcome + diagnostics.stream().map(each -> "\n" + each).collect(Collectors.joining());
  }
}
