package dev.houserules.tools.start;

import dev.houserules.RuleBook;
import dev.houserules.internal.sets.load.RulesFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The rules folder that ships inside the jar. */
public final class BuiltInSets {
  private static final String RESOURCE = "dev/houserules/tools/rules";

  private static final String SHOWN_AS = "(built in)";

  private BuiltInSets() {}

  public static RuleBook book() {
    return RuleBook.load(root(), SHOWN_AS);
  }

  public static RulesFolder folder() {
    return new RulesFolder(root(), SHOWN_AS);
  }

  /** The JSON Schemas, which the sets' files name on their first line. */
  static List<Path> schemas() {
    try (Stream<Path> files = Files.list(root().resolve("schemas"))) {
      return files.sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The jar stays open until the command ends. */
  private static Path root() {
    try {
      Path code =
          Path.of(BuiltInSets.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      Path root = Files.isDirectory(code) ? code : FileSystems.newFileSystem(code).getPath("/");
      return root.resolve(RESOURCE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
