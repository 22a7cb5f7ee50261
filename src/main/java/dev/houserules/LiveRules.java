package dev.houserules;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.ProblemText;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CallSampler;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.ConfigMap;
import dev.houserules.internal.sets.config.ConfigSource;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.CallRecorder;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.sets.live.FallbackLog;
import dev.houserules.internal.sets.live.LibraryLog;
import dev.houserules.internal.sets.live.Reloader;
import dev.houserules.internal.sets.live.SetStatus;
import dev.houserules.internal.sets.live.SetsInUse;
import dev.houserules.internal.sets.load.SetLoader;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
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
  private final LiveBindings bindings = new LiveBindings();
  private final ReloadListeners listeners = new ReloadListeners();
  private final FallbackLog fallbacks =
      new FallbackLog(problem -> LibraryLog.say(Level.WARNING, ProblemText.render(problem)));
  private final InstantSource clock;
  final Reloader reloader;
  private volatile SetsInUse<RuleSet> sets;
  private volatile Reload lastReload;
  private @Nullable CallRecorder recorder;

  @SuppressWarnings("NullAway.Init") // The reloader's first reading fills the fields.
  LiveRules(ConfigSource source, InstantSource clock) {
    this.clock = clock;
    reloader = new Reloader(source, false, new GameServer());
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
    return RuleException.guard(() -> new LiveRules(source, InstantSource.system()));
  }

  /**
   * Implements an interface, as {@link RuleSet#bind} does, with whatever set is in use at each
   * call. From now on, a set that does not fit the interface is refused.
   *
   * @throws RuleException if it does not fit the set in use, the experiment's variant or an event's
   *     set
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
    return sets.forKey(Objects.requireNonNull(key, "key"));
  }

  /** Reads the config and the rules again. A refusal is returned and logged, never thrown. */
  public Reload reload() {
    return attempt(null);
  }

  /**
   * Reloads, with another set or release. The config is not changed: the choice holds until a
   * restart, or until the config names another set. It wins over an event's set too, and naming the
   * config's own set takes it back.
   */
  public Reload use(String set) {
    return attempt(Objects.requireNonNull(set, "set"));
  }

  /**
   * Carries out an in-game admin command, and returns plain text to show: {@code status}, {@code
   * reload}, {@code use SET} or {@code explain RULE NAME=VALUE...}. Any other words give the help.
   * It throws for nothing that was typed, and checks no permission: who may call it is the server's
   * business.
   *
   * <pre>{@code
   * if (player.isAdmin()) {
   *   player.tell(live.command("explain level_up_cost level=12"));
   * }
   * }</pre>
   *
   * @param words one by one, or as one line
   */
  public String command(String... words) {
    return new AdminCommand(this, sets, fallbacks, clock.instant()).run(words);
  }

  /** How many calls the config's {@code fallback} has answered since these rules were opened. */
  public long fallbackAnswers() {
    return fallbacks.answers();
  }

  /**
   * The outcome of the last attempt to read the files, the one at opening included. The start or
   * the end of an event is none, so a refusal stays here until the files are mended.
   */
  public Reload lastReload() {
    return lastReload;
  }

  /**
   * Tells a listener of every later swap and refusal, in order. Listeners run one at a time: on the
   * thread that calls {@link #reload} or {@link #use}, or on a background thread after a watched
   * edit and when an event starts or ends. Whatever one throws is logged. While one blocks, reloads
   * go on, and the last 64 are kept to be told when it returns.
   */
  public void onReload(Consumer<? super Reload> listener) {
    listeners.add(Objects.requireNonNull(listener, "listener"));
  }

  /**
   * Stops watching, recording and events. Sets and bindings go on answering, and no longer change.
   */
  @Override
  public void close() {
    synchronized (reloader) {
      reloader.close();
      if (recorder != null) {
        recorder.close();
      }
    }
  }

  private <T> T follow(Class<T> type) {
    synchronized (reloader) {
      T known = bindings.follower(type);
      if (known != null) {
        return known;
      }
      try {
        sets.main().implementation(type);
        LiveBindings.prepare(sets.all().toList(), Set.of(type), Refusal.Blame.CALL);
      } catch (Refusal refusal) {
        reloader.fallBack(refusal, set -> new RuleSet(set).implementation(type));
      }
      reloader.keep(true);
      return bindings.follow(type, sets.main());
    }
  }

  private Reload attempt(@Nullable String asked) {
    Reload outcome;
    synchronized (reloader) {
      reloader.reload(asked);
      outcome = lastReload;
    }
    listeners.tell();
    return outcome;
  }

  private final class GameServer implements Reloader.Host {
    @Override
    public Runnable prepare(SetStatus<CandidateSets> config, Function<Path, SetLoader> folders) {
      CandidateSets loaded = Objects.requireNonNull(config.lastGood());
      if (sets != null && loaded.equals(sets.loaded())) {
        return () -> LibraryLog.say(Level.ERROR, announce(false, config.problems()));
      }
      PublicBindingHost binder = new PublicBindingHost();
      SetsInUse<RuleSet> next =
          SetsInUse.of(
              loaded,
              (set, active) ->
                  new RuleSet(
                      set,
                      sampler(loaded.config()),
                      new Fallback(active.fallbacks(), fallbacks),
                      binder,
                      bindings::add));
      bindings.prepare(next.all().toList());
      return () -> {
        swap(next.at(clock.instant()));
        fallbacks.forgetPlaces();
        if (config.problems().isEmpty()) {
          Level level = loaded.warnings().isEmpty() ? Level.INFO : Level.WARNING;
          LibraryLog.say(level, announce(true, loaded.warnings()));
        } else {
          announce(false, config.problems());
        }
      };
    }

    @Override
    public boolean followEvents() {
      SetsInUse<RuleSet> next = sets.at(clock.instant());
      if (next.active().equals(sets.active())) {
        return false;
      }
      swap(next);
      Reload turn = new Reload(true, next.main(), next.active().events(), List.of());
      listeners.queue(turn);
      LibraryLog.say(Level.INFO, turn.toString());
      return true;
    }

    private void swap(SetsInUse<RuleSet> next) {
      sets = next;
      bindings.swap(next.main());
    }

    @Override
    public void afterWatching() {
      listeners.tellInBackground();
    }

    private String announce(boolean applied, List<Problem> problems) {
      lastReload =
          new Reload(applied, sets.main(), sets.active().events(), Diagnostic.of(problems));
      listeners.queue(lastReload);
      return lastReload.toString();
    }

    private @Nullable CallSampler sampler(@Nullable ServerConfig config) {
      if (config == null || config.recording() == null) {
        return null;
      }
      recorder = recorder == null ? new CallRecorder() : recorder;
      return recorder.tap(config.recording());
    }
  }
}
