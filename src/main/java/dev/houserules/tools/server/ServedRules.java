package dev.houserules.tools.server;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.live.Reloader;
import dev.houserules.internal.sets.load.SetLoader;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rules folder, or a config and its folder, read again whenever a file is saved. */
public final class ServedRules implements AutoCloseable {
  /** Hears of each reading: the sets that it replaced, and every mistake now in the files. */
  public interface Listener {
    void read(List<String> renewed, List<Problem> problems);
  }

  private final Reloader reloader;
  private volatile ServedSnapshot shelf;

  @SuppressWarnings("NullAway.Init") // The reloader's first reading fills the shelf.
  private ServedRules(
      @Nullable Path file, Path root, @Nullable SetLoader fixed, Listener listener) {
    Reloader.Host host =
        (config, folders) -> {
          ServedSnapshot earlier = shelf;
          CandidateSets sets = config.lastGood();
          Path folder = sets == null || sets.config() == null ? root : sets.config().rules();
          ServedSnapshot next =
              ServedSnapshot.read(
                  () -> fixed != null ? fixed : folders.apply(folder), file, config, earlier);
          return () -> {
            shelf = next;
            listener.read(next.renewedSince(earlier == null ? next : earlier), next.problems());
          };
        };
    reloader = new Reloader(file == null ? null : new ConfigFile(file), true, host);
  }

  /** Throws a Refusal where there is no such folder. A set with mistakes stops no other. */
  public static ServedRules ofFolder(Path root, Listener listener) {
    return new ServedRules(null, root, null, listener);
  }

  /** For sets that cannot change. */
  public static ServedRules fixed(SetLoader sets, Listener listener) {
    return new ServedRules(null, Path.of(""), sets, listener);
  }

  /** Throws a Refusal where the config, or a set that it asks for, is wrong. */
  public static ServedRules ofConfig(Path file, ServerConfig config, Listener listener) {
    return new ServedRules(file, config.rules(), null, listener);
  }

  ServedSnapshot shelf() {
    return shelf;
  }

  void reload() {
    reloader.reload(null);
  }

  @Override
  public void close() {
    reloader.close();
  }
}
