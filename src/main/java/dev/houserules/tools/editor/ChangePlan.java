package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.GuaranteeTrial;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetCheck;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.json.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some files about to be written: whether that is safe, and what players will get from it. */
final class ChangePlan {
  private final EditedFolder folder;
  private final SavedRules rules;
  private final List<FileChange> changes;
  private final SetLoader after;
  private final List<Problem> blocking = new ArrayList<>();
  private final List<Problem> remaining = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();
  private final List<String> touched;
  private final StoredFile configBefore;
  private final @Nullable CandidateSets inUse;
  private final @Nullable CandidateSets next;

  ChangePlan(EditedFolder folder, List<FileChange> changes) {
    this.folder = folder;
    this.changes = changes;
    rules = folder.rules();
    Map<String, String> texts = new HashMap<>();
    changes.stream()
        .filter(change -> !change.isConfig())
        .forEach(change -> texts.put(change.after().name(), change.after().text()));
    after = rules.with(texts);
    touched = setsReading(texts.keySet());
    // A set that is already broken may be saved half mended. A good one may not be broken.
    for (String set : touched) {
      List<Problem> found = findings(after, set);
      List<Problem> earlier = found.isEmpty() ? found : findings(rules.loader(), set);
      note(found, earlier, earlier.stream().noneMatch(Problem::isError));
    }
    configBefore = folder.storedConfig();
    StoredFile configAfter =
        changes.stream()
            .filter(FileChange::isConfig)
            .map(FileChange::after)
            .findFirst()
            .orElse(configBefore);
    List<Problem> earlier = new ArrayList<>();
    List<Problem> found = new ArrayList<>();
    inUse = configured(configBefore, rules.loader(), earlier);
    next = configured(configAfter, after, found);
    note(found, earlier, inUse != null || texts.isEmpty());
  }

  private void note(List<Problem> found, List<Problem> earlier, boolean wasGood) {
    for (Problem problem : found) {
      if (problem.isError()) {
        (wasGood ? blocking : remaining).add(problem);
      } else if (earlier.stream().noneMatch(old -> old.message().equals(problem.message()))) {
        warnings.add(problem);
      }
    }
  }

  /** The sets that hold one of these files, and those that extend them. */
  private List<String> setsReading(Set<String> files) {
    List<String> owners = rules.setsHolding(files);
    return owners.isEmpty()
        ? owners
        : rules.sets().stream()
            .filter(
                set ->
                    owners.contains(set)
                        || rules
                            .loader()
                            .tryLoad(set)
                            .filter(saved -> !Collections.disjoint(saved.text().lineage(), owners))
                            .isPresent())
            .toList();
  }

  /** What a server would say of the set as it loads it. */
  private static List<Problem> findings(SetLoader loader, String name) {
    try {
      LoadedSet set = loader.load(name);
      return Stream.concat(
              SetCheck.failedExamples(loader, set).stream(),
              GuaranteeTrial.of(set, GuaranteeTrial.ON_RELOAD).stream())
          .toList();
    } catch (Refusal broken) {
      return broken.problems();
    }
  }

  private @Nullable CandidateSets configured(
      StoredFile config, SetLoader loader, List<Problem> found) {
    try {
      CandidateSets sets =
          config.exists() ? CandidateSets.load(folder.read(config), null, loader) : null;
      found.addAll(sets == null ? List.of() : sets.warnings());
      return sets;
    } catch (Refusal refusal) {
      found.addAll(refusal.problems());
      return null;
    }
  }

  /** Stands for all that the admin was shown, so that nothing else is written. */
  String digest() {
    // What players get also depends on files that are not written.
    Stream<String> meanings =
        Stream.of(inUse, next)
            .flatMap(Stream::ofNullable)
            .flatMap(sets -> sets.byEvents().values().stream())
            .flatMap(
                on -> Stream.concat(Stream.of(on.main(), on.variant()), on.fallbacks().stream()))
            .flatMap(Stream::ofNullable)
            .map(LoadedSet::fingerprint);
    Stream<String> texts =
        changes.stream()
            .flatMap(change -> Stream.of(change.before().hash(), change.after().hash()));
    return Sha256.hex(
        Stream.concat(texts, meanings).collect(Collectors.joining("", configBefore.hash(), "")));
  }

  void requireSafe() {
    if (!blocking.isEmpty()) {
      throw new Refusal(Refusal.Blame.RULES, blocking.stream().distinct().toList());
    }
  }

  JsonObject json(String language, Instant now) {
    TimeBudget budget = new TimeBudget(Duration.ofSeconds(2), () -> true);
    List<JsonObject> sets = new ArrayList<>();
    for (String set : touched) {
      LoadedSet earlier = rules.loader().tryLoad(set).orElse(null);
      LoadedSet later = after.tryLoad(set).orElse(null);
      if (earlier != null && later != null) {
        sets.add(
            new JsonObject()
                .with("set", set)
                .with("changes", new RuleReach(earlier, later, language).json(budget)));
      }
    }
    ServerConfig config = next == null ? null : next.config();
    return new JsonObject()
        .with("digest", digest())
        .with("blocking", rules.json(blocking))
        .with("remaining", rules.json(remaining))
        .with("warnings", rules.json(warnings))
        .with("files", changes.stream().map(ChangePlan::json).toList())
        .with("sets", sets)
        .withAny("use", config == null ? null : config.use().text())
        .with("variables", folder.variables(configBefore))
        .with("watched", config != null && config.watch())
        .with(
            "audiences",
            next == null ? List.of() : new PlayerEffects(inUse, next, language, budget).json(now));
  }

  private static JsonObject json(FileChange change) {
    return new JsonObject()
        .with("file", change.before().name())
        .with("changes", LineChanges.json(change.before().text(), change.after().text()));
  }
}
