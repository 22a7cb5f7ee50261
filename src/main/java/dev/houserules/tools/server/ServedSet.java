package dev.houserules.tools.server;

import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.sets.live.FileSnapshot;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.tools.site.PlayersSite;
import dev.houserules.tools.site.SetAncestry;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A set that loaded and passed its examples, with its site. */
final class ServedSet {
  private final SetAncestry ancestry;
  private final @Nullable Path config;
  private final Fallback fallback;
  private final List<Path> tables;
  private final List<FileSnapshot> files;
  private final Object reading = new Object();
  private final Map<String, PlayersSite> sites = new ConcurrentHashMap<>();

  /** The config is given where its params are part of the set. */
  ServedSet(SetAncestry ancestry, RulesFolder folder, @Nullable Path config, Fallback fallback) {
    this.fallback = fallback;
    this.config = config;
    this.ancestry = ancestry;
    tables = names(folder).flatMap(name -> folder.tableFilesOf(name).stream()).toList();
    files = look(folder);
  }

  LoadedSet set() {
    return ancestry.set();
  }

  String title(String language) {
    return set().text().title().in(language, set().name());
  }

  /** Stands for this reading of its files, where a key must not keep the set in memory. */
  Object reading() {
    return reading;
  }

  Fallback fallback() {
    return fallback;
  }

  PlayersSite site(String language) {
    return sites.computeIfAbsent(language, key -> new PlayersSite(ancestry, language));
  }

  /**
   * Whether its files, and those of the sets above it and of its fallback, are as they were when it
   * was read.
   */
  boolean isCurrent(RulesFolder folder) {
    return files.equals(look(folder));
  }

  private List<FileSnapshot> look(RulesFolder folder) {
    Stream<Path> paths =
        Stream.concat(
            names(folder).flatMap(name -> filesOf(name, folder).stream()), tables.stream());
    return Stream.concat(Stream.ofNullable(config), paths).map(FileSnapshot::of).toList();
  }

  private Stream<String> names(RulesFolder folder) {
    return Stream.of(List.of(set()), ancestry.ancestors(), fallback.sets())
        .flatMap(List::stream)
        .flatMap(set -> set.text().lineage().stream())
        .distinct()
        .filter(folder::has);
  }

  private static List<Path> filesOf(String name, RulesFolder folder) {
    return folder.releaseFile(name).map(List::of).orElseGet(() -> folder.filesOf(name));
  }
}
