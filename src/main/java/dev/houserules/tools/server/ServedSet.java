package dev.houserules.tools.server;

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

/** A set that loaded and passed its examples, with its site. */
final class ServedSet {
  private final SetAncestry ancestry;
  private final FileSnapshot files;
  private final Map<String, PlayersSite> sites = new ConcurrentHashMap<>();

  ServedSet(SetAncestry ancestry, RulesFolder folder) {
    this.ancestry = ancestry;
    files = look(folder);
  }

  LoadedSet set() {
    return ancestry.set();
  }

  PlayersSite site(String language) {
    return sites.computeIfAbsent(language, key -> new PlayersSite(ancestry, language));
  }

  /** Whether its files, and those of the sets above it, are as they were when it was read. */
  boolean isCurrent(RulesFolder folder) {
    return files.equals(look(folder));
  }

  private FileSnapshot look(RulesFolder folder) {
    return FileSnapshot.of(
        Stream.concat(Stream.of(set()), ancestry.ancestors().stream())
            .flatMap(set -> set.text().lineage().stream())
            .distinct()
            .filter(folder::has)
            .flatMap(name -> filesOf(name, folder).stream())
            .toList());
  }

  private static List<Path> filesOf(String name, RulesFolder folder) {
    return folder.releaseFile(name).map(List::of).orElseGet(() -> folder.filesOf(name));
  }
}
