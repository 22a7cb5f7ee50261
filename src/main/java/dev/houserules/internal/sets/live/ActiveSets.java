package dev.houserules.internal.sets.live;

import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.load.LoadedSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a config answers from while some events are on, or none, with every param laid on.
 *
 * @param events the names of those that are in force
 * @param variant present where the config has an experiment
 * @param fallbacks to try in order: the config's fallback with those of the params that it has, and
 *     then as it is written, in case a param is the fault
 */
public record ActiveSets(
    List<String> events, LoadedSet main, @Nullable LoadedSet variant, List<LoadedSet> fallbacks) {
  @Override
  public String toString() {
    return main.name() + (events.isEmpty() ? "" : ", with " + EventCalendar.phrase(events));
  }
}
