package dev.houserules.tools.server;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.MeteredThread;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.sets.live.FallbackLog;
import dev.houserules.internal.sets.live.SetStatus;
import dev.houserules.internal.sets.live.SetsInUse;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.site.SetAncestry;
import io.javalin.http.HttpStatus;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that the server answers from, as one reading of the files left it. */
final class ServedSnapshot {
  static final int RELEASES_KEPT = 32;
  static final int DELETED_SETS_KEPT = 100;

  private final SetLoader loader;
  private final SetStatus<SetsInUse<ServedSet>> config;
  private final List<Problem> folderProblems;

  /** Every set, the oldest first. It does not change once the snapshot is read. */
  private final Map<String, SetStatus<ServedSet>> slots = new LinkedHashMap<>();

  /** The releases that have been asked for, and any set that is newer than this reading. */
  private final Cache<String, SetStatus<ServedSet>> asked =
      Caffeine.newBuilder().maximumSize(RELEASES_KEPT).executor(Runnable::run).build();

  private ServedSnapshot(
      SetLoader loader, SetStatus<SetsInUse<ServedSet>> config, List<Problem> folderProblems) {
    this.loader = loader;
    this.config = config;
    this.folderProblems = folderProblems;
  }

  /** Reads the sets whose files have changed since the earlier shelf. With no folder, all stay. */
  static ServedSnapshot read(
      Supplier<SetLoader> folder,
      @Nullable Path file,
      SetStatus<CandidateSets> config,
      FallbackLog fallbacks,
      @Nullable ServedSnapshot earlier) {
    SetsInUse<ServedSet> served = earlier == null ? null : earlier.config.lastGood();
    List<Problem> refused = config.problems();
    SetLoader loader;
    try {
      loader = folder.get();
    } catch (Refusal noFolder) {
      if (earlier == null) {
        throw noFolder;
      }
      return earlier.with(SetStatus.ofErrors(served, refused), noFolder.problems());
    }
    RulesFolder files = loader.folder();
    boolean current = served != null && served.all().allMatch(set -> set.isCurrent(files));
    if (!current && config.lastGood() != null && refused.isEmpty()) {
      served =
          SetsInUse.of(
              config.lastGood(),
              (set, active) ->
                  new ServedSet(
                      SetAncestry.of(set, loader),
                      files,
                      file,
                      new Fallback(active.fallbacks(), fallbacks)));
    }
    ServedSnapshot shelf =
        new ServedSnapshot(loader, SetStatus.ofErrors(served, refused), List.of());
    if (earlier != null) {
      shelf.slots.putAll(earlier.slots);
      shelf.slots.values().removeIf(slot -> slot.lastGood() == null);
      List<String> deleted =
          shelf.slots.keySet().stream().filter(name -> !files.has(name)).toList();
      deleted
          .subList(0, Math.max(0, deleted.size() - DELETED_SETS_KEPT))
          .forEach(shelf.slots::remove);
      shelf.asked.putAll(earlier.asked.asMap());
    }
    Map<String, SetStatus<ServedSet>> asked = shelf.asked.asMap();
    asked.values().removeIf(slot -> slot.lastGood() == null);
    for (String name : files.setNames()) {
      shelf.slots.putIfAbsent(
          name, Objects.requireNonNullElse(asked.remove(name), SetStatus.empty()));
    }
    shelf.slots.replaceAll(shelf::renewed);
    asked.replaceAll(shelf::renewedInPassing);
    return shelf;
  }

  /** With the events that are on then; this same one where they have not changed. */
  ServedSnapshot at(Instant now) {
    return configured()
        .filter(sets -> !sets.loaded().at(now).equals(sets.active()))
        .map(sets -> with(new SetStatus<>(sets.at(now), config.problems()), folderProblems))
        .orElse(this);
  }

  private ServedSnapshot with(SetStatus<SetsInUse<ServedSet>> other, List<Problem> problems) {
    ServedSnapshot copy = new ServedSnapshot(loader, other, problems);
    copy.slots.putAll(slots);
    copy.asked.putAll(asked.asMap());
    return copy;
  }

  /** The set of that name; with none, the config's set for that key. */
  ServedSet choose(@Nullable String name, @Nullable String key) {
    if (name == null) {
      return configured()
          .orElseThrow(
              () ->
                  new HttpProblem(
                      HttpStatus.BAD_REQUEST,
                      "the request names no set, and the server has no config",
                      "give 'set', or start the server with --config"))
          .forKey(key);
    }
    SetStatus<ServedSet> slot =
        slot(name)
            .orElseThrow(
                () ->
                    new HttpProblem(
                        HttpStatus.NOT_FOUND,
                        "there is no set '" + name + "'",
                        loader.folder().suggest(name)));
    ServedSet set = slot.lastGood();
    if (set == null) {
      throw new HttpProblem(HttpStatus.SERVICE_UNAVAILABLE, slot.problems());
    }
    return set;
  }

  Optional<SetStatus<ServedSet>> slot(String typed) {
    String name = slots.containsKey(typed) ? typed : RulesFolder.normalised(typed);
    SetStatus<ServedSet> known =
        slots.containsKey(name) ? slots.get(name) : asked.getIfPresent(name);
    if (known != null || !loader.folder().has(name)) {
      return Optional.ofNullable(known);
    }
    // To read and check a whole set is costly work.
    MeteredThread.spend(CostlyWork.ALLOWANCE + 1);
    return Optional.of(asked.get(name, key -> renewedInPassing(name, SetStatus.empty())));
  }

  /** In order, without releases. */
  Map<String, SetStatus<ServedSet>> sets() {
    return new TreeMap<>(slots);
  }

  boolean isInFolder(String set) {
    return loader.folder().has(set);
  }

  List<String> releasesOf(String set) {
    return loader.folder().releasesOf(set);
  }

  SetStatus<SetsInUse<ServedSet>> config() {
    return config;
  }

  Optional<SetsInUse<ServedSet>> configured() {
    return Optional.ofNullable(config.lastGood());
  }

  boolean hasRules() {
    return configured().isPresent()
        || all().values().stream().anyMatch(slot -> slot.lastGood() != null);
  }

  /** Every mistake in the files as they are now. */
  List<Problem> problems() {
    return problems(Stream.concat(Stream.of(config), all().values().stream()).toList());
  }

  /** Each once, though a parent's mistake stops every set that extends it. */
  List<Problem> problems(List<? extends SetStatus<?>> of) {
    Map<String, Problem> problems = new LinkedHashMap<>();
    Stream.concat(folderProblems.stream(), of.stream().flatMap(slot -> slot.problems().stream()))
        .forEach(problem -> problems.putIfAbsent(problem.brief(), problem));
    return List.copyOf(problems.values());
  }

  /** The names of the sets that this reading replaced. */
  List<String> renewedSince(ServedSnapshot earlier) {
    Set<String> names = new TreeSet<>();
    Map<String, SetStatus<ServedSet>> before = earlier.all();
    all()
        .forEach(
            (name, slot) -> {
              if (!Objects.equals(
                  slot.lastGood(), before.getOrDefault(name, SetStatus.empty()).lastGood())) {
                names.add(name);
              }
            });
    configured()
        .filter(now -> !now.equals(earlier.config.lastGood()))
        .ifPresent(now -> names.add("the config's " + now.active()));
    return List.copyOf(names);
  }

  private Map<String, SetStatus<ServedSet>> all() {
    Map<String, SetStatus<ServedSet>> all = sets();
    all.putAll(asked.asMap());
    return all;
  }

  /** The loader would otherwise hold on to what the cache lets go. */
  private SetStatus<ServedSet> renewedInPassing(String name, SetStatus<ServedSet> slot) {
    try {
      return renewed(name, slot);
    } finally {
      loader.forget(name);
    }
  }

  /** A set that has gone may be on its way back, or may have been renamed: that is no mistake. */
  private SetStatus<ServedSet> renewed(String name, SetStatus<ServedSet> slot) {
    if (!loader.folder().has(name)) {
      return new SetStatus<>(
          slot.lastGood(),
          List.of(
              Problem.warning(
                  null,
                  name + " is no longer in the rules folder, and answers as it last was",
                  "put it back, or restart the server to drop it")));
    }
    ServedSet known = slot.lastGood();
    try {
      return new SetStatus<>(
          known != null && known.isCurrent(loader.folder())
              ? known
              : new ServedSet(SetAncestry.load(name, loader), loader.folder(), null, Fallback.NONE),
          List.of());
    } catch (Refusal refusal) {
      return SetStatus.ofErrors(known, refusal.problems());
    }
  }
}
