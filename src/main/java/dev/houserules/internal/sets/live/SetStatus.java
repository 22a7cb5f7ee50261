package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is in use under one name, or for a config.
 *
 * @param lastGood absent where it has never loaded
 * @param problems why its files, as they are now, were refused; empty where they were not
 */
public record SetStatus<T>(@Nullable T lastGood, List<Problem> problems) {
  public static <T> SetStatus<T> empty() {
    return new SetStatus<>(null, List.of());
  }

  public static <T> SetStatus<T> ofErrors(@Nullable T lastGood, List<Problem> problems) {
    return new SetStatus<>(lastGood, problems.stream().filter(Problem::isError).toList());
  }
}
