package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.start.BuiltInSets;
import dev.houserules.tools.start.NewFolder;
import dev.houserules.tools.terminal.TextColumns;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "init",
    description = {
      "Start a rules folder, with an overlay of your own to edit.",
      "It copies the built-in sets, or those in --rules, and schemas for your editor. It overwrites nothing."
    })
final class InitCommand extends Subcommand {
  private static final Path DEFAULT_FOLDER = FileNames.path("rules");

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The folder to fill. Default: rules.")
  @Nullable Path named;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "Also start a server's config, in YAML. Default with no DIR: houserules.yaml.")
  @Nullable Path config;

  @Override
  public Integer call() {
    if (config != null && !config.toString().matches("(?is).*\\.ya?ml")) {
      throw Refusal.ofCall(
          "init writes a config in YAML, and " + config + " is not named as one",
          "name it houserules.yaml; or, in the server's own config, add the line houserules.use=SET");
    }
    Path folder = named == null ? DEFAULT_FOLDER : named;
    RulesFolder source = top.rules == null ? BuiltInSets.folder() : top.loader().folder();
    List<String> sets = top.rules == null ? source.setNames() : top.loader().folder().everySet();
    NewFolder started = new NewFolder(folder, top.language());
    started.copy(source, sets);
    List<String> overlays = started.startOverlays(sets);
    Path file = config == null && named == null ? FileNames.path("houserules.yaml") : config;
    if (file != null) {
      started.startConfig(file, (overlays.isEmpty() ? sets : overlays).get(0));
    }
    if (top.json()) {
      new JsonObject()
          .with("folder", FileNames.text(folder))
          .with("overlays", overlays)
          .with("written", started.written())
          .with("kept", started.kept())
          .print(out());
    } else {
      print(started, folder, sets, overlays, file);
    }
    return Main.DONE;
  }

  private void print(
      NewFolder started,
      Path folder,
      List<String> sets,
      List<String> overlays,
      @Nullable Path file) {
    List<String> kept = started.kept();
    out()
        .println(
            "Wrote "
                + TextColumns.counted(started.written().size(), "file")
                + (kept.isEmpty() ? "." : ", and kept the " + kept.size() + " already there."));
    String name = FileNames.text(folder);
    out().println("Sets in " + name + ": " + String.join(", ", sets));
    if (file != null) {
      out().println("The server's config: " + FileNames.text(file));
    }
    if (!overlays.isEmpty()) {
      out().println("Your own rules start here:");
      overlays.forEach(
          set -> out().println("  " + terminal().bold(FileNames.text(started.setFile(set)))));
    }
    String shown = name.contains(" ") ? "\"" + name + "\"" : name;
    out()
        .println(
            "Edit a file, then run: houserules check"
                + (folder.equals(DEFAULT_FOLDER) ? "" : " --rules " + shown));
  }
}
