package dev.houserules;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CallSampler;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.ConfigMap;
import dev.houserules.internal.sets.config.ConfigSource;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.CallRecorder;
import dev.houserules.internal.sets.live.FileWatcher;
import dev.houserules.internal.sets.live.LastGoodFile;
import dev.houserules.internal.sets.live.LibraryLog;
import dev.houserules.internal.sets.live.Reloader;
import dev.houserules.internal.sets.load.LoadedSet;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a running server, which can be reloaded and swapped. A change is read, checked,
 * tested and bound before any call sees it; a bad one is refused, and the rules in use stay.
 * Thread-safe, and calls take no lock.
 *
 * <pre>{@code
 * try (LiveRules live = LiveRules.open(Path.of("houserules.yaml"))) {
 *   Combat combat = live.bind(Combat.class); // follows every swap
 *   RuleSet forThisFight = live.current();   // never changes
 *   boolean done = live.reload().applied();
 * }
 * }</pre>
 */
public final class LiveRules implements AutoCloseable {
  /** The sets in use. With no experiment, the variant is the main set. */
  private record SetsInUse(
      RuleSet main, RuleSet variant, ServerConfig.@Nullable Experiment experiment) {}

  /** A set that {@link #use} chose, which holds while the config names the same set as then. */
  private record ChosenSet(String set, String configured) {}

  private final Object lock = new Object();
  private final Reloader reloader;
  private final @Nullable LastGoodFile lastGood;
  private final LiveBindings bindings = new LiveBindings();
  private final ReloadListeners listeners = new ReloadListeners();
  private volatile SetsInUse sets;
  private volatile Reload lastReload;
  private @Nullable ChosenSet choice;
  private @Nullable FileWatcher watcher;
  private @Nullable CallRecorder recorder;

  /** The last good sets of earlier runs, until this run's files have passed a reload. */
  private List<LoadedSet> rescues;

  private boolean watches;
  private boolean closed;

  private LiveRules(ConfigSource source) {
    CompiledRuleCache cache = new CompiledRuleCache();
    reloader = new Reloader(source, cache);
    lastGood = source.file().map(LastGoodFile::new).orElse(null);
    rescues = lastGood == null ? List.of() : lastGood.read(cache);
    try {
      Reloader.Reading reading = reloader.read(config -> null);
      sets = prepare(reading);
      lastReload = accepted(reading, false);
    } catch (Refusal refusal) {
      sets = rescued(rescues.stream().findFirst().orElseThrow(() -> refusal), refusal);
      lastReload = new Reload(false, sets.main(), Diagnostic.of(refusal.problems()));
      // A config that cannot be read is watched, in case that is what it asks for.
      ServerConfig config = reloader.config();
      watches = config == null || config.watch();
    }
  }

  /**
   * Opens the rules that a YAML, .properties or .ini file names; the file may hold the server's own
   * keys too. If the files are broken and an earlier run left a last good set beside the config,
   * that set is used, an error is logged, and {@link #lastReload} is not applied.
   *
   * @throws RuleException if there are no rules to start on
   */
  public static LiveRules open(Path config) {
    return start(new ConfigFile(config));
  }

  /**
   * Opens the rules that the keys under {@code houserules.} name. Paths are relative to the working
   * folder, no last good set is kept, and each reload reads the properties again.
   *
   * @throws RuleException if the config or the rules are wrong
   */
  public static LiveRules open(Properties config) {
    return start(new ConfigMap(config));
  }

  /**
   * As {@link #open(Properties)}. Keys may be nested or dotted. If none is under {@code
   * houserules}, all are taken as ours.
   *
   * @throws RuleException if the config or the rules are wrong
   */
  public static LiveRules open(Map<String, ?> config) {
    return start(new ConfigMap(config));
  }

  private static LiveRules start(ConfigSource source) {
    LiveRules live = RuleException.guard(() -> new LiveRules(source));
    synchronized (live.lock) {
      live.startWatcher();
    }
    return live;
  }

  /**
   * Implements an interface, as {@link RuleSet#bind} does, with whatever set is in use at each
   * call. From now on, a set that does not fit the interface is refused.
   *
   * @throws RuleException if it does not fit the set in use, or the experiment's variant
   */
  public <T> T bind(Class<T> type) {
    T known = bindings.follower(type);
    if (known != null) {
      return known;
    }
    T created = RuleException.guard(() -> follow(type));
    listeners.tell();
    return created;
  }

  /** The set in use. It never changes, so keep it for the length of a fight. */
  public RuleSet current() {
    return sets.main();
  }

  /**
   * The set for a player or an account: the experiment's variant for its share of keys, and else
   * {@link #current}. A key is on the same side on every node and after a restart.
   */
  public RuleSet forKey(String key) {
    Objects.requireNonNull(key, "key");
    SetsInUse now = sets;
    return now.experiment() != null && now.experiment().takes(key) ? now.variant() : now.main();
  }

  /** Reads the config and the rules again. A refusal is returned and logged, never thrown. */
  public Reload reload() {
    return told(attempt(null));
  }

  /**
   * Reloads, with another set or release. The config is not changed: the choice holds until a
   * restart, or until the config names another set.
   */
  public Reload use(String set) {
    return told(attempt(Objects.requireNonNull(set, "set")));
  }

  /** The outcome of the last attempt, the one at opening included. */
  public Reload lastReload() {
    return lastReload;
  }

  /** Tells a listener of every later swap and refusal, in order, on a thread that reloads. */
  public void onReload(Consumer<? super Reload> listener) {
    listeners.add(Objects.requireNonNull(listener, "listener"));
  }

  /** Stops watching and recording. Sets and bindings go on answering, and no longer change. */
  @Override
  public void close() {
    synchronized (lock) {
      closed = true;
      if (watcher != null) {
        watcher.close();
      }
      if (recorder != null) {
        recorder.close();
      }
    }
  }

  private <T> T follow(Class<T> type) {
    synchronized (lock) {
      T known = bindings.follower(type);
      if (known != null) {
        return known;
      }
      try {
        sets.main().implementation(type);
        sets.variant().implementation(type);
      } catch (Refusal refusal) {
        swap(thatFit(type, refusal));
        announce(new Reload(false, sets.main(), Diagnostic.of(refusal.problems())));
      }
      if (lastGood != null) {
        lastGood.save(sets.main().loaded(), true);
      }
      return bindings.follow(type, sets.main());
    }
  }

  /** An edit that a binding refused before a restart looks good until the server binds. */
  private SetsInUse thatFit(Class<?> type, Refusal refusal) {
    if (!rescues.isEmpty() && fits(sets.main().loaded(), type)) {
      LibraryLog.say(
          Level.ERROR,
          "THE EXPERIMENT IS OFF until its variant is mended:\n" + refusal.getMessage());
      return new SetsInUse(sets.main(), sets.main(), null);
    }
    return rescued(
        rescues.stream().filter(set -> fits(set, type)).findFirst().orElseThrow(() -> refusal),
        refusal);
  }

  private boolean fits(LoadedSet earlier, Class<?> type) {
    try {
      RuleSet set = new RuleSet(earlier);
      set.implementation(type);
      bindings.prepare(List.of(set));
      return true;
    } catch (Refusal neither) {
      return false;
    }
  }

  private Reload attempt(@Nullable String asked) {
    synchronized (lock) {
      Reload outcome;
      try {
        if (closed) {
          throw Refusal.ofCall("these live rules are closed", "open them again");
        }
        Reloader.Reading reading = reloader.read(config -> asked != null ? asked : chosen(config));
        swap(prepare(reading));
        String set = asked != null ? asked : chosen(reading.config());
        choice = set == null ? null : new ChosenSet(set, reading.config().use().text());
        rescues = List.of();
        outcome = accepted(reading, true);
      } catch (Refusal refusal) {
        outcome = new Reload(false, sets.main(), Diagnostic.of(refusal.problems()));
        LibraryLog.say(Level.ERROR, outcome.toString());
      }
      startWatcher();
      announce(outcome);
      return outcome;
    }
  }

  private @Nullable String chosen(ServerConfig config) {
    return choice != null && choice.configured().equals(config.use().text()) ? choice.set() : null;
  }

  private SetsInUse prepare(Reloader.Reading reading) {
    RuleSet main = live(reading.sets().main(), reading.config());
    LoadedSet other = reading.sets().variant();
    RuleSet variant = other == null ? main : live(other, reading.config());
    bindings.prepare(other == null ? List.of(main) : List.of(main, variant));
    return new SetsInUse(main, variant, reading.config().experiment());
  }

  private void swap(SetsInUse next) {
    sets = next;
    bindings.swap(next.main());
  }

  private Reload accepted(Reloader.Reading reading, boolean proven) {
    watches = reading.config().watch();
    if (lastGood != null) {
      lastGood.save(reading.sets().main(), proven);
    }
    Reload outcome = new Reload(true, sets.main(), Diagnostic.of(reading.sets().warnings()));
    LibraryLog.say(
        outcome.diagnostics().isEmpty() ? Level.INFO : Level.WARNING, outcome.toString());
    return outcome;
  }

  /** A last good set of an earlier run, for every key. */
  private SetsInUse rescued(LoadedSet earlier, Refusal refusal) {
    LibraryLog.say(
        Level.ERROR,
        "THE RULE FILES ARE REFUSED. The server runs on the last good "
            + earlier.name()
            + ", with no experiment, until these are mended and reloaded:\n"
            + refusal.getMessage());
    RuleSet set = live(earlier, reloader.config());
    return new SetsInUse(set, set, null);
  }

  private RuleSet live(LoadedSet set, @Nullable ServerConfig config) {
    CallSampler tap = null;
    if (config != null && config.recording() != null) {
      recorder = recorder == null ? new CallRecorder() : recorder;
      tap = recorder.tap(config.recording());
    }
    return new RuleSet(set, tap, bindings::add);
  }

  private void announce(Reload outcome) {
    lastReload = outcome;
    listeners.queue(outcome);
  }

  private Reload told(Reload outcome) {
    listeners.tell();
    return outcome;
  }

  /**
   * Once started it goes on until the end: a config cut short may lack the line that asks for it.
   */
  private void startWatcher() {
    if (watches && watcher == null && !closed) {
      watcher = new FileWatcher(reloader::look, reloader::differsFrom, this::reloadIfWatching);
    }
  }

  private void reloadIfWatching() {
    synchronized (lock) {
      if (!closed
          && (watches || reloader.asksForWatching())
          && reloader.differsFrom(reloader.look())) {
        attempt(null);
      }
    }
    listeners.tell();
  }
}
