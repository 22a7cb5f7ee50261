package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.config.ServerEvent;
import dev.houserules.internal.sets.load.GuaranteeTrial;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetCheck;
import dev.houserules.internal.sets.load.SetLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads a config's sets, and lays its params on them for each way that its events can combine. */
final class CandidateLoader {
  /** What results call the overlay of the config's params. */
  private static final String ORIGIN = "config";

  private record Layer(LoadedSet under, String origin, List<Entry> params) {}

  private final ServerConfig config;
  private final Function<Path, SetLoader> folders;
  private final Problems problems = new Problems();
  private final Set<Problem> told = new HashSet<>();
  private final Map<Layer, LoadedSet> layered = new HashMap<>();
  private final Map<LoadedSet, List<Problem>> tried = new HashMap<>();
  private boolean isOverruled;

  CandidateLoader(ServerConfig config, Function<Path, SetLoader> folders) {
    this.config = config;
    this.folders = folders;
  }

  CandidateSets load(@Nullable String instead) {
    if (instead != null) {
      folders.apply(config.rules()).requireExisting(instead);
    }
    isOverruled = instead != null;
    problems.addAll(config.warnings());
    ServerConfig.Experiment experiment = config.experiment();
    LoadedSet usual = instead == null ? written(config.use()) : written(instead, null);
    LoadedSet other = experiment == null ? null : written(experiment.variant());
    LoadedSet spare = config.fallback() == null ? null : written(config.fallback());
    Map<List<String>, ActiveSets> byEvents = new LinkedHashMap<>();
    for (List<ServerEvent> on : config.calendar().combinations()) {
      LoadedSet chosen = usual;
      for (ServerEvent event : on) {
        chosen = event.use() == null || isOverruled ? chosen : written(event.use());
      }
      LoadedSet main = configured(chosen, on, false);
      LoadedSet variant = configured(other, on, false);
      List<LoadedSet> fallbacks = fallbacks(spare, on);
      if (main != null) {
        List<String> names = EventCalendar.names(on);
        byEvents.put(names, new ActiveSets(names, main, variant, fallbacks));
      }
    }
    if (problems.hasErrors()) {
      throw new Refusal(Refusal.Blame.RULES, problems.sorted());
    }
    return new CandidateSets(config, byEvents, problems.sorted());
  }

  /**
   * Around a set that already has the config's params, as much as the files still allow: the
   * fallback if it loads, and those events that name no other set and fit this one.
   */
  CandidateSets around(LoadedSet set) {
    LoadedSet spare = config.fallback() == null ? null : written(config.fallback());
    LoadedSet sound = problems.hasErrors() ? null : spare;
    Map<List<String>, ActiveSets> byEvents = new LinkedHashMap<>();
    for (List<ServerEvent> on : config.calendar().combinations()) {
      LoadedSet main = set;
      List<ServerEvent> kept = new ArrayList<>();
      for (ServerEvent event : on) {
        LoadedSet next = event.use() == null ? during(main, List.of(event), false) : null;
        if (next != null) {
          main = next;
          kept.add(event);
        }
      }
      byEvents.put(
          EventCalendar.names(on),
          new ActiveSets(EventCalendar.names(kept), main, null, fallbacks(sound, kept)));
    }
    return new CandidateSets(config, byEvents, List.of());
  }

  private List<LoadedSet> fallbacks(@Nullable LoadedSet spare, List<ServerEvent> on) {
    return Stream.of(configured(spare, on, true), spare)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  private @Nullable LoadedSet written(Scalar name) {
    return written(name.text(), name.position());
  }

  /** The examples run before the config's params, which are meant to change their results. */
  private @Nullable LoadedSet written(String name, @Nullable SourcePosition namedAt) {
    try {
      SetLoader loader = folders.apply(config.rules());
      LoadedSet set = loader.load(name);
      report(SetCheck.failedExamples(loader, set), List.of());
      report(
          tried.computeIfAbsent(set, key -> GuaranteeTrial.of(set, GuaranteeTrial.ON_RELOAD)),
          List.of());
      report(set.warnings(), List.of());
      report(config.serverKeys().strayParams(param -> hasParam(set, param)), List.of());
      return set;
    } catch (Refusal refusal) {
      report(
          refusal.problems().stream()
              .map(
                  problem ->
                      problem.position() == null
                          ? Problem.error(namedAt, problem.message(), problem.fix())
                          : problem)
              .toList(),
          List.of());
      return null;
    }
  }

  /** A lenient set takes only the params that it has. */
  private @Nullable LoadedSet configured(
      @Nullable LoadedSet set, List<ServerEvent> on, boolean lenient) {
    return during(with(set, ORIGIN, config.params(), lenient, List.of()), on, lenient);
  }

  private @Nullable LoadedSet during(
      @Nullable LoadedSet under, List<ServerEvent> on, boolean lenient) {
    LoadedSet set = under;
    for (ServerEvent event : on) {
      boolean forAnotherSet = isOverruled && event.use() != null;
      set = with(set, event.origin(), event.params(), lenient || forAnotherSet, on);
    }

    return set;
  }

  private @Nullable LoadedSet with(
      @Nullable LoadedSet under,
      String origin,
      List<Entry> params,
      boolean lenient,
      List<ServerEvent> on) {
    if (under == null) {
      return null;
    }
    try {
      LoadedSet set =
          layered.computeIfAbsent(
              new Layer(under, origin, lenient ? known(under, params) : params),
              layer -> under.withParams(origin, layer.params()));
      report(set.warnings(), on);
      report(tried.computeIfAbsent(set, key -> GuaranteeTrial.ofParams(set, under)), on);
      return set;
    } catch (Refusal refusal) {
      report(refusal.problems(), on);
      return null;
    }
  }

  /** Each once, with the fewest events that bring it about. */
  private void report(List<Problem> found, List<ServerEvent> on) {
    String events = "during " + EventCalendar.phrase(EventCalendar.names(on));
    problems.addAll(
        found.stream()
            .filter(told::add)
            .map(problem -> on.size() < 2 ? problem : problem.during(events))
            .toList());
  }

  private static List<Entry> known(LoadedSet set, List<Entry> params) {
    List<Entry> known = new ArrayList<>();
    for (Entry entry : params) {
      if (entry.value() instanceof Mapping own) {
        Map<String, Entry> kept = new LinkedHashMap<>(own.entries());
        kept.keySet().removeIf(name -> !hasParam(set, List.of(entry.name(), name)));
        if (!kept.isEmpty()) {
          known.add(new Entry(entry.key(), new Mapping(kept, own.position())));
        }
      } else if (hasParam(set, List.of(entry.name()))) {
        known.add(entry);
      }
    }
    return known;
  }

  private static boolean hasParam(LoadedSet set, List<String> name) {
    if (name.size() == 1) {
      return set.text().shared().parts().get(name.get(0)) instanceof RulePart.ParamText;
    }
    RuleText rule = set.text().rules().get(name.get(0));
    return rule != null && rule.parts().get(name.get(1)) instanceof RulePart.ParamText;
  }
}
