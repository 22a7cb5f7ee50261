package dev.houserules.tools.server;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.FileSnapshot;
import dev.houserules.internal.sets.live.FileWatcher;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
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

  private final CompiledRuleCache cache = new CompiledRuleCache();
  private final @Nullable Path configFile;
  private final Supplier<RulesFolder> folder;
  private final Listener listener;
  private final FileWatcher watcher;

  /** The folders to watch. A config that is refused may name one that is not served yet. */
  private volatile List<Path> folders;

  private volatile FileSnapshot lastRead;
  private volatile ServedSnapshot shelf;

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
    shelf =
        ServedSnapshot.read(
            new SetLoader(folder.get(), cache), firstConfig(configFile, cache), null);
    listener.read(List.of(), shelf.problems());
    watcher = new FileWatcher(this::look, files -> !files.equals(lastRead), this::reload);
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
  public static ServedRules ofConfig(Path file, ServerConfig config, Listener listener) {
    return new ServedRules(
        file, List.of(config.rules()), () -> RulesFolder.at(config.rules()), listener);
  }

  ServedSnapshot shelf() {
    return shelf;
  }

  /** A reading during which a file changed is dropped: it may hold half of a pull. */
  synchronized void reload() {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      FileSnapshot before = look();
      ServedSnapshot earlier = shelf;
      ServedSnapshot next = read(earlier);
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

  private ServedSnapshot read(ServedSnapshot earlier) {
    Path file = configFile;
    SetStatus<ConfiguredSets> config =
        file == null
            ? earlier.config()
            : earlier
                .config()
                .renewed(
                    last -> last.isCurrent(file) && folders.size() == 1,
                    () -> readConfig(file, earlier));
    try {
      ConfiguredSets inUse = config.lastGood();
      RulesFolder now = inUse == null ? folder.get() : RulesFolder.at(inUse.config().rules());
      return ServedSnapshot.read(new SetLoader(now, cache), config, earlier);
    } catch (Refusal noFolder) {
      return earlier.stranded(config, noFolder);
    }
  }

  private ConfiguredSets readConfig(Path file, ServedSnapshot earlier) {
    ServerConfig config = new ConfigFile(file).read();
    folders =
        Stream.of(config.rules(), earlier.configured().orElseThrow().config().rules())
            .distinct()
            .toList();
    return ConfiguredSets.load(file, config, cache);
  }

  private static SetStatus<ConfiguredSets> firstConfig(
      @Nullable Path file, CompiledRuleCache cache) {
    return file == null
        ? SetStatus.empty()
        : new SetStatus<>(ConfiguredSets.load(file, new ConfigFile(file).read(), cache), List.of());
  }

  private FileSnapshot look() {
    return look(configFile, folders);
  }

  private static FileSnapshot look(@Nullable Path configFile, List<Path> folders) {
    return FileSnapshot.of(Stream.concat(Stream.ofNullable(configFile), folders.stream()).toList());
  }
}
