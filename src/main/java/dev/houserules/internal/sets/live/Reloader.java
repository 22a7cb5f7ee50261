package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CompiledRule;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ConfigSource;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.load.UnsavedTexts;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps a host on the last good rules while their files change. Its monitor orders every swap. */
public final class Reloader implements AutoCloseable {
  private static final int ATTEMPTS = 3;

  /** A server that answers from the rules. */
  public interface Host {
    /**
     * Returns the step that puts a reading in use, which is dropped if a file changes meanwhile.
     * Throws a Refusal where new sets do not fit the host.
     *
     * @param folders opens a rules folder, which is then watched too
     */
    Runnable prepare(SetStatus<CandidateSets> config, Function<Path, SetLoader> folders);

    /** Puts in use the sets of the events that are on now, and says whether those have changed. */
    default boolean followEvents() {
      return false;
    }

    /** Follows each reload by the watcher, and each change of events, with no lock held. */
    default void afterWatching() {}
  }

  /** A set that was asked for, which holds while the config names the same set as then. */
  private record ChosenSet(String set, String configured) {}

  private final CompiledRuleCache cache = new CompiledRuleCache();
  private final FileWatcher watcher = new FileWatcher();
  private final @Nullable ConfigSource source;
  private final boolean stateless;
  private final Host host;
  private final @Nullable LastGoodFile lastGood;
  private @Nullable RepeatingTask ticker;
  private @Nullable RepeatingTask eventTimer;
  private @Nullable CandidateSets inUse;
  private volatile @Nullable ChosenSet choice;

  /** The last config that could be read, even if its rules could not. */
  private @Nullable ServerConfig config;

  /** The last good sets of earlier runs, until this run's files have passed a reload. */
  private List<LoadedSet> rescues;

  private boolean watches;
  private boolean closed;

  /**
   * Reads the files. Throws a Refusal where they are refused and no earlier run left a set.
   *
   * @param stateless to keep no last good file, and to watch whatever the config says
   */
  public Reloader(@Nullable ConfigSource source, boolean stateless, Host host) {
    this.source = source;
    this.stateless = stateless;
    this.host = host;
    lastGood =
        source == null || stateless ? null : source.file().map(LastGoodFile::new).orElse(null);
    rescues = lastGood == null ? List.of() : lastGood.read(cache);
    read(null, true);
    // A config that cannot be read is watched, in case that is what it asks for.
    watches = stateless || config == null || config.watch();
    startWatching();
  }

  /** Reads the files again, with a set to use in place of the config's, or null. */
  public synchronized void reload(@Nullable String asked) {
    if (closed) {
      refusing(Refusal.ofCall("these live rules are closed", "open them again"), false).run();
    } else {
      read(asked, false);
      startWatching();
    }
  }

  /** Does not wait for the watcher's next look, nor for the files to settle. */
  public synchronized void reloadIfChanged() {
    if (watcher.hasChanged()) {
      reload(null);
    }
  }

  /** Whether a set that was asked for stands in for the config's. */
  public boolean hasChoice() {
    return choice != null;
  }

  /** A folder with some texts laid over its files. Nothing in use changes. */
  public SetLoader preview(Path folder, UnsavedTexts unsaved) {
    return new SetLoader(RulesFolder.at(folder, unsaved), cache);
  }

  /**
   * For sets in use that lack what the host now needs: an edit that it refused before a restart
   * looks good until then. Throws that Refusal again where no fallback meets the need.
   */
  public synchronized void fallBack(Refusal why, Consumer<LoadedSet> need) {
    if (inUse != null && !rescues.isEmpty()) {
      if (useDespite(why, inUse.withoutExperiment(), need)) {
        LibraryLog.say(
            Level.ERROR, "THE EXPERIMENT IS OFF until its variant is mended:\n" + why.getMessage());
        return;
      }
      if (useAlone(inUse.main(), why, need)) {
        LibraryLog.say(
            Level.ERROR,
            "AN EVENT IS REFUSED. The server runs with no experiment, and may miss events, until"
                + " this is mended and reloaded:\n"
                + why.getMessage());
        return;
      }
    }
    for (LoadedSet earlier : rescues) {
      if (useAlone(earlier, why, need)) {
        LibraryLog.say(
            Level.ERROR,
            "THE RULE FILES ARE REFUSED. The server runs on the last good "
                + earlier.name()
                + ", with no experiment, until these are mended and reloaded:\n"
                + why.getMessage());
        return;
      }
    }
    throw why;
  }

  /**
   * Saves the main set for a restart, without any event, which may be over by then. It is proven
   * once it has met the host's interfaces.
   */
  public synchronized void keep(boolean proven) {
    if (lastGood != null && inUse != null) {
      lastGood.save(inUse.main(), proven);
    }
  }

  /** One look of the watcher's, which reloads once the files have changed and settled. */
  public void poll() {
    if (watcher.poll()) {
      synchronized (this) {
        if (!closed && (watches || asksForWatching()) && watcher.hasChanged()) {
          reload(null);
        }
      }
      host.afterWatching();
    }
  }

  /** One look at the clock. Looking often, and not sleeping until a date, follows a clock set. */
  public void tick() {
    boolean turned = false;
    synchronized (this) {
      if (!closed) {
        turned = host.followEvents();
      }
    }
    if (turned) {
      host.afterWatching();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    timeEvents();
    if (ticker != null) {
      ticker.stop();
    }
  }

  /** Starts again where a file changes meanwhile, so that half of a pull is never put in use. */
  private void read(@Nullable String asked, boolean first) {
    for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
      watcher.forget();
      Runnable swap;
      try {
        swap =
            source == null
                ? host.prepare(SetStatus.empty(), this::open)
                : accepting(source, asked, first);
      } catch (Refusal refusal) {
        if (config != null) {
          watcher.note(config.rules());
        }
        swap = refusing(refusal, first);
      }
      // With nothing to fall back on, it starts on what there is, and follows from there.
      if (!watcher.hasChanged() || (stateless && first && attempt == ATTEMPTS)) {
        swap.run();
        return;
      }
    }
    if (!stateless) {
      String fix = "reload once the copy or the pull has finished";
      refusing(Refusal.ofCall("the files kept changing while they were read", fix), first).run();
    }
  }

  private Runnable accepting(ConfigSource from, @Nullable String asked, boolean first) {
    from.file().ifPresent(watcher::note);
    ServerConfig read = from.read();
    config = read;
    String named = read.use().text();
    String chosen =
        asked == null && choice != null && choice.configured().equals(named) ? choice.set() : asked;
    String set =
        chosen == null || RulesFolder.normalised(chosen).equals(RulesFolder.normalised(named))
            ? null
            : chosen;
    CandidateSets sets = CandidateSets.load(read, set, open(read.rules()));
    // A server that is starting may call few rules by name. One that is running must not wait.
    sets.compiledRules().forEach(first ? CompiledRule::skipMvel : CompiledRule::prepare);
    Runnable swap = host.prepare(new SetStatus<>(sets, List.of()), this::open);
    return () -> {
      inUse = sets;
      swap.run();
      choice = set == null ? null : new ChosenSet(set, named);
      watches = stateless || read.watch();
      rescues = first ? rescues : List.of();
      keep(!first);
    };
  }

  private Runnable refusing(Refusal why, boolean first) {
    return first
        ? () -> fallBack(why, set -> {})
        : host.prepare(new SetStatus<>(inUse, why.problems()), this::open);
  }

  /** Puts one set in use for every key, if it fits; with the events, if they fit too. */
  private boolean useAlone(LoadedSet set, Refusal why, Consumer<LoadedSet> need) {
    ActiveSets bare = new ActiveSets(List.of(), set, null, List.of());
    return (config != null
            && useDespite(why, new CandidateLoader(config, this::open).around(set), need))
        || useDespite(why, new CandidateSets(config, Map.of(List.of(), bare), List.of()), need);
  }

  private boolean useDespite(Refusal why, CandidateSets sets, Consumer<LoadedSet> need) {
    try {
      sets.byEvents().values().forEach(active -> need.accept(active.main()));
      host.prepare(new SetStatus<>(sets, why.problems()), this::open).run();
      inUse = sets;
      return true;
    } catch (Refusal misfit) {
      return false;
    }
  }

  private SetLoader open(Path folder) {
    watcher.note(folder);
    // A table's file is followed by name, since recorded calls may be CSV files in this folder too.
    return new SetLoader(RulesFolder.at(folder), cache, watcher::note);
  }

  /** Once started it goes on to the end: a config cut short may lack the line that asks for it. */
  private synchronized void startWatching() {
    if (watches && ticker == null) {
      ticker = new RepeatingTask("houserules-watcher", FileWatcher.POLL_MILLIS, this::poll);
    }
    timeEvents();
  }

  private void timeEvents() {
    boolean needed = !closed && inUse != null && inUse.byEvents().size() > 1;
    if (needed && eventTimer == null) {
      eventTimer = new RepeatingTask("houserules-events", FileWatcher.POLL_MILLIS, this::tick);
    } else if (!needed && eventTimer != null) {
      eventTimer.stop();
      eventTimer = null;
    }
  }

  private boolean asksForWatching() {
    try {
      return source != null && source.read().watch();
    } catch (Refusal broken) {
      return false;
    }
  }
}
