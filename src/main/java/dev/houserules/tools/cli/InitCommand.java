package dev.houserules.tools.cli;

import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.load.RulesFolder;
import dev.houserules.internal.store.AtomicFile;
import dev.houserules.internal.yaml.TextFile;
import dev.houserules.tools.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "init",
    description =
        "Start a rules folder with a copy of the built-in sets, or of those in --rules. It overwrites nothing.")
final class InitCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The folder to fill. Default: rules.")
  Path folder = Path.of("rules");

  @Override
  public Integer call() {
    RulesFolder source = top.rules == null ? BuiltInSets.folder() : top.loader().folder();
    List<String> written = new ArrayList<>();
    List<String> kept = new ArrayList<>();
    for (String set : source.setNames()) {
      for (Path file : source.filesOf(set)) {
        Path target = folder.resolve(set).resolve(String.valueOf(file.getFileName()));
        (copy(file, target) ? written : kept).add(target.toString());
      }
    }
    if (top.json()) {
      new Json()
          .with("folder", folder.toString())
          .with("written", written)
          .with("kept", kept)
          .print(out());
      return Main.DONE;
    }
    out()
        .println(
            "Wrote "
                + Columns.counted(written.size(), "file")
                + " in "
                + folder
                + (kept.isEmpty() ? "." : ", and kept the " + kept.size() + " already there."));
    out().println("Sets: " + String.join(", ", source.setNames()));
    out()
        .println(
            "Edit a file, then run: houserules check"
                + (folder.equals(Path.of("rules")) ? "" : " --rules " + folder));
    return Main.DONE;
  }

  private static boolean copy(Path file, Path target) {
    try {
      return AtomicFile.create(target, Files.readAllBytes(file));
    } catch (IOException e) {
      throw Refusal.ofCall(
          "cannot write " + target + ": " + TextFile.why(e), "name a folder that you can write to");
    }
  }
}
