package dev.houserules.tools.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.AtomicFile;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.resources.JarResources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Fills a rules folder. A file that is already there is kept as it is. */
public final class NewFolder {
  private final Path folder;
  private final String language;
  private final List<String> written = new ArrayList<>();
  private final List<String> kept = new ArrayList<>();

  /** The language is that of the comments in the new files. */
  public NewFolder(Path folder, String language) {
    this.folder = folder;
    this.language = language;
  }

  /** Copies sets, with the schemas and the settings that make an editor use them. */
  public void copy(RulesFolder source, List<String> sets) {
    for (String set : sets) {
      source.filesOf(set).forEach(file -> copy(file, folder.resolve(FileNames.path(set))));
      source.tableFilesOf(set).stream()
          .filter(Files::isRegularFile)
          .forEach(
              file ->
                  copy(
                      file,
                      Objects.requireNonNullElse(
                          folder.resolve(FileNames.path(source.relative(file))).getParent(),
                          folder)));
    }
    BuiltInSets.schemas().forEach(schema -> copy(schema, folder.resolve("schemas")));
    write(
        folder.resolve(".vscode/settings.json"),
        JarResources.text(NewFolder.class, "vscode-settings.json"));
  }

  /**
   * Starts an overlay for each set with no parent, and returns their names. The sets are read from
   * the copy, where the admin's edits were kept.
   */
  public List<String> startOverlays(List<String> sets) {
    SetLoader loader = new SetLoader(RulesFolder.at(folder), new CompiledRuleCache());
    List<StarterOverlay> starters =
        sets.stream()
            .flatMap(set -> loader.tryLoad(set).stream())
            .filter(set -> set.parents().isEmpty())
            .flatMap(set -> StarterOverlay.over(set).stream())
            .toList();
    List<String> overlays = new ArrayList<>();
    for (StarterOverlay starter : starters) {
      // Even a new file could break a folder that the admin has filled.
      if (!Files.exists(folder.resolve(FileNames.path(starter.set())))) {
        write(setFile(starter.set()), starter.overlay(folder, language));
        overlays.add(starter.set());
      }
    }
    return overlays;
  }

  /** Starts a server's config that uses a set of this folder. */
  public void startConfig(Path file, String set) {
    write(file, config(file, set));
  }

  /** The text of such a config. */
  public String config(Path file, String set) {
    Path beside = Objects.requireNonNull(file.toAbsolutePath().getParent());
    return StarterOverlay.config(beside, folder, set, language);
  }

  public void startSet(String set, String text) {
    write(setFile(set), text);
  }

  public Path setFile(String set) {
    return folder.resolve(FileNames.path(set + "/set.yaml"));
  }

  public List<String> written() {
    return written;
  }

  public List<String> kept() {
    return kept;
  }

  private void copy(Path file, Path into) {
    // By way of its text, since the file may be inside the jar.
    Path name = FileNames.path(FileNames.text(Objects.requireNonNull(file.getFileName())));
    try {
      write(into.resolve(name), Files.readAllBytes(file));
    } catch (IOException e) {
      throw Refusal.ofCall(
          "cannot read " + FileNames.text(file) + ": " + TextFile.why(e), "make it readable");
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
          "cannot write " + FileNames.text(target) + ": " + TextFile.why(e),
          "name a folder that you can write to");
    }
  }
}
