package dev.houserules;

import dev.houserules.internal.config.Config;
import dev.houserules.internal.config.ConfigFile;
import dev.houserules.internal.config.ConfigMap;
import dev.houserules.internal.config.ConfigSource;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.live.LastGood;
import dev.houserules.internal.live.Log;
import dev.houserules.internal.live.Recorder;
import dev.houserules.internal.live.Reloader;
import dev.houserules.internal.live.Watcher;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.run.CompiledRules;
import dev.houserules.internal.run.Tap;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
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
  private record Sets(RuleSet main, RuleSet variant, Config.@Nullable Experiment experiment) {}

  /** A set that {@link #use} chose, which holds while the config names the same set as then. */
  private record Choice(String set, String configured) {}

  private final Object lock = new Object();
  private final Reloader reloader;
  private final @Nullable LastGood lastGood;
  private final LiveBindings bindings = new LiveBindings();
  private final List<Consumer<? super Reload>> listeners = new CopyOnWriteArrayList<>();
  private volatile Sets sets;
  private volatile Reload lastReload;
  private @Nullable Choice choice;
  private @Nullable Watcher watcher;
  private @Nullable Recorder recorder;

  /** The last good set of the run before, until this run's files have passed a reload. */
  private @Nullable LoadedSet rescue;

  private boolean closed;

  private LiveRules(ConfigSource source) {
    CompiledRules cache = new CompiledRules();
    reloader = new Reloader(source, cache);
    lastGood = source.file().map(LastGood::new).orElse(null);
    rescue = lastGood == null ? null : lastGood.read(cache).orElse(null);
    try {
      Reloader.Reading reading = reloader.read(config -> null);
      sets = prepare(reading);
      lastReload = accepted(reading);
    } catch (Refusal refusal) {
      sets = rescued(refusal);
      lastReload = new Reload(false, sets.main(), Diagnostic.of(refusal.problems()));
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
      live.updateWatcher();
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
    return known != null ? known : RuleException.guard(() -> follow(type));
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
    Sets now = sets;
    return now.experiment() != null && now.experiment().takes(key) ? now.variant() : now.main();
  }

  /** Reads the config and the rules again. A refusal is returned and logged, never thrown. */
  public Reload reload() {
    return attempt(null);
  }

  /**
   * Reloads, with another set or release. The config is not changed: the choice holds until a
   * restart, or until the config names another set.
   */
  public Reload use(String set) {
    return attempt(Objects.requireNonNull(set, "set"));
  }

  /** The outcome of the last attempt, the one at opening included. */
  public Reload lastReload() {
    return lastReload;
  }

  /** Tells a listener of every later swap and refusal, in order, on the thread that reloads. */
  public void onReload(Consumer<? super Reload> listener) {
    listeners.add(Objects.requireNonNull(listener, "listener"));
  }

  /** Stops watching and recording. Sets and bindings go on answering, and no longer change. */
  @Override
  public void close() {
    synchronized (lock) {
      closed = true;
      updateWatcher();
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
        // An edit that a binding refused before the restart looks good until the server binds.
        if (rescue == null || !fits(rescue, type)) {
          throw refusal;
        }
        swap(rescued(refusal));
        announce(new Reload(false, sets.main(), Diagnostic.of(refusal.problems())));
      }
      return bindings.follow(type, sets.main());
    }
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
        choice = set == null ? null : new Choice(set, reading.config().use().text());
        rescue = null;
        outcome = accepted(reading);
      } catch (Refusal refusal) {
        outcome = new Reload(false, sets.main(), Diagnostic.of(refusal.problems()));
        Log.say(Level.ERROR, outcome.toString());
      }
      updateWatcher();
      announce(outcome);
      return outcome;
    }
  }

  private @Nullable String chosen(Config config) {
    return choice != null && choice.configured().equals(config.use().text()) ? choice.set() : null;
  }

  private Sets prepare(Reloader.Reading reading) {
    RuleSet main = live(reading.sets().main(), reading.config());
    LoadedSet other = reading.sets().variant();
    RuleSet variant = other == null ? main : live(other, reading.config());
    bindings.prepare(other == null ? List.of(main) : List.of(main, variant));
    return new Sets(main, variant, reading.config().experiment());
  }

  private void swap(Sets next) {
    sets = next;
    bindings.swap(next.main());
  }

  private Reload accepted(Reloader.Reading reading) {
    if (lastGood != null) {
      lastGood.save(reading.sets().main());
    }
    Reload outcome = new Reload(true, sets.main(), Diagnostic.of(reading.sets().warnings()));
    Log.say(outcome.diagnostics().isEmpty() ? Level.INFO : Level.WARNING, outcome.toString());
    return outcome;
  }

  /** The last good set of the run before, for every key. Throws the refusal where there is none. */
  private Sets rescued(Refusal refusal) {
    if (rescue == null || lastGood == null) {
      throw refusal;
    }
    Log.say(
        Level.ERROR,
        "THE RULE FILES ARE REFUSED. The server runs on the last good "
            + rescue.name()
            + ", from "
            + lastGood.file()
            + ", with no experiment, until these are mended and reloaded:\n"
            + refusal.getMessage());
    lastGood.save(rescue);
    RuleSet set = live(rescue, reloader.config());
    return new Sets(set, set, null);
  }

  private RuleSet live(LoadedSet set, @Nullable Config config) {
    Tap tap = null;
    if (config != null && config.recording() != null) {
      recorder = recorder == null ? new Recorder() : recorder;
      tap = recorder.tap(config.recording());
    }
    return new RuleSet(set, tap, bindings::add);
  }

  private void announce(Reload outcome) {
    lastReload = outcome;
    for (Consumer<? super Reload> listener : listeners) {
      try {
        listener.accept(outcome);
      } catch (RuntimeException e) {
        Log.failure("a listener failed", e);
      }
    }
  }

  /** A config that has never been readable is watched, in case that is what it asks for. */
  private void updateWatcher() {
    Config config = reloader.config();
    boolean wanted = !closed && (config == null || config.watch());
    if (wanted && watcher == null) {
      watcher = new Watcher(reloader::look, reloader::differsFrom, this::reloadUnlessClosed);
    } else if (!wanted && watcher != null) {
      watcher.close();
      watcher = null;
    }
  }

  private void reloadUnlessClosed() {
    synchronized (lock) {
      if (!closed && reloader.differsFrom(reloader.look())) {
        attempt(null);
      }
    }
  }
}
