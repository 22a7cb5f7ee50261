package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.tools.csv.CaseFile;
import dev.houserules.tools.csv.WantedInputs;
import dev.houserules.tools.terminal.Terminal;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;

/** Opens the file that {@code --csv} names. */
final class CaseFiles {
  private CaseFiles() {}

  static <T> T read(
      String file,
      Terminal terminal,
      WantedInputs wanted,
      Consumer<Problem> warnings,
      Function<CaseFile, T> work) {
    boolean piped = file.equals("-");
    String name = piped ? "(standard input)" : file;
    if (isAt(file, Path.of("/dev/stdout"))) {
      throw Refusal.ofCall(
          "the output goes into the file of cases, " + name, "send it to another file");
    }
    try (InputStream in = piped ? terminal.in() : open(file);
        CaseFile cases = new CaseFile(in, name, wanted, warnings)) {
      return work.apply(cases);
    } catch (IOException e) {
      throw Refusal.ofCall(
          "cannot read " + file + ": " + TextFile.why(e), "check the path after --csv");
    }
  }

  /** Whether a path leads to the file that the cases come from, through whatever links. */
  static boolean isAt(String file, Path path) {
    try {
      return Files.isRegularFile(path)
          && Files.isSameFile(path, FileNames.path(file.equals("-") ? "/dev/stdin" : file));
    } catch (IOException oneIsMissing) {
      return false;
    }
  }

  private static InputStream open(String file) throws IOException {
    Path path = FileNames.path(file);
    // Only the first takes accents under the C locale, and only the second reads /dev/stdin.
    return Files.isRegularFile(path) || !Files.exists(path)
        ? Files.newInputStream(path)
        : new FileInputStream(file);
  }
}
