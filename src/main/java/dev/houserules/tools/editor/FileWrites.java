package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.sets.config.ConfigEditor;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.server.HttpProblem;
import dev.houserules.tools.start.NewFolder;
import io.javalin.http.HttpStatus;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Every change to a file that exists: it is shown first, made only as shown, and can be undone. */
final class FileWrites {
  private static final int MOST_UNDONE = 100;

  private final EditedFolder folder;
  private final Deque<List<FileChange>> done = new ArrayDeque<>();

  FileWrites(EditedFolder folder) {
    this.folder = folder;
  }

  synchronized boolean canUndo() {
    return !done.isEmpty();
  }

  synchronized JsonObject plan(EditorRequest request) {
    return new ChangePlan(folder, changes(request)).json(request.language(), Instant.now());
  }

  /** An undo gives back the texts that it takes out of the rule files. */
  synchronized JsonObject commit(EditorRequest request) {
    List<FileChange> changes = changes(request);
    ChangePlan plan = new ChangePlan(folder, changes);
    plan.requireSafe();
    if (!plan.digest().equals(request.text("digest"))) {
      throw FileChange.changedMeanwhile("the config or a rule file");
    }
    try {
      write(changes);
    } finally {
      folder.refresh();
    }
    if (request.text("action").equals("undo")) {
      done.removeLast();
      return new JsonObject()
          .with(
              "files",
              changes.stream()
                  .filter(change -> !change.isConfig())
                  .map(
                      change ->
                          FolderOverview.file(change.after()).with("draft", change.before().text()))
                  .toList());
    }
    if (changes.stream().allMatch(change -> change.before().exists())) {
      done.addLast(changes);
    }
    if (done.size() > MOST_UNDONE) {
      done.removeFirst();
    }
    return new JsonObject().with("files", List.of());
  }

  /** All of them or none. */
  private static void write(List<FileChange> changes) {
    changes.forEach(FileChange::requireUnchanged);
    for (int i = 0; i < changes.size(); i++) {
      try {
        changes.get(i).write();
      } catch (RuntimeException failure) {
        changes.subList(0, i).forEach(written -> written.reversed().write());
        throw failure;
      }
    }
  }

  private List<FileChange> changes(EditorRequest request) {
    // The watcher may not have seen the very last change yet.
    folder.refreshIfChanged();
    return switch (request.text("action")) {
      case "save" -> saving(request);
      case "undo" -> undoing();
      case "use" -> using(request.text("use"), request.language());
      case "add-event" -> editingConfig(events -> events.adding(request.object("event")));
      case "remove-event" ->
          editingConfig(events -> events.without(request.object("event").text("name")));
      default -> throw HttpProblem.malformed("there is no such action", "reload the page");
    };
  }

  private List<FileChange> saving(EditorRequest request) {
    List<FileChange> changes = new ArrayList<>();
    request
        .drafts()
        .forEach(
            (name, text) -> {
              StoredFile file = folder.rules().stored(name);
              if (!file.exists() || !file.hash().equals(request.object("bases").text(name))) {
                throw FileChange.changedMeanwhile(name);
              }
              changes.add(new FileChange(file, file.withText(text), false));
            });
    if (changes.isEmpty()) {
      throw Refusal.ofCall("there is nothing to save", "edit a rule first");
    }
    return changes;
  }

  private List<FileChange> undoing() {
    if (done.isEmpty()) {
      throw Refusal.ofCall(
          "there is no save to undo", "to go further back, put an earlier release in use");
    }
    List<FileChange> changes = done.getLast().stream().map(FileChange::reversed).toList();
    for (FileChange change : changes) {
      if (!change.before().isUnchanged()) {
        throw new HttpProblem(
            HttpStatus.CONFLICT,
            change.before().name() + " has changed since that save, and an undo would lose that",
            "take your edit out yourself, or put an earlier release in use");
      }
    }
    return changes;
  }

  private List<FileChange> using(String set, String language) {
    folder.rules().loader().requireExisting(set);
    StoredFile config = folder.storedConfig();
    byte[] after =
        config.exists()
            ? ConfigEditor.withUse(folder.configFile(), config.bytes(), set)
            : new NewFolder(folder.root(), language)
                .config(config.path(), set)
                .getBytes(StandardCharsets.UTF_8);
    return List.of(new FileChange(config, config.holding(after), true));
  }

  private List<FileChange> editingConfig(Function<EventLines, String> edit) {
    StoredFile config = folder.storedConfig();
    String text =
        edit.apply(
            new EventLines(folder.configFile(), new SourceFile(config.name(), config.text())));
    return List.of(new FileChange(config, config.withText(text), true));
  }
}
