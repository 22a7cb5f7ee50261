package dev.houserules.tools.server;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What is known under one name.
 *
 * @param lastGood absent where it has never loaded
 * @param problems why its files, as they are now, were refused; empty where they were not
 */
record SetStatus<T>(@Nullable T lastGood, List<Problem> problems) {
  static <T> SetStatus<T> empty() {
    return new SetStatus<>(null, List.of());
  }

  /** Keeps the last good one where that is still current, or where the new one is refused. */
  SetStatus<T> renewed(Predicate<T> isCurrent, Supplier<T> load) {
    try {
      return new SetStatus<>(
          lastGood != null && isCurrent.test(lastGood) ? lastGood : load.get(), List.of());
    } catch (Refusal refusal) {
      return new SetStatus<>(
          lastGood, refusal.problems().stream().filter(Problem::isError).toList());
    }
  }
}
