package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.release.ReleaseChange;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.start.BuiltInSets;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sets of the folder, the rules of a set, and the text of a file. */
final class FolderOverview {
  /** A request holds a draft, and a conflict its earlier text too. */
  private static final int MOST_FILE_BYTES = 400 * 1024;

  private FolderOverview() {}

  static JsonObject of(EditedFolder folder) {
    List<String> sets = folder.rulesIfAny().map(SavedRules::sets).orElse(List.of());
    return new JsonObject()
        .with("folder", EditedFolder.shown(folder.root()))
        .with("sets", sets)
        .with("games", BuiltInSets.folder().setNames())
        .with("hasConfig", folder.storedConfig().exists())
        .withAny(
            "use",
            folder.config().map(config -> RulesFolder.normalised(config.use().text())).orElse(null))
        .with(
            "functions",
            Stream.of(Builtin.values())
                .filter(Builtin::isFunction)
                .map(Builtin::usage)
                .distinct()
                .toList());
  }

  /**
   * Says whether anything has changed on disk, and which drafts no longer start from their file.
   */
  static JsonObject poll(EditedFolder folder, EditorRequest request) {
    return new JsonObject()
        .with("stamp", folder.stamp(Instant.now()))
        .with("conflicts", conflicts(folder, request));
  }

  static List<String> conflicts(EditedFolder folder, EditorRequest request) {
    Map<String, String> bases = request.texts("bases");
    return bases.keySet().stream()
        .filter(
            name ->
                stored(folder, name).filter(file -> file.hash().equals(bases.get(name))).isEmpty())
        .toList();
  }

  private static Optional<StoredFile> stored(EditedFolder folder, String name) {
    return folder
        .rulesIfAny()
        .flatMap(rules -> rules.pathOf(name))
        .map(path -> StoredFile.read(path, name))
        .filter(StoredFile::exists);
  }

  /** The file as it is now, beside a draft and the text that the draft was started from. */
  static JsonObject conflict(EditedFolder folder, EditorRequest request) {
    StoredFile now = stored(folder, request.text("file")).orElse(null);
    if (now == null) {
      return new JsonObject();
    }
    String mine = request.text("text");
    return new JsonObject()
        .with("disk", file(now))
        .with("changes", LineChanges.json(mine, now.text()))
        .withAny("merged", LineChanges.merged(request.text("was"), mine, now.text()).orElse(null));
  }

  static JsonObject file(StoredFile file) {
    if (file.bytes().length > MOST_FILE_BYTES) {
      throw Refusal.ofCall(
          file.name() + " is over the editor's limit of " + MOST_FILE_BYTES / 1024 + " KiB",
          "edit it in a text editor or a spreadsheet; this page follows the change");
    }
    return new JsonObject()
        .with("file", file.name())
        .with("hash", file.hash())
        .with("text", file.text());
  }

  static List<JsonObject> rules(EditedSet set, String language) {
    LoadedSet shown = set.shown();
    if (shown == null) {
      return List.of();
    }
    Map<String, String> kinds = new HashMap<>();
    if (set.parent() != null) {
      ReleaseChange.between(set.parent(), shown)
          .forEach(
              change -> kinds.put(change.rule(), change.kind().name().toLowerCase(Locale.ROOT)));
    }
    Set<String> unsaved =
        set.unsavedChanges().stream().map(ReleaseChange::rule).collect(Collectors.toSet());
    return shown.rules().values().stream()
        .map(rule -> rule.definition().text())
        .map(
            text ->
                new JsonObject()
                    .with("name", text.name())
                    .with("title", text.prose().title().in(language, text.name()))
                    .with("topic", text.prose().topic().in(language))
                    .with(
                        "kind",
                        kinds.getOrDefault(text.name(), set.parent() == null ? "" : "inherited"))
                    .with("unsaved", unsaved.contains(text.name()))
                    .with("text", searched(text, language)))
        .toList();
  }

  private static String searched(RuleText rule, String language) {
    return Stream.concat(
            Stream.of(rule.prose().description().in(language), rule.prose().unit().in(language)),
            rule.parts().values().stream()
                .filter(part -> !(part instanceof RulePart.StepText))
                .map(part -> part.name() + " " + part.title().in(language)))
        .collect(Collectors.joining(" "));
  }
}
