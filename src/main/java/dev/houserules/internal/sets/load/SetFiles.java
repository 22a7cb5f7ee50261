package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.SetReader;
import dev.houserules.internal.front.declare.SetText;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Hands the files of one set, or the file of one release, to the reader.
 *
 * @param tables told of each file that a table names, before it is opened and even if it is missing
 */
record SetFiles(RulesFolder folder, Problems problems, Consumer<Path> tables) {

  /** Nothing where its set.yaml cannot be read, as reported with the other files' mistakes. */
  Optional<SetText> read(String name) {
    Optional<Path> release = folder.releaseFile(name);
    SetReader reader =
        release.isPresent()
            ? new SetReader(name, problems)
            : new SetReader(name, problems, path -> table(name, path));
    boolean readable =
        release
            .map(file -> text(file).filter(reader::readRelease).isPresent())
            .orElseGet(() -> readSet(name, reader));
    return readable ? Optional.of(reader.text()) : Optional.empty();
  }

  /** The file that a table names, by its path from the set's folder. */
  private Optional<SourceFile> table(String set, Scalar named) {
    String typed = named.text().strip().replace('\\', '/');
    Optional<Path> found;
    try {
      found = folder.within(set, typed).filter(folder::holds);
    } catch (InvalidPathException e) {
      problems.error(
          named.position(),
          "this is not a path: " + e.getReason(),
          "write it with / between folders");
      return Optional.empty();
    }
    if (found.isEmpty()) {
      problems.error(
          named.position(),
          "'" + typed + "' is outside the rules folder",
          "put a copy beside this file, and write its name alone; a full path, or a link that leads out, is not followed");
      return Optional.empty();
    }
    Path path = found.get();
    if (typed.matches("(?is).*\\.(xls[xmb]?|ods|numbers)")) {
      problems.error(
          named.position(),
          "a table cannot be read from a workbook",
          "save its sheet as CSV, and name that file");
      return Optional.empty();
    }
    if (!Files.isDirectory(path)) {
      tables.accept(path);
    }
    if (!folder.hasFile(path)) {
      List<String> beside =
          folder.namesBeside(path).stream()
              .filter(file -> file.matches("(?is).*\\.[ct]sv.*"))
              .toList();
      problems.error(
          named.position(),
          "there is no file " + folder.nameOf(path),
          beside.isEmpty()
              ? "save the table there as CSV; its path starts from this file's folder"
              : NameMatching.suggest(typed.replaceFirst(".*/", ""), beside, "files"));
      return Optional.empty();
    }
    return text(path);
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
