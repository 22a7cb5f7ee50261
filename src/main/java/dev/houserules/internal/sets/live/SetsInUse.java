package dev.houserules.internal.sets.live;

import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.load.LoadedSet;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A config's sets, in the form that a host answers from. Those of every event are made ahead, so
 * that nothing can fail when one starts.
 *
 * @param active what is in force
 * @param variant the main set again, where there is no experiment
 * @param forms a main set and a variant for each way that the events combine
 */
public record SetsInUse<S>(
    CandidateSets loaded, ActiveSets active, S main, S variant, Map<ActiveSets, List<S>> forms) {

  /** With no event on. The function is given a set, and all that are in force beside it. */
  public static <S> SetsInUse<S> of(
      CandidateSets loaded, BiFunction<LoadedSet, ActiveSets, S> form) {
    Map<ActiveSets, List<S>> forms = new LinkedHashMap<>();
    for (ActiveSets sets : loaded.byEvents().values()) {
      S main = form.apply(sets.main(), sets);
      forms.putIfAbsent(
          sets, List.of(main, sets.variant() == null ? main : form.apply(sets.variant(), sets)));
    }
    return of(loaded, loaded.usual(), forms);
  }

  private static <S> SetsInUse<S> of(
      CandidateSets loaded, ActiveSets active, Map<ActiveSets, List<S>> forms) {
    List<S> pair = Objects.requireNonNull(forms.get(active));
    return new SetsInUse<>(loaded, active, pair.get(0), pair.get(1), forms);
  }

  /** With the events that are on then. */
  public SetsInUse<S> at(Instant now) {
    return of(loaded, loaded.at(now), forms);
  }

  /** Every set that may come into use. */
  public Stream<S> all() {
    return forms.values().stream().flatMap(List::stream).distinct();
  }

  /** Present where some keys are on the variant. */
  public Optional<ServerConfig.Experiment> experiment() {
    return Optional.ofNullable(loaded.config())
        .map(ServerConfig::experiment)
        .filter(experiment -> active.variant() != null);
  }

  public S forKey(@Nullable String key) {
    ServerConfig config = loaded.config();
    ServerConfig.Experiment experiment = config == null ? null : config.experiment();
    return key != null && experiment != null && experiment.takes(key) ? variant : main;
  }
}
