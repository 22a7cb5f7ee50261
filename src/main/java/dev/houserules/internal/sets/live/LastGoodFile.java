package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.AtomicFile;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.release.ReleaseText;
import dev.houserules.internal.sets.release.ReleaseWriter;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/**
 * The last set that was in use, kept beside the config in the form of a release. A set found at
 * start-up has not met the server's interfaces yet, so the one before it is kept too.
 */
final class LastGoodFile {
  private static final String COMMENT =
      "The last rules that loaded, for a restart on broken files. Do not edit; safe to delete.";

  private final Path file;
  private final Path before;
  private String saved = "";

  LastGoodFile(Path config) {
    file = FileNames.suffixed(config, ".last-good");
    before = FileNames.suffixed(config, ".before.last-good");
  }

  /** Those that load, the newer first. */
  List<LoadedSet> read(CompiledRuleCache cache) {
    List<LoadedSet> sets = new ArrayList<>();
    for (Path path : List.of(file, before)) {
      try {
        if (Files.exists(path)) {
          sets.add(SetLoader.loadRelease(TextFile.read(path, path.toString()), cache));
          saved = path.equals(file) ? identity(sets.get(0)) : saved;
        }
      } catch (Refusal broken) {
        LibraryLog.say(
            Level.WARNING, "the last good rules cannot be read:\n" + broken.getMessage());
      }
    }
    return sets;
  }

  /**
   * A failure is logged, and stops nothing: the rules themselves are good.
   *
   * @param proven whether the set has been held against the server's interfaces
   */
  void save(LoadedSet set, boolean proven) {
    try {
      if (!saved.equals(identity(set)) || !Files.exists(file)) {
        if (!proven && !saved.isEmpty() && !Files.exists(before)) {
          AtomicFile.replace(before, Files.readAllBytes(file));
        }
        AtomicFile.replace(
            file,
            ReleaseWriter.verified(
                ReleaseText.of(set, COMMENT, LocalDate.now(ZoneId.systemDefault()), "")));
        saved = identity(set);
      }
      if (proven) {
        Files.deleteIfExists(before);
      }
    } catch (IOException | Refusal e) {
      LibraryLog.say(
          Level.WARNING,
          "cannot keep the last good rules in "
              + file
              + ", so a restart would not find these: "
              + e);
    }
  }

  /** What a result can show of a set. */
  private static String identity(LoadedSet set) {
    return set.name()
        + set.fingerprint()
        + set.rules().values().stream().map(rule -> rule.definition().text().origin()).toList();
  }
}
