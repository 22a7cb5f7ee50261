package dev.houserules;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small rules folders for tests. */
public final class Sets {
  public static final RuleBook SHIPPED = RuleBook.load(Path.of("rules"));

  private Sets() {}

  public static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The set "test", whose set.yaml holds this text after its format. */
  public static RuleSet of(Path folder, String yaml) {
    write(folder.resolve("test/set.yaml"), "format: 1\n" + yaml);
    return RuleBook.load(folder).set("test");
  }

  /** The set "test", with the one rule "f". */
  public static RuleSet formula(Path folder, String inputs, String formula) {
    return of(
        folder,
        "rules:\n  f:\n    version: 1\n    inputs: {"
            + inputs
            + "}\n    formula: \""
            + formula
            + "\"\n");
  }
}
