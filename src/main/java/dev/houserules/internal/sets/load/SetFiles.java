package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.SetReader;
import dev.houserules.internal.front.declare.SetText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Hands the files of one set, or the file of one release, to the reader. */
record SetFiles(RulesFolder folder, Problems problems) {

  /** Nothing where its set.yaml cannot be read, as reported with the other files' mistakes. */
  Optional<SetText> read(String name) {
    SetReader reader = new SetReader(name, problems);
    boolean readable =
        folder
            .releaseFile(name)
            .map(file -> text(file).filter(reader::readRelease).isPresent())
            .orElseGet(() -> readSet(name, reader));
    return readable ? Optional.of(reader.text()) : Optional.empty();
  }

  private boolean readSet(String name, SetReader reader) {
    boolean readable = false;
    boolean seenSetFile = false;
    for (Path path : folder.entriesOf(name)) {
      if (RulesFolder.isSetFile(path) && !seenSetFile) {
        seenSetFile = true;
        readable = text(path).filter(reader::readSetFile).isPresent();
      } else if (RulesFolder.isYaml(path)) {
        text(path).ifPresentOrElse(reader::readRuleFile, reader::missFile);
      } else {
        folder.warnIfMeantToBeRead(path, problems);
      }
    }
    return readable;
  }

  private Optional<SourceFile> text(Path path) {
    SourcePosition start = new SourceFile(folder.nameOf(path), "").start();
    if (!folder.holds(path)) {
      problems.error(start, "this file is outside the rules folder", RulesFolder.LINK_FIX);
      return Optional.empty();
    }
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      // Reading a pipe would wait for ever.
      problems.error(start, "this is not a plain file", "move it out of the set");
      return Optional.empty();
    }
    try {
      return Optional.of(folder.read(path));
    } catch (Refusal unreadable) {
      problems.addAll(unreadable.problems());
      return Optional.empty();
    }
  }
}
