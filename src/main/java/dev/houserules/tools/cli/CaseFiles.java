package dev.houserules.tools.cli;

import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.yaml.TextFile;
import dev.houserules.tools.csv.CaseFile;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Opens the file that {@code --csv} names. */
final class CaseFiles {
  private CaseFiles() {}

  static <T> T read(
      String file,
      Terminal terminal,
      List<RuleInput> inputs,
      Set<String> fixed,
      Function<CaseFile, T> work) {
    boolean piped = file.equals("-");
    // Unlike Files.newInputStream, this also reads pipes such as /dev/stdin.
    try (InputStream in = piped ? terminal.in() : new FileInputStream(file);
        CaseFile cases = new CaseFile(in, piped ? "(standard input)" : file, inputs, fixed)) {
      return work.apply(cases);
    } catch (IOException e) {
      throw Refusal.ofCall("cannot read " + TextFile.why(e), "check the path after --csv");
    }
  }
}
