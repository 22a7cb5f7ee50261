package dev.houserules.tools.editor;

import dev.houserules.internal.backend.script.ScriptDialect;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.release.ReleaseWriter;
import dev.houserules.tools.export.ExportFile;
import dev.houserules.tools.export.ExportedSets;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.site.PlayersSite;
import dev.houserules.tools.site.SetAncestry;
import dev.houserules.tools.site.SiteFolder;
import dev.houserules.tools.start.BuiltInSets;
import dev.houserules.tools.start.NewFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the editor makes, and never over anything of the admin's: sets, releases, exports, sites.
 */
record NewFiles(EditedFolder folder) {
  /** An overlay, with the game that it extends where that is not here yet, and a first config. */
  JsonObject startSet(EditorRequest request) {
    String parent = request.text("parent");
    String word = YamlSnippet.tidy(request.text("name"));
    if (!word.matches("(?!(?i)releases$)[\\p{L}\\d][\\p{L}\\d_-]*")) {
      throw Refusal.ofCall("'" + word + "' cannot be a set's name", "use letters, digits, - and _");
    }
    RulesFolder games = BuiltInSets.folder();
    RulesFolder here = folder.rulesIfAny().map(rules -> rules.loader().folder()).orElse(null);
    boolean isHere = here != null && here.setNames().contains(parent);
    if (!isHere && !games.setNames().contains(parent)) {
      throw Refusal.ofCall("there is no set '" + parent + "'", games.suggest(parent));
    }
    String game = parent.substring(0, parent.lastIndexOf('/') + 1);
    String set = game + word;
    Path place = folder.root().resolve(FileNames.path(set));
    if (Files.exists(place) || (!isHere && games.has(set))) {
      throw Refusal.ofCall(
          "there is already a set or a folder '" + set + "'", "choose another name");
    }
    List<String> copied =
        isHere
            ? List.of()
            : games.setNames().stream().filter(name -> name.startsWith(game)).toList();
    if (Files.isDirectory(folder.root())) {
      requireInside(Stream.concat(copied.stream(), Stream.of(game, "schemas", ".vscode")));
    }
    NewFolder started = new NewFolder(folder.root(), request.language());
    try {
      if (!isHere) {
        started.copy(games, copied);
      }
      Map<String, String> keys = new LinkedHashMap<>(Map.of("format", "1"));
      keys.put("title", request.text("title").isBlank() ? word : request.text("title"));
      keys.put("extends", parent);
      started.startSet(set, YamlSnippet.lines(keys, "").substring(1) + "\n");
      started.startConfig(folder.configFile().path(), set);
    } finally {
      folder.refresh();
    }
    return new JsonObject().with("set", set);
  }

  private void requireInside(Stream<String> folders) {
    RulesFolder root = RulesFolder.at(folder.root());
    folders
        .filter(name -> !root.holds(folder.root().resolve(FileNames.path(name))))
        .findFirst()
        .ifPresent(
            name -> {
              throw Refusal.ofCall(
                  "'" + name + "' leads out of the rules folder",
                  "replace the link with what it leads to");
            });
  }

  JsonObject release(EditorRequest request) {
    folder.refreshIfChanged();
    String name =
        ReleaseWriter.create(
            folder.rules().loader(),
            request.text("set"),
            LocalDate.now(ZoneId.systemDefault()),
            request.text("note"));
    folder.refresh();
    return new JsonObject().with("release", name);
  }

  JsonObject export(EditorRequest request) {
    folder.refreshIfChanged();
    SetLoader loader = folder.rules().loader();
    ExportedSets sets =
        configured(request)
            .map(used -> new ExportedSets(used, loader))
            .orElseGet(() -> ExportedSets.checked(request.text("set"), loader));
    boolean isPhp = request.text("to").equals("php");
    Path file = folder.beside("export").resolve(isPhp ? "rules.php" : "rules.mjs");
    ExportFile.write(
        file,
        ExportFile.text(
            sets, isPhp ? ScriptDialect.PHP : ScriptDialect.JAVASCRIPT, request.language()));
    return new JsonObject().with("set", sets.main().name()).with("path", EditedFolder.shown(file));
  }

  JsonObject publish(EditorRequest request) {
    folder.refreshIfChanged();
    SetLoader loader = folder.rules().loader();
    Path place = folder.beside("site");
    SiteFolder site = new SiteFolder(place);
    String language = site.language().orElse(request.language());
    CandidateSets used = configured(request).orElse(null);
    SiteFolder.Written written =
        site.write(
            used == null
                ? new PlayersSite(SetAncestry.load(request.text("set"), loader), language)
                : new PlayersSite(used, loader, language));
    return new JsonObject()
        .with("set", used == null ? request.text("set") : used.main().name())
        .with("path", EditedFolder.shown(place.resolve(PlayersSite.ENTRY)))
        .with("kept", written.kept());
  }

  /** What the server runs, where that is the set being edited or one of its releases. */
  private Optional<CandidateSets> configured(EditorRequest request) {
    StoredFile stored = folder.storedConfig();
    return Optional.of(stored)
        .filter(StoredFile::exists)
        .map(folder::read)
        .filter(config -> ServerOverview.isOf(config.use().text(), request.text("set")))
        .map(config -> CandidateSets.load(config, null, folder.rules().loader()));
  }
}
