package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.CompiledRule;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The sets that a config asks for: read, checked, and their examples run.
 *
 * @param config absent where a last good set stands in for a config that cannot be read
 * @param byEvents by the names of the events that are on together, in the config's order
 */
public record CandidateSets(
    @Nullable ServerConfig config, Map<List<String>, ActiveSets> byEvents, List<Problem> warnings) {

  /**
   * Throws a Refusal with the mistakes of all the sets.
   *
   * @param instead a set to use in place of the config's, and of any event's
   */
  public static CandidateSets load(
      ServerConfig config, @Nullable String instead, CompiledRuleCache cache) {
    return load(config, instead, new SetLoader(RulesFolder.at(config.rules()), cache));
  }

  /** The same, from a loader of the config's folder. */
  public static CandidateSets load(
      ServerConfig config, @Nullable String instead, SetLoader loader) {
    return new CandidateLoader(config, folder -> loader).load(instead);
  }

  /** The rules that a call by name may reach. */
  Stream<CompiledRule> compiledRules() {
    return byEvents.values().stream()
        .flatMap(
            sets ->
                Stream.concat(Stream.of(sets.main(), sets.variant()), sets.fallbacks().stream()))
        .filter(Objects::nonNull)
        .flatMap(set -> set.rules().values().stream())
        .map(CallableRule::compiled);
  }

  /** While no event is on. */
  public ActiveSets usual() {
    return Objects.requireNonNull(byEvents.get(List.of()));
  }

  /** The set for most keys, while no event is on. */
  public LoadedSet main() {
    return usual().main();
  }

  public ActiveSets at(Instant now) {
    return config == null
        ? usual()
        : byEvents.getOrDefault(EventCalendar.names(config.calendar().at(now)), usual());
  }

  CandidateSets withoutExperiment() {
    Map<List<String>, ActiveSets> alone = new LinkedHashMap<>(byEvents);
    alone.replaceAll(
        (on, sets) -> new ActiveSets(sets.events(), sets.main(), null, sets.fallbacks()));
    return new CandidateSets(config, alone, List.of());
  }
}
