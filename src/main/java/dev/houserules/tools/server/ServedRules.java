package dev.houserules.tools.server;

import dev.houserules.internal.config.Config;
import dev.houserules.internal.config.ConfigFile;
import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.live.Snapshot;
import dev.houserules.internal.live.Watcher;
import dev.houserules.internal.load.RulesFolder;
import dev.houserules.internal.load.SetLoader;
import dev.houserules.internal.run.CompiledRules;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A rules folder, or a config and its folder, read again whenever a file is saved. */
public final class ServedRules implements AutoCloseable {
  private static final int ATTEMPTS = 3;

  /** Hears of each reading: the sets that it replaced, and every mistake now in the files. */
  public interface Listener {
    void read(List<String> renewed, List<Problem> problems);
  }

  private final CompiledRules cache = new CompiledRules();
  private final @Nullable Path configFile;
  private final Supplier<RulesFolder> folder;
  private final Listener listener;
  private final Watcher watcher;

  /** The folders to watch. A config that is refused may name one that is not served yet. */
  private volatile List<Path> folders;

  private volatile Snapshot lastRead;
  private volatile Shelf shelf;

  private ServedRules(
      @Nullable Path configFile,
      List<Path> folders,
      Supplier<RulesFolder> folder,
      Listener listener) {
    this.configFile = configFile;
    this.folders = folders;
    this.folder = folder;
    this.listener = listener;
    lastRead = look(configFile, folders);
    shelf = Shelf.read(new SetLoader(folder.get(), cache), firstConfig(configFile, cache), null);
    listener.read(List.of(), shelf.problems());
    watcher = new Watcher(this::look, files -> !files.equals(lastRead), this::reload);
  }

  /** Throws a Refusal where there is no such folder. A set with mistakes stops no other. */
  public static ServedRules ofFolder(Path root, Listener listener) {
    return new ServedRules(null, List.of(root), () -> RulesFolder.at(root), listener);
  }

  /** For sets that cannot change. */
  public static ServedRules fixed(RulesFolder folder, Listener listener) {
    return new ServedRules(null, List.of(), () -> folder, listener);
  }

  /** Throws a Refusal where the config, or a set that it asks for, is wrong. */
  public static ServedRules ofConfig(Path file, Config config, Listener listener) {
    return new ServedRules(
        file, List.of(config.rules()), () -> RulesFolder.at(config.rules()), listener);
  }

  Shelf shelf() {
    return shelf;
  }

  /** A reading during which a file changed is dropped: it may hold half of a pull. */
  synchronized void reload() {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Snapshot before = look();
      Shelf earlier = shelf;
      Shelf next = read(earlier);
      if (look().equals(before)) {
        lastRead = before;
        shelf = next;
        listener.read(next.renewedSince(earlier), next.problems());
        return;
      }
    }
  }

  @Override
  public void close() {
    watcher.close();
  }

  private Shelf read(Shelf earlier) {
    Path file = configFile;
    Slot<Configured> config =
        file == null
            ? earlier.config()
            : earlier
                .config()
                .renewed(
                    last -> last.isCurrent(file) && folders.size() == 1,
                    () -> readConfig(file, earlier));
    try {
      Configured inUse = config.lastGood();
      RulesFolder now = inUse == null ? folder.get() : RulesFolder.at(inUse.config().rules());
      return Shelf.read(new SetLoader(now, cache), config, earlier);
    } catch (Refusal noFolder) {
      return earlier.stranded(config, noFolder);
    }
  }

  private Configured readConfig(Path file, Shelf earlier) {
    Config config = new ConfigFile(file).read();
    folders =
        Stream.of(config.rules(), earlier.configured().orElseThrow().config().rules())
            .distinct()
            .toList();
    return Configured.load(file, config, cache);
  }

  private static Slot<Configured> firstConfig(@Nullable Path file, CompiledRules cache) {
    return file == null
        ? Slot.empty()
        : new Slot<>(Configured.load(file, new ConfigFile(file).read(), cache), List.of());
  }

  private Snapshot look() {
    return look(configFile, folders);
  }

  private static Snapshot look(@Nullable Path configFile, List<Path> folders) {
    return Snapshot.of(Stream.concat(Stream.ofNullable(configFile), folders.stream()).toList());
  }
}
