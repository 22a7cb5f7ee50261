package dev.houserules.tools.server;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.live.FallbackLog;
import dev.houserules.internal.sets.live.Reloader;
import dev.houserules.internal.sets.live.SetStatus;
import dev.houserules.internal.sets.load.SetLoader;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A rules folder, or a config and its folder, read again whenever a file is saved. */
public final class ServedRules implements AutoCloseable {
  /**
   * Hears of each reading and each change of events: the sets that it replaced, and every mistake
   * now in the files. It also hears of the first call from each place that the fallback answers.
   */
  public interface Listener {
    void read(List<String> renewed, List<Problem> problems);
  }

  final Reloader reloader;
  private volatile ServedSnapshot shelf;

  @SuppressWarnings("NullAway.Init") // The reloader's first reading fills the shelf.
  ServedRules(
      @Nullable Path file,
      Path root,
      @Nullable SetLoader fixed,
      InstantSource clock,
      Listener listener) {
    FallbackLog fallbacks = new FallbackLog(problem -> listener.read(List.of(), List.of(problem)));
    Reloader.Host host =
        new Reloader.Host() {
          @Override
          public Runnable prepare(
              SetStatus<CandidateSets> config, Function<Path, SetLoader> folders) {
            CandidateSets sets = config.lastGood();
            Path folder = sets == null || sets.config() == null ? root : sets.config().rules();
            Supplier<SetLoader> loader = () -> fixed != null ? fixed : folders.apply(folder);
            ServedSnapshot next = ServedSnapshot.read(loader, file, config, fallbacks, shelf);
            return () -> {
              fallbacks.forgetPlaces();
              swap(next.at(clock.instant()), listener);
            };
          }

          @Override
          public boolean followEvents() {
            ServedSnapshot next = shelf.at(clock.instant());
            boolean turned = !next.equals(shelf);
            if (turned) {
              swap(next, listener);
            }
            return turned;
          }
        };
    reloader = new Reloader(file == null ? null : new ConfigFile(file), true, host);
  }

  private void swap(ServedSnapshot next, Listener listener) {
    ServedSnapshot earlier = shelf;
    shelf = next;
    listener.read(next.renewedSince(earlier == null ? next : earlier), next.problems());
  }

  /** Throws a Refusal where there is no such folder. A set with mistakes stops no other. */
  public static ServedRules ofFolder(Path root, Listener listener) {
    return new ServedRules(null, root, null, InstantSource.system(), listener);
  }

  /** For sets that cannot change. */
  public static ServedRules fixed(SetLoader sets, Listener listener) {
    return new ServedRules(null, Path.of(""), sets, InstantSource.system(), listener);
  }

  /** Throws a Refusal where the config, or a set that it asks for, is wrong. */
  public static ServedRules ofConfig(Path file, ServerConfig config, Listener listener) {
    return new ServedRules(file, config.rules(), null, InstantSource.system(), listener);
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
