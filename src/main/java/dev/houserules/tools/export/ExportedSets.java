package dev.houserules.tools.export;

import dev.houserules.internal.backend.script.ScriptDialect;
import dev.houserules.internal.backend.script.ScriptWriter;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.ActiveSets;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetCheck;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.load.VersionCheck;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.tools.resources.JarResources;
import dev.houserules.tools.site.ScriptCalendar;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an export holds, in either language: its sets, and which of them answers when. */
public final class ExportedSets {
  private final SetLoader loader;
  private final @Nullable ServerConfig config;

  /** Each is a set and then its fallbacks. The first is the main set while no event is on. */
  private final List<List<LoadedSet>> chains = new ArrayList<>();

  /** The main set and the variant, by the positions of the events that are on. */
  private final Map<String, List<Integer>> sides = new LinkedHashMap<>();

  public ExportedSets(LoadedSet set, SetLoader loader) {
    this.loader = loader;
    config = null;
    add(new ActiveSets(List.of(), set, null, List.of()));
  }

  public ExportedSets(CandidateSets candidates, SetLoader loader) {
    this.loader = loader;
    config = candidates.config();
    candidates.byEvents().values().forEach(this::add);
  }

  private void add(ActiveSets active) {
    sides.put(
        times().key(active.events()),
        Stream.of(active.main(), Objects.requireNonNullElse(active.variant(), active.main()))
            .map(
                set ->
                    position(Stream.concat(Stream.of(set), active.fallbacks().stream()).toList()))
            .toList());
  }

  private int position(List<LoadedSet> chain) {
    if (!chain.isEmpty() && !chains.contains(chain)) {
      chains.add(chain);
      position(chain.subList(1, chain.size()));
    }
    return chains.indexOf(chain);
  }

  /** A set as it is written. Throws a Refusal where it fails its checks. */
  public static ExportedSets checked(String set, SetLoader loader) {
    SetCheck check = SetCheck.of(loader, set);
    if (!check.passed()) {
      throw new Refusal(
          Refusal.Blame.RULES, check.problems().stream().filter(Problem::isError).toList());
    }
    return new ExportedSets(loader.load(set), loader);
  }

  public LoadedSet main() {
    return sets().get(0);
  }

  List<LoadedSet> sets() {
    return chains.stream().map(chain -> chain.get(0)).toList();
  }

  /** The position of the set that answers a call which this one cannot. */
  @Nullable Integer fallback(int set) {
    List<LoadedSet> chain = chains.get(set);
    return chain.size() == 1 ? null : chains.indexOf(chain.subList(1, chain.size()));
  }

  /** Those that the time or a key can choose: not the fallbacks. */
  List<LoadedSet> chosen() {
    return sides.values().stream().flatMap(List::stream).distinct().map(sets()::get).toList();
  }

  /** The main set's release: the one that was named, or its last one if that means the same. */
  public @Nullable String release() {
    LoadedSet written = loader.load(main().name());
    return written.release().isPresent()
        ? written.name()
        : VersionCheck.of(loader, written)
            .map(VersionCheck::released)
            .filter(last -> last.fingerprint().equals(written.fingerprint()))
            .map(LoadedSet::name)
            .orElse(null);
  }

  List<String> header() {
    List<String> lines = new ArrayList<>();
    lines.add("Set: " + main().name());
    lines.add("Release: " + Objects.requireNonNullElse(release(), "none"));
    lines.add("Fingerprint: " + main().fingerprint());
    EventCalendar calendar = times().calendar();
    if (!calendar.events().isEmpty()) {
      String names = String.join(", ", EventCalendar.names(calendar.events()));
      lines.add("Events: " + names + " (" + calendar.zone() + ")");
    }
    ServerConfig.Experiment experiment = config == null ? null : config.experiment();
    if (experiment != null) {
      lines.add(
          "Experiment: %s, %s %% of keys on %s"
              .formatted(experiment.name(), experiment.percent(), experiment.variant().text()));
    }
    return lines;
  }

  Map<String, Object> schedule() {
    ServerConfig.Experiment experiment = config == null ? null : config.experiment();
    Map<String, Object> schedule = new LinkedHashMap<>();
    schedule.put("zone", times().zone());
    schedule.put("events", times().spans());
    schedule.put("experiment", experiment == null ? "" : experiment.name());
    schedule.put(
        "share",
        experiment == null ? 0 : experiment.percent().times(Num.fraction(1L << 32, 100)).ceil());
    schedule.put("sides", sides);
    return schedule;
  }

  private ScriptCalendar times() {
    return ScriptCalendar.of(config);
  }

  /** Of every rule that a set can reach. A meaning that sets share has the first one's lines. */
  String definitions(ScriptDialect dialect) {
    Map<String, String> definitions = new LinkedHashMap<>();
    for (LoadedSet set : sets()) {
      List<CheckedRule> rules =
          set.rules().values().stream().map(rule -> rule.definition().whole()).toList();
      for (CheckedRule rule : ScriptWriter.withCallees(rules)) {
        RuleDefinition text = set.rule(rule.name()).owner().definition();
        definitions.computeIfAbsent(
            rule.fingerprint(),
            key -> ScriptWriter.definition(rule, dialect, site -> place(text.position(site))));
      }
    }
    return String.join("\n", definitions.values());
  }

  private String place(SourcePosition position) {
    return loader.folder().pathOf(position.file()) + ":" + position.line();
  }

  /** The words of each fault. */
  static Map<Object, Object> messages() {
    Properties messages = new Properties();
    try {
      messages.load(new StringReader(JarResources.text(ExportedSets.class, "messages.properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new TreeMap<>(messages);
  }
}
