package dev.houserules.internal.live;

import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.load.SetLoader;
import dev.houserules.internal.release.ReleaseText;
import dev.houserules.internal.release.Releases;
import dev.houserules.internal.run.CompiledRules;
import dev.houserules.internal.store.AtomicFile;
import dev.houserules.internal.yaml.TextFile;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;

/** The last set that was in use, kept beside the config in the form of a release. */
public final class LastGood {
  private static final String COMMENT =
      "The last rules that loaded, for a restart on broken files. Do not edit; safe to delete.";

  private final Path file;
  private String saved = "";

  public LastGood(Path config) {
    file = config.resolveSibling(config.getFileName() + ".last-good");
  }

  public Path file() {
    return file;
  }

  /** Nothing where there is none that loads. */
  public Optional<LoadedSet> read(CompiledRules cache) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      LoadedSet set = SetLoader.loadRelease(TextFile.read(file, file.toString()), cache);
      saved = identity(set);
      return Optional.of(set);
    } catch (Refusal broken) {
      Log.say(Level.WARNING, "the last good rules cannot be read:\n" + broken.getMessage());
      return Optional.empty();
    }
  }

  /** A failure is logged, and stops nothing: the rules themselves are good. */
  public void save(LoadedSet set) {
    if (saved.equals(identity(set)) && Files.exists(file)) {
      return;
    }
    try {
      AtomicFile.replace(
          file,
          Releases.verified(
              ReleaseText.of(set, COMMENT, LocalDate.now(ZoneId.systemDefault()), "")));
      saved = identity(set);
    } catch (IOException | Refusal e) {
      Log.say(
          Level.WARNING,
          "cannot keep the last good rules in "
              + file
              + ", so a restart would not find these: "
              + e.getMessage());
    }
  }

  /** What a result can show of a set. */
  private static String identity(LoadedSet set) {
    return set.name()
        + set.fingerprint()
        + set.rules().values().stream().map(rule -> rule.definition().text().origin()).toList();
  }
}
