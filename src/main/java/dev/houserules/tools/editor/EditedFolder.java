package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.FileSnapshot;
import dev.houserules.internal.sets.live.Reloader;
import dev.houserules.internal.sets.load.SetLoader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules folder and the config that the editor works on, followed as they change on disk. */
public final class EditedFolder implements AutoCloseable {
  private static final Pattern RULES_LINE =
      Pattern.compile("(?im)^[^#;\\n]*?\\brules[\"']? *[:=][ \"']*([^\"'#,\\n]+)");

  private final Path root;
  private final ConfigFile config;
  private final Reloader reloader;
  private final AtomicLong readings = new AtomicLong();
  private volatile @Nullable SavedRules saved;

  /** Neither has to exist yet. */
  public EditedFolder(Path root, Path config) {
    this.root = root;
    this.config = new ConfigFile(config);
    reloader =
        new Reloader(
            null,
            true,
            (none, folders) -> {
              SavedRules next = open(folders);
              return () -> {
                saved = next;
                readings.incrementAndGet();
              };
            });
  }

  /** The rules folder of a config that has a mistake, where its text leaves little doubt. */
  public static Optional<Path> namedByBroken(Path config) {
    StoredFile stored = StoredFile.read(config, FileNames.text(config));
    Matcher line = RULES_LINE.matcher(stored.text());
    try {
      return Optional.of(
              config.resolveSibling(FileNames.path(line.find() ? line.group(1).strip() : "rules")))
          .filter(folder -> stored.exists() && Files.isDirectory(folder));
    } catch (InvalidPathException noPath) {
      return Optional.empty();
    }
  }

  private @Nullable SavedRules open(Function<Path, SetLoader> folders) {
    try {
      SetLoader loader = folders.apply(root);
      return loader.folder().setNames().isEmpty()
          ? null
          : new SavedRules(root, loader, unsaved -> reloader.preview(root, unsaved));
    } catch (Refusal noFolder) {
      return null;
    }
  }

  Path root() {
    return root;
  }

  /** Absent while the folder holds no set. */
  Optional<SavedRules> rulesIfAny() {
    return Optional.ofNullable(saved);
  }

  SavedRules rules() {
    return rulesIfAny()
        .orElseThrow(
            () ->
                Refusal.ofCall(
                    "there is no set in " + shown(root), "reload the page to start one"));
  }

  ConfigFile configFile() {
    return config;
  }

  StoredFile storedConfig() {
    return StoredFile.read(config.path(), FileNames.text(config.path()));
  }

  /** Throws a Refusal where it is wrong, or is about another rules folder. */
  ServerConfig read(StoredFile stored) {
    ServerConfig read = config.read(new SourceFile(stored.name(), stored.text()));
    if (!shown(read.rules()).equals(shown(root))) {
      throw Refusal.ofCall(
          stored.name()
              + " reads its rules from "
              + shown(read.rules())
              + ", and this editor is on "
              + shown(root),
          "start the editor again with --config " + stored.name());
    }
    return read;
  }

  /** Absent where there is no config, or a wrong one. */
  Optional<ServerConfig> config() {
    try {
      return Optional.of(read(storedConfig()));
    } catch (Refusal unusable) {
      return Optional.empty();
    }
  }

  /** Those that houserules' keys read. A server may be started with other values than ours. */
  List<String> variables(StoredFile stored) {
    Set<String> asked = new LinkedHashSet<>();
    Function<String, @Nullable String> noting =
        name -> {
          asked.add(name);
          return config.environment().apply(name);
        };
    try {
      new ConfigFile(config.path(), noting).read(new SourceFile(stored.name(), stored.text()));
    } catch (Refusal unusable) {
      // One of them may be the reason.
    }
    return List.copyOf(asked);
  }

  /** A place beside the config. */
  Path beside(String name) {
    return config.path().resolveSibling(name);
  }

  /** Changes whenever a file does, and when an event starts or ends. */
  String stamp(Instant now) {
    List<String> on =
        config().map(read -> EventCalendar.names(read.calendar().at(now))).orElse(List.of());
    return readings.get() + "-" + FileSnapshot.of(config.path()).hashCode() + "-" + on;
  }

  void refreshIfChanged() {
    reloader.reloadIfChanged();
  }

  /** After a write of our own, which the page must see at once. */
  void refresh() {
    reloader.reload(null);
  }

  static String shown(Path path) {
    return FileNames.text(path.toAbsolutePath().normalize());
  }

  @Override
  public void close() {
    reloader.close();
  }
}
