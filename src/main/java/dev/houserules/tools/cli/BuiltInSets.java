package dev.houserules.tools.cli;

import dev.houserules.internal.load.RulesFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** The sets that ship inside the jar. */
final class BuiltInSets {
  private static final String RESOURCE = "dev/houserules/tools/rules";

  private BuiltInSets() {}

  /** The jar stays open until the command ends. */
  static RulesFolder folder() {
    try {
      Path code =
          Path.of(BuiltInSets.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      Path root = Files.isDirectory(code) ? code : FileSystems.newFileSystem(code).getPath("/");
      return new RulesFolder(root.resolve(RESOURCE), "(built in)");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
