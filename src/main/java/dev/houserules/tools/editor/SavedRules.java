package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.sets.load.UnsavedTexts;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.json.ResultJson;
import dev.houserules.tools.server.HttpProblem;
import io.javalin.http.HttpStatus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One reading of the rules folder, and the same folder with a page's unsaved texts laid over it.
 */
final class SavedRules {
  /** For the text being typed, the one before it, and the last one that loaded. */
  private static final int LOADERS_KEPT = 3;

  private final Path root;
  private final SetLoader loader;
  private final Function<UnsavedTexts, SetLoader> preview;
  private final Map<String, Map<String, Path>> filesBySet = new HashMap<>();

  /** One edit is asked about several times: for its form, its figures, its proofs and its save. */
  private final Map<Map<String, String>, SetLoader> latest = new LinkedHashMap<>(8, 1, true);

  SavedRules(Path root, SetLoader loader, Function<UnsavedTexts, SetLoader> preview) {
    this.root = root;
    this.loader = loader;
    this.preview = preview;
  }

  SetLoader loader() {
    return loader;
  }

  List<String> sets() {
    return loader.folder().setNames();
  }

  /** By their names from the rules folder, with its set.yaml first. A release has none. */
  synchronized Map<String, Path> filesOf(String set) {
    RulesFolder folder = loader.folder();
    return !sets().contains(set)
        ? Map.of()
        : filesBySet.computeIfAbsent(
            set,
            key -> {
              Map<String, Path> files = new LinkedHashMap<>();
              Stream.concat(folder.filesOf(set).stream(), folder.tableFilesOf(set).stream())
                  .filter(file -> Files.isRegularFile(file) && folder.holds(file))
                  .sorted(Comparator.comparing(file -> !RulesFolder.isSetFile(file)))
                  .forEach(file -> files.put(folder.relative(file).replace('\\', '/'), file));
              return files;
            });
  }

  /** A name is only ever looked up among the sets' files, so it cannot lead anywhere else. */
  Optional<Path> pathOf(String name) {
    return sets().stream()
        .sorted(Comparator.comparing(set -> !name.startsWith(set + "/")))
        .flatMap(set -> Stream.ofNullable(filesOf(set).get(name)))
        .filter(loader.folder()::holds)
        .findFirst();
  }

  StoredFile stored(String name) {
    return StoredFile.read(
        pathOf(name)
            .orElseThrow(
                () ->
                    new HttpProblem(
                        HttpStatus.NOT_FOUND,
                        "'" + name + "' is no file of a set",
                        "choose one from the list")),
        name);
  }

  SetLoader with(Map<String, String> drafts) {
    if (drafts.isEmpty()) {
      return loader;
    }
    synchronized (latest) {
      SetLoader known = latest.get(drafts);
      if (known != null) {
        return known;
      }
    }
    Map<Path, String> texts = new HashMap<>();
    drafts.forEach((name, text) -> pathOf(name).ifPresent(path -> texts.put(path, text)));
    SetLoader made = preview.apply(new UnsavedTexts(texts));
    made.reuse(loader, setsHolding(drafts.keySet()));
    synchronized (latest) {
      latest.put(Map.copyOf(drafts), made);
      if (latest.size() > LOADERS_KEPT) {
        latest.remove(latest.keySet().iterator().next());
      }
    }
    return made;
  }

  /** A YAML file is of the set whose folder it is in. Any set may read a table's file. */
  List<String> setsHolding(Set<String> files) {
    return sets().stream()
        .filter(
            set ->
                files.stream()
                    .anyMatch(
                        file ->
                            file.matches("(?is).*\\.ya?ml")
                                ? NameMatching.composed(file).matches(Pattern.quote(set) + "/[^/]+")
                                : filesOf(set).containsKey(file)))
        .toList();
  }

  /** The name that the page knows a file by. */
  String nameOf(SourceFile file) {
    return file.name().startsWith(loader.folder().nameOf(root))
        ? loader.folder().pathOf(file)
        : file.name();
  }

  JsonObject json(Problem problem) {
    JsonObject json = ResultJson.problem(problem);
    return problem.position() == null ? json : json.with("file", nameOf(problem.position().file()));
  }

  List<JsonObject> json(List<Problem> problems) {
    return problems.stream().distinct().map(this::json).toList();
  }

  JsonObject json(SourcePosition at) {
    return new JsonObject()
        .with("file", nameOf(at.file()))
        .with("line", at.line())
        .with("column", at.column());
  }
}
