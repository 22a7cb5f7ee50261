package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.ExampleRun;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.VersionCheck;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.server.HttpProblem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what an admin does in the form into unsaved text. It writes no file. */
final class FormEdits {
  private final SavedRules rules;
  private final EditorRequest request;
  private final String set;
  private final String rule;
  private final OwnFiles own;

  private FormEdits(SavedRules rules, EditorRequest request) {
    this.rules = rules;
    this.request = request;
    set = request.text("set");
    rule = request.text("rule");
    own = new OwnFiles(rules, set, request.drafts());
  }

  /** Gives each file whose text it changes, and for some edits the place to show. */
  static JsonObject apply(SavedRules rules, EditorRequest request) {
    return new FormEdits(rules, request).answer();
  }

  private JsonObject answer() {
    EditorRequest edit = request.object("edit");
    OwnFiles.YamlPlace shown = null;
    switch (edit.text("do")) {
      case "type" -> type(FormField.of(edit.object("field")), edit);
      case "reset" -> reset(FormField.of(edit.object("field")));
      case "copy" -> shown = copy(FormField.of(edit.object("field")));
      case "add-rule" -> addRule(edit);
      case "add-example" -> addExample(edit.text("title"));
      case "accept-examples" -> acceptExamples();
      case "raise-versions" -> {}
      default -> throw HttpProblem.malformed("there is no such edit", "reload the page");
    }
    raiseVersions();
    Map<String, String> before = request.drafts();
    List<JsonObject> files = new ArrayList<>();
    own.drafts()
        .forEach(
            (name, text) -> {
              if (!text.equals(before.get(name))) {
                files.add(FolderOverview.file(own.stored(name)).with("draft", text));
              }
            });
    return new JsonObject()
        .with("files", files)
        .withAny(
            "show", shown == null ? null : rules.json(own.find(shown).orElseThrow().position()));
  }

  /**
   * Whatever is typed goes in the text, so that a wrong value cannot be saved as an earlier one.
   */
  private void type(FormField field, EditorRequest edit) {
    OwnFiles.YamlPlace place = own.of(field, request.language());
    String value = YamlSnippet.tidy(edit.text("value"));
    boolean isBack =
        edit.keys().contains("inherited")
            && value.equals(YamlSnippet.tidy(edit.text("inherited")))
            && new OwnFiles(rules, set, Map.of()).find(place).isEmpty();
    OwnFiles.FiledCell cell = own.filedCell(field).orElse(null);
    if (cell != null) {
      own.drafts().put(cell.file(), cell.cells().with(cell.typed(), value));
    } else if (isBack || (field.section().equals("why") && value.isEmpty())) {
      reset(place);
    } else {
      put(place, value);
    }
  }

  private void put(OwnFiles.YamlPlace place, Object value) {
    startOverride(place);
    own.change(place, (file, path) -> file.set(path, value));
  }

  private void startOverride(OwnFiles.YamlPlace place) {
    OwnFiles.YamlPlace version =
        new OwnFiles.YamlPlace(place.file(), place.path().subList(0, 2)).then("version");
    if (place.path().get(0).equals("overrides") && own.find(version).isEmpty()) {
      LoadedSet released = lastRelease();
      CallableRule then = released == null ? null : released.rules().get(place.path().get(1));
      // An override that is written again goes on from the version that was released.
      int last =
          then == null
              ? 0
              : then.definition().text().origins().stream()
                  .filter(origin -> origin.set().equals(set))
                  .mapToInt(RuleOrigin::version)
                  .findFirst()
                  .orElse(0);
      own.change(version, (file, path) -> file.set(path, String.valueOf(last + 1L)));
    }
  }

  private void reset(FormField field) {
    own.filedCell(field)
        .ifPresentOrElse(
            cell -> own.drafts().put(cell.file(), cell.cells().without(cell.typed())),
            () -> reset(own.of(field, request.language())));
  }

  /** Takes out a value, and the keys above it that then say nothing. */
  private void reset(OwnFiles.YamlPlace value) {
    OwnFiles.YamlPlace place = value;
    boolean hasTitle = place.path().size() > 2 && List.of("value", "formula").contains(last(place));
    if (hasTitle && List.of("params", "steps", "results").contains(last(place.parent().parent()))) {
      place = place.parent();
    }
    do {
      own.change(place, YamlEdit::remove);
      place = place.parent();
    } while (!place.path().isEmpty() && (own.isHollow(place) || holdsOnlyAVersion(place)));
  }

  private static String last(OwnFiles.YamlPlace place) {
    return place.path().get(place.path().size() - 1);
  }

  private boolean holdsOnlyAVersion(OwnFiles.YamlPlace place) {
    return place.path().size() == 2
        && place.path().get(0).equals("overrides")
        && own.find(place).orElse(null) instanceof Mapping override
        && override.entries().keySet().equals(Set.of("version"));
  }

  /** Cases and repeats are edited as text, so an inherited one is first copied to this set. */
  private OwnFiles.YamlPlace copy(FormField field) {
    OwnFiles.YamlPlace place = own.of(field, request.language());
    if (own.find(place).isEmpty()) {
      RulePart.StepText step = edited().rule(field.rule()).definition().text().step(field.name());
      put(place, RuleForm.buildsOnParent(step) ? "parent()" : written(field, step));
    }
    return place;
  }

  /** Without its title and its other traits, which an override inherits. */
  private static Object written(FormField field, RulePart.StepText step) {
    YamlEdit source = new YamlEdit(step.position().file());
    List<String> part =
        field.name().isEmpty() ? List.of("formula") : List.of(field.section(), field.name());
    Object value =
        Stream.of("rules", "overrides")
            .flatMap(
                section ->
                    source
                        .find(
                            Stream.concat(Stream.of(section, field.rule()), part.stream()).toList())
                        .stream())
            .map(YamlSnippet::valueOf)
            .findFirst()
            .orElse("parent()");
    if (value instanceof Map<?, ?> keys) {
      keys.keySet().removeAll(Set.of("title", "description", "unit"));
    }
    return value;
  }

  private void addRule(EditorRequest edit) {
    String name = YamlSnippet.tidy(edit.text("name"));
    if (!NameMatching.isValid(name)) {
      throw Refusal.ofCall(
          "'" + name + "' cannot be a rule's name",
          "use letters, digits and _, and start with a letter");
    }
    LoadedSet before = edited();
    if (before.rules().containsKey(name)) {
      throw Refusal.ofCall(set + " already has a rule '" + name + "'", "choose another name");
    }
    Map<String, Object> added = new LinkedHashMap<>(Map.of("version", "1"));
    if (!edit.text("title").isBlank()) {
      added.put("title", edit.text("title"));
    }
    if (!edit.texts("inputs").isEmpty()) {
      added.put("inputs", edit.texts("inputs"));
    }
    added.put("formula", edit.text("formula"));
    own.change(own.top("rules", name), (file, path) -> file.set(path, added));
    // The dialog stays open on a mistake, where it can still be mended.
    edited();
  }

  private void addExample(String title) {
    CallableRule whole = edited().rule(rule).whole();
    CheckedRule checked = whole.checked();
    Value[] inputs = RuleFigures.inputs(whole, request.texts("figures"));
    Map<String, Object> given = new LinkedHashMap<>();
    for (int i = 0; i < inputs.length; i++) {
      RuleInput input = checked.inputs().get(i);
      if (!inputs[i].equals(input.fallback())) {
        nest(
            given,
            input.name(),
            inputs[i] instanceof NumList list
                ? list.items().stream().map(Num::typedText).toList()
                : input.type().typed(inputs[i]));
      }
    }
    Map<String, Object> results = new LinkedHashMap<>();
    RuleFigures.rolled(whole, inputs, 1)
        .forEach((name, figure) -> nest(results, name, figure.text()));
    Map<String, Object> example = new LinkedHashMap<>();
    if (!title.isBlank()) {
      example.put("title", title);
    }
    example.put("given", new YamlSnippet.OnOneLine(given));
    example.put("expect", results.getOrDefault("", new YamlSnippet.OnOneLine(results)));
    if (checked.rollsDice()) {
      example.put("seed", "1");
    }
    OwnFiles.YamlPlace place = own.ofRule(rule).then("examples");
    startOverride(place);
    own.change(place, (file, path) -> file.append(path, example));
  }

  /** NAME.VALUE goes in a map under NAME. */
  @SuppressWarnings("unchecked")
  static void nest(Map<String, Object> into, String name, Object value) {
    String[] path = name.split("\\.", 2);
    if (path.length == 1) {
      into.put(name, value);
    } else {
      ((Map<String, Object>) into.computeIfAbsent(path[0], key -> new LinkedHashMap<>()))
          .put(path[1], value);
    }
  }

  /** Makes the set's own failing examples expect what they now get. */
  private void acceptExamples() {
    List<ExampleRun> failed =
        ExampleRun.own(edited()).stream()
            .filter(RuleReach::canBeAccepted)
            .sorted(
                Comparator.comparingInt(run -> -run.example().text().expect().position().offset()))
            .toList();
    for (ExampleRun run : failed) {
      SourceFile loaded = run.example().text().expect().position().file();
      // The watcher may not have seen the very last change yet.
      if (!loaded.text().equals(own.text(rules.nameOf(loaded)))) {
        throw FileChange.changedMeanwhile(rules.nameOf(loaded));
      }
    }
    Set<SourcePosition> done = new HashSet<>();
    for (ExampleRun run : failed) {
      Scalar expect = run.example().text().expect();
      String name = rules.nameOf(expect.position().file());
      String text = own.text(name);
      if (done.add(expect.position())) {
        own.drafts()
            .put(
                name,
                text.substring(0, expect.position().offset())
                    + run.actual()
                    + text.substring(expect.end()));
      }
    }
  }

  private void raiseVersions() {
    LoadedSet released = lastRelease();
    LoadedSet now = released == null ? null : rules.with(own.drafts()).tryLoad(set).orElse(null);
    if (released == null || now == null) {
      return;
    }
    OwnFiles current = new OwnFiles(rules, set, own.drafts());
    for (VersionCheck.StaleVersion stale : new VersionCheck(now, released).stale()) {
      OwnFiles.YamlPlace version = current.ofRule(stale.rule()).then("version");
      if (stale.layer().origin().set().equals(set) && current.find(version).isPresent()) {
        current.change(version, (file, path) -> file.set(path, String.valueOf(stale.wanted())));
      }
    }
    own.drafts().putAll(current.drafts());
  }

  private @Nullable LoadedSet lastRelease() {
    int last = rules.loader().folder().lastRelease(set);
    return last == 0 ? null : rules.loader().tryLoad(set + "@" + last).orElse(null);
  }

  private LoadedSet edited() {
    return rules.with(own.drafts()).load(set);
  }
}
