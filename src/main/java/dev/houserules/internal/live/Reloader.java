package dev.houserules.internal.live;

import dev.houserules.internal.config.Config;
import dev.houserules.internal.config.ConfigSource;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.run.CompiledRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a config and the rules that it names, as they stand at one moment. */
public final class Reloader {
  private static final int ATTEMPTS = 3;

  /** A config and the sets that it asks for. */
  public record Reading(Config config, Candidate sets) {}

  private final ConfigSource source;
  private final CompiledRules cache;
  private volatile @Nullable Config config;
  private volatile Snapshot lastRead = Snapshot.of(List.of());

  public Reloader(ConfigSource source, CompiledRules cache) {
    this.source = source;
    this.cache = cache;
  }

  /**
   * Reads again where a file changes meanwhile, so that half of a pull is never taken for a set.
   * Throws a Refusal with every mistake.
   *
   * @param instead gives a set to use in place of the config's, or null
   */
  public Reading read(Function<Config, @Nullable String> instead) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        Reading reading = readOnce(instead);
        if (!differsFrom(look())) {
          return reading;
        }
      } catch (Refusal refusal) {
        if (!differsFrom(look())) {
          throw refusal;
        }
      }
    }
    throw Refusal.ofCall(
        "the files kept changing while they were read",
        "reload once the copy or the pull has finished");
  }

  private Reading readOnce(Function<Config, @Nullable String> instead) {
    Path before = rulesFolder();
    lastRead = look();
    Config read = source.read();
    config = read;
    if (!read.rules().equals(before)) {
      Snapshot rules = Snapshot.of(List.of(read.rules()));
      source
          .file()
          .filter(lastRead.stamps()::containsKey)
          .ifPresent(
              file ->
                  rules.stamps().put(file, Objects.requireNonNull(lastRead.stamps().get(file))));
      lastRead = rules;
    }
    return new Reading(read, Candidate.load(read, instead.apply(read), cache));
  }

  /** The last config that could be read, even if its rules could not. */
  public @Nullable Config config() {
    return config;
  }

  /** Whether the config, as it is now, has {@code watch: true}. */
  public boolean asksForWatching() {
    try {
      return source.read().watch();
    } catch (Refusal broken) {
      return false;
    }
  }

  public Snapshot look() {
    List<Path> roots = new ArrayList<>();
    source.file().ifPresent(roots::add);
    Path rules = rulesFolder();
    if (rules != null) {
      roots.add(rules);
    }
    return Snapshot.of(roots);
  }

  /** Whether these files are not the ones that were last read. */
  public boolean differsFrom(Snapshot files) {
    return !files.equals(lastRead);
  }

  private @Nullable Path rulesFolder() {
    Config known = config;
    return known == null ? null : known.rules();
  }
}
