package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ConfigSource;
import dev.houserules.internal.sets.config.ServerConfig;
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
  public record Reading(ServerConfig config, CandidateSets sets) {}

  private final ConfigSource source;
  private final CompiledRuleCache cache;
  private volatile @Nullable ServerConfig config;
  private volatile FileSnapshot lastRead = FileSnapshot.of(List.of());

  public Reloader(ConfigSource source, CompiledRuleCache cache) {
    this.source = source;
    this.cache = cache;
  }

  /**
   * Reads again where a file changes meanwhile, so that half of a pull is never taken for a set.
   * Throws a Refusal with every mistake.
   *
   * @param instead gives a set to use in place of the config's, or null
   */
  public Reading read(Function<ServerConfig, @Nullable String> instead) {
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

  private Reading readOnce(Function<ServerConfig, @Nullable String> instead) {
    Path before = rulesFolder();
    lastRead = look();
    ServerConfig read = source.read();
    config = read;
    if (!read.rules().equals(before)) {
      FileSnapshot rules = FileSnapshot.of(List.of(read.rules()));
      source
          .file()
          .filter(lastRead.stamps()::containsKey)
          .ifPresent(
              file ->
                  rules.stamps().put(file, Objects.requireNonNull(lastRead.stamps().get(file))));
      lastRead = rules;
    }
    return new Reading(read, CandidateSets.load(read, instead.apply(read), cache));
  }

  /** The last config that could be read, even if its rules could not. */
  public @Nullable ServerConfig config() {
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

  public FileSnapshot look() {
    List<Path> roots = new ArrayList<>();
    source.file().ifPresent(roots::add);
    Path rules = rulesFolder();
    if (rules != null) {
      roots.add(rules);
    }
    return FileSnapshot.of(roots);
  }

  /** Whether these files are not the ones that were last read. */
  public boolean differsFrom(FileSnapshot files) {
    return !files.equals(lastRead);
  }

  private @Nullable Path rulesFolder() {
    ServerConfig known = config;
    return known == null ? null : known.rules();
  }
}
