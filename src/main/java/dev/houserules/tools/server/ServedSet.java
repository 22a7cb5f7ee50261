package dev.houserules.tools.server;

import dev.houserules.internal.live.Snapshot;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.load.RulesFolder;
import dev.houserules.tools.site.Ancestry;
import dev.houserules.tools.site.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A set that loaded and passed its examples, with its site. */
final class ServedSet {
  private final Ancestry ancestry;
  private final Snapshot files;
  private final Map<String, Site> sites = new ConcurrentHashMap<>();

  ServedSet(Ancestry ancestry, RulesFolder folder) {
    this.ancestry = ancestry;
    files = look(folder);
  }

  LoadedSet set() {
    return ancestry.set();
  }

  Site site(String language) {
    return sites.computeIfAbsent(language, key -> new Site(ancestry, language));
  }

  /** Whether its files, and those of the sets above it, are as they were when it was read. */
  boolean isCurrent(RulesFolder folder) {
    return files.equals(look(folder));
  }

  private Snapshot look(RulesFolder folder) {
    return Snapshot.of(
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
