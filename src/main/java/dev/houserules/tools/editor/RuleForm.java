package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.DeclaredInput;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the form shows of one rule: its params, tables and formulas, each with its mistakes. */
final class RuleForm {
  /** A longer table is searched. */
  private static final int MOST_ROWS = 60;

  private final SavedRules rules;
  private final EditedSet set;
  private final LoadedSet shown;
  private final RuleDefinition rule;
  private final @Nullable RuleText inherited;
  private final OwnFiles own;
  private final OwnFiles loaded;
  private final @Nullable ServerConfig config;
  private final EditorRequest request;
  private final String language;

  /** Throws a Refusal where one of the set's files is not YAML. */
  RuleForm(EditedFolder folder, EditedSet set, RuleDefinition rule, EditorRequest request) {
    rules = folder.rules();
    this.set = set;
    shown = Objects.requireNonNull(set.shown());
    this.rule = rule;
    this.request = request;
    CallableRule above = EditedSet.ruleOf(set.parent(), rule.name());
    inherited = above == null ? null : above.definition().text();
    own = new OwnFiles(rules, set.name(), request.drafts());
    loaded = set.edited() == null ? new OwnFiles(rules, set.name(), set.shownDrafts()) : own;
    config =
        folder
            .config()
            .filter(read -> ServerOverview.isOf(read.use().text(), set.name()))
            .orElse(null);
    language = request.language();
  }

  JsonObject json() {
    RuleText text = rule.text();
    List<RulePart.StepText> steps = new ArrayList<>(text.all(RulePart.StepText.class));
    steps.removeIf(step -> !step.name().equals(step.writtenName()));
    if (text.hasFormula()) {
      steps.add(text.formula());
    }
    OwnFiles.YamlPlace place = own.ofRule(rule.name());
    return new JsonObject()
        .with("name", rule.name())
        .with("title", text.prose().title().in(language, rule.name()))
        .with("description", text.prose().description().in(language))
        .with("origins", text.origins().stream().map(RuleOrigin::label).toList())
        .with("isRoot", shown.parents().isEmpty())
        .with("at", rules.json(own.find(place).map(YamlNode::position).orElse(text.position())))
        .with("params", text.all(RulePart.ParamText.class).stream().map(this::param).toList())
        .with("tables", text.all(RulePart.TableText.class).stream().map(this::table).toList())
        .with("formulas", steps.stream().map(this::formula).toList())
        .withAny(
            "why",
            inherited == null
                ? null
                : field(new FormField(rule.name(), "why", "", List.of(), false), "", null))
        .with("words", words());
  }

  private JsonObject param(RulePart.ParamText param) {
    FormField field = FormField.of(rule, param, List.of());
    return titled(
            field(
                field,
                param.valueText(),
                above(param) instanceof RulePart.ParamText was ? was.valueText() : null),
            param)
        .with("bool", param.isBool())
        .withAny("config", config == null ? null : configured(config.params(), field));
  }

  /** The config's value wins, so an edit of this param would change nothing for players. */
  private static @Nullable String configured(List<Entry> params, FormField field) {
    Map<String, String> values = ServerOverview.params(params);
    String own = values.get(field.rule() + "." + field.name());
    return own == null && field.shared() ? values.get(field.name()) : own;
  }

  private JsonObject table(RulePart.TableText table) {
    RulePart.TableText base = above(table) instanceof RulePart.TableText was ? was : null;
    Map<List<String>, String> before = new HashMap<>();
    if (base != null) {
      base.currentCells().forEach(cell -> before.put(cell.address(), cell.value().typedText()));
    }
    Map<String, String> columns = new LinkedHashMap<>();
    Map<String, String> columnKeys = new HashMap<>();
    Map<String, List<RulePart.CellText>> rows = new LinkedHashMap<>();
    String wanted = NameMatching.folded(request.object("searches").text(table.name()));
    for (RulePart.CellText cell : table.currentCells()) {
      columns.putIfAbsent(
          cell.column(), cell.keys().size() == 1 ? "" : keyTitle(cell.keys().get(1).text()));
      columnKeys.putIfAbsent(cell.column(), cell.keys().get(cell.keys().size() - 1).text());
      String key = cell.keys().get(0).text();
      if (NameMatching.folded(key + " " + keyTitle(key)).contains(wanted)) {
        rows.computeIfAbsent(cell.address().get(0), absent -> new ArrayList<>()).add(cell);
      }
    }
    List<String> order = List.copyOf(columns.keySet());
    List<JsonObject> listed = new ArrayList<>();
    for (List<RulePart.CellText> row : rows.values().stream().limit(MOST_ROWS).toList()) {
      JsonObject[] cells = new JsonObject[order.size()];
      for (RulePart.CellText cell : row) {
        FormField field =
            FormField.of(rule, table, cell.keys().stream().map(Scalar::text).toList());
        cells[order.indexOf(cell.column())] =
            field(
                field,
                cell.value().typedText(),
                base == null ? null : before.getOrDefault(cell.address(), ""));
      }
      for (int i = 0; i < cells.length; i++) {
        if (cells[i] == null) {
          List<String> keys =
              List.of(
                  row.get(0).keys().get(0).text(),
                  Objects.requireNonNull(columnKeys.get(order.get(i))));
          cells[i] = field(FormField.of(rule, table, keys), "", "");
        }
      }
      listed.add(
          new JsonObject()
              .with("title", keyTitle(row.get(0).keys().get(0).text()))
              .with("cells", Arrays.asList(cells)));
    }
    Num otherwise = table.otherwise();
    Num otherwiseBefore = base == null ? null : base.otherwise();
    return titled(new JsonObject(), table)
        .with("shared", !rule.owns(table))
        .with("columns", columns.values())
        .with("rows", listed)
        .with("hidden", rows.size() - listed.size())
        .withAny(
            "otherwise",
            otherwise == null
                ? null
                : field(
                    FormField.of(rule, table, List.of()),
                    otherwise.typedText(),
                    otherwiseBefore == null ? null : otherwiseBefore.typedText()));
  }

  private String keyTitle(String key) {
    return keyTitle(shown, key, language);
  }

  /** The title of the choice's value that a table's key names; or else the key. */
  static String keyTitle(LoadedSet set, String key, String language) {
    return set.text().choices().values().stream()
        .flatMap(choice -> Stream.ofNullable(choice.titles().get(key)))
        .map(title -> title.in(language, key))
        .findFirst()
        .orElse(key);
  }

  private JsonObject formula(RulePart.StepText step) {
    FormField field = FormField.of(rule, step, List.of());
    RulePart.StepText base = above(step) instanceof RulePart.StepText was ? was : null;
    boolean isOneFormula = step.body() instanceof BodyText.Formula;
    return titled(
            field(field, typed(step, isOneFormula), base == null ? null : typed(base, true)), step)
        .with("simple", isOneFormula)
        .withAny("parent", base != null && buildsOnParent(base) ? base.body().text() : null);
  }

  /** Copied to this set, another set's {@code parent()} would apply that set's change twice. */
  private String typed(RulePart.StepText step, boolean canBeCopied) {
    return canBeCopied && buildsOnParent(step) && !step.origin().set().equals(set.name())
        ? "parent()"
        : step.body().text();
  }

  static boolean buildsOnParent(RulePart.StepText step) {
    return step.body().text().matches("(?s).*\\bparent\\s*\\(.*");
  }

  /** The set's own text is shown as typed, even while it is wrong. */
  private JsonObject field(FormField field, String value, @Nullable String before) {
    YamlNode node =
        own.filedCell(field)
            .<YamlNode>map(OwnFiles.FiledCell::typed)
            .or(() -> own.find(own.of(field, language)))
            .orElse(null);
    JsonObject json =
        new JsonObject()
            .with("field", field.json())
            .with(
                "value",
                node == null && set.edited() == null && before != null && isTakenOut(field)
                    ? before
                    : value)
            .with("own", node != null)
            .withAny("inherited", before);
    if (node instanceof Scalar typed) {
      json.with("value", typed.text().strip()).with("problems", problemsIn(typed));
    }
    return json;
  }

  /**
   * While the edit does not load, the values come from the last that did, which may still have it.
   */
  private boolean isTakenOut(FormField field) {
    return loaded.find(loaded.of(field, language)).isPresent();
  }

  private List<JsonObject> problemsIn(Scalar typed) {
    List<JsonObject> found = new ArrayList<>();
    for (Problem problem : set.problems()) {
      SourcePosition at = problem.position();
      if (at != null
          && at.file().name().equals(typed.position().file().name())
          && at.offset() >= typed.position().offset()
          && at.offset() <= typed.end()) {
        IntFunction<SourcePosition> positions = typed.positions();
        long index =
            IntStream.range(0, typed.text().length())
                .filter(i -> positions.apply(i).offset() < at.offset())
                .count();
        found.add(rules.json(problem).with("index", index));
      }
    }
    return found;
  }

  private @Nullable RulePart above(RulePart part) {
    RulePart own = inherited == null ? null : inherited.parts().get(part.name());
    return own != null || set.parent() == null || rule.owns(part)
        ? own
        : set.parent().text().shared().parts().get(part.name());
  }

  private JsonObject titled(JsonObject json, RulePart part) {
    return json.with("name", part.name()).with("title", part.title().in(language, part.name()));
  }

  /** The names that its formulas can use, with their titles. */
  private JsonObject words() {
    JsonObject words = new JsonObject();
    for (DeclaredInput input : DeclaredInput.of(rule.checked())) {
      words.with(input.name(), shown.described(rule, input).title().in(language));
    }
    Stream.concat(
            rule.text().parts().values().stream(), shown.text().shared().parts().values().stream())
        .filter(part -> NameMatching.isValid(part.name()))
        .forEach(part -> words.with(part.name(), part.title().in(language)));
    return words;
  }
}
