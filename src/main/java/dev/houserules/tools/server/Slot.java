package dev.houserules.tools.server;

import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Refusal;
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
record Slot<T>(@Nullable T lastGood, List<Problem> problems) {
  static <T> Slot<T> empty() {
    return new Slot<>(null, List.of());
  }

  /** Keeps the last good one where that is still current, or where the new one is refused. */
  Slot<T> renewed(Predicate<T> isCurrent, Supplier<T> load) {
    try {
      return new Slot<>(
          lastGood != null && isCurrent.test(lastGood) ? lastGood : load.get(), List.of());
    } catch (Refusal refusal) {
      return new Slot<>(lastGood, refusal.problems().stream().filter(Problem::isError).toList());
    }
  }
}
