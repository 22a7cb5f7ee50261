package dev.houserules.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.load.RulesFolder;
import dev.houserules.internal.load.SetLoader;
import dev.houserules.internal.run.CompiledRules;
import dev.houserules.internal.store.AtomicFile;
import dev.houserules.internal.store.FileNames;
import dev.houserules.internal.yaml.TextFile;
import dev.houserules.tools.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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

  private final List<String> written = new ArrayList<>();
  private final List<String> kept = new ArrayList<>();

  @Override
  public Integer call() {
    if (config != null && !config.toString().matches("(?is).*\\.ya?ml")) {
      throw Refusal.ofCall(
          "init writes a config in YAML, and " + config + " is not named as one",
          "name it houserules.yaml; or, in the server's own config, add the line houserules.use=SET");
    }
    Path folder = named == null ? DEFAULT_FOLDER : named;
    RulesFolder source = top.rules == null ? BuiltInSets.folder() : top.loader().folder();
    List<String> sets = top.rules == null ? source.setNames() : top.allSets();
    for (String set : sets) {
      source.filesOf(set).forEach(file -> copy(file, folder.resolve(FileNames.path(set))));
    }
    BuiltInSets.schemas().forEach(schema -> copy(schema, folder.resolve("schemas")));
    write(folder.resolve(".vscode/settings.json"), new Resource("vscode-settings.json").text());
    List<String> overlays = startOverlays(folder, sets);
    Path file = config == null && named == null ? FileNames.path("houserules.yaml") : config;
    if (file != null) {
      Path beside = Objects.requireNonNull(file.toAbsolutePath().getParent());
      String first = (overlays.isEmpty() ? sets : overlays).get(0);
      write(file, Starter.config(beside, folder, first, top.language()));
    }
    if (top.json()) {
      new Json()
          .with("folder", FileNames.text(folder))
          .with("overlays", overlays)
          .with("written", written)
          .with("kept", kept)
          .print(out());
    } else {
      print(folder, sets, overlays, file);
    }
    return Main.DONE;
  }

  /** One for each set with no parent, read from the copy, where the admin's edits were kept. */
  private List<String> startOverlays(Path folder, List<String> sets) {
    SetLoader loader = new SetLoader(RulesFolder.at(folder), new CompiledRules());
    List<Starter> starters =
        sets.stream()
            .flatMap(set -> loader.tryLoad(set).stream())
            .filter(set -> set.text().parent().isEmpty())
            .flatMap(set -> Starter.over(set).stream())
            .toList();
    List<String> overlays = new ArrayList<>();
    for (Starter starter : starters) {
      Path own = folder.resolve(FileNames.path(starter.set()));
      // Even a new file could break a folder that the admin has filled.
      if (!Files.exists(own)) {
        write(own.resolve("set.yaml"), starter.overlay(folder, top.language()));
        overlays.add(starter.set());
      }
    }
    return overlays;
  }

  private void print(Path folder, List<String> sets, List<String> overlays, @Nullable Path file) {
    out()
        .println(
            "Wrote "
                + Columns.counted(written.size(), "file")
                + (kept.isEmpty() ? "." : ", and kept the " + kept.size() + " already there."));
    String name = FileNames.text(folder);
    out().println("Sets in " + name + ": " + String.join(", ", sets));
    if (file != null) {
      out().println("The server's config: " + FileNames.text(file));
    }
    if (!overlays.isEmpty()) {
      out().println("Your own rules start here:");
      overlays.forEach(
          set ->
              out()
                  .println(
                      "  "
                          + terminal()
                              .bold(
                                  FileNames.text(
                                      folder.resolve(FileNames.path(set + "/set.yaml"))))));
    }
    String shown = name.contains(" ") ? "\"" + name + "\"" : name;
    out()
        .println(
            "Edit a file, then run: houserules check"
                + (folder.equals(DEFAULT_FOLDER) ? "" : " --rules " + shown));
  }

  private void copy(Path file, Path folder) {
    try {
      write(
          folder.resolve(
              FileNames.path(FileNames.text(Objects.requireNonNull(file.getFileName())))),
          Files.readAllBytes(file));
    } catch (IOException e) {
      throw Refusal.ofCall("cannot read " + file + ": " + TextFile.why(e), "make it readable");
    }
  }

  private void write(Path target, String text) {
    write(target, text.getBytes(UTF_8));
  }

  private void write(Path target, byte[] content) {
    try {
      boolean isNew = !Files.exists(target) && AtomicFile.create(target, content);
      (isNew ? written : kept).add(FileNames.text(target));
    } catch (IOException e) {
      throw Refusal.ofCall(
          "cannot write " + target + ": " + TextFile.why(e), "name a folder that you can write to");
    }
  }
}
