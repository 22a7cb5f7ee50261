package dev.houserules.tools.json;

import dev.houserules.internal.check.Example;
import dev.houserules.internal.check.RuleDefinition;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.read.Body;
import dev.houserules.internal.read.InputText;
import dev.houserules.internal.read.Part;
import dev.houserules.internal.read.Prose;
import dev.houserules.internal.read.RuleText;
import dev.houserules.internal.run.CallableRule;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import dev.houserules.internal.yaml.Node.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sets and rules as JSON, with their texts in one language. */
public final class RuleJson {
  private final String language;

  public RuleJson(String language) {
    this.language = language;
  }

  public Json set(LoadedSet set) {

    return new Json()
        .with("set", set.name())
        .withAny("title", set.text().title().in(language))
        .withAny("extends", set.text().parent().orElse(null))
        .with("fingerprint", set.fingerprint());
  }

  public Json rules(LoadedSet set) {
    return set(set)
        .with("rules", set.rules().values().stream().map(rule -> summary(set, rule)).toList());
  }

  /** What a caller needs to know. */
  public Json summary(LoadedSet set, CallableRule rule) {
    RuleDefinition definition = rule.definition();
    Prose prose = definition.text().prose();
    return ResultJson.rule(set, rule)
        .withAny("title", prose.title().in(language))
        .with("returns", rule.checked().type().declared())
        .withAny("unit", prose.unit().in(language))
        .with("dice", rule.checked().rollsDice())
        .with(
            "inputs",
            IntStream.range(0, definition.inputs().size())
                .mapToObj(i -> input(definition, i))
                .toList());
  }

  /** The whole rule, with where each part comes from. */
  public Json details(LoadedSet set, CallableRule rule) {
    RuleText text = rule.definition().text();
    Prose prose = text.prose();
    return summary(set, rule)
        .withAny("description", prose.description().in(language))
        .withAny("why", prose.why().in(language))
        .with("source", prose.source().stream().map(each -> each.in(language)).toList())
        .with("assumes", prose.assumes().stream().map(each -> each.in(language)).toList())
        .with("params", text.all(Part.Param.class).stream().map(this::param).toList())
        .with("tables", text.all(Part.Table.class).stream().map(this::table).toList())
        .with("steps", text.all(Part.Step.class).stream().map(this::step).toList())
        .with("formula", step(text.formula()))
        .with(
            "examples",
            rule.definition().examples().stream()
                .map(each -> example(rule.checked(), each))
                .toList());
  }

  private Json input(RuleDefinition rule, int index) {
    RuleInput input = rule.checked().inputs().get(index);
    InputText text = rule.inputs().get(index);
    Value fallback = input.fallback();
    return new Json()
        .with("name", input.name())
        .with("type", input.type().declared())
        .withAny(
            "values", input.type().is(Type.Kind.CHOICE) ? input.type().values().values() : null)
        .withAny("default", fallback == null ? null : Json.value(fallback, input.type()))
        .withAny("min", input.min())
        .withAny("above", input.above())
        .withAny("max", input.max())
        .withAny("min_items", input.minItems() == 0 ? null : input.minItems())
        .withAny("title", text.title().in(language))
        .withAny("description", text.description().in(language))
        .withAny("unit", text.unit().in(language));
  }

  private Json param(Part.Param param) {
    return part(param)
        .with("value", Json.value(param.value(), param.isBool() ? Type.BOOL : Type.FRACTION));
  }

  private Json table(Part.Table table) {
    List<Json> cells =
        table.currentCells().stream()
            .map(
                cell ->
                    new Json()
                        .with("keys", cell.keys().stream().map(Scalar::text).toList())
                        .with("value", cell.value())
                        .with("defined_in", cell.origin().set()))
            .toList();
    return part(table).withAny("default", table.otherwise()).with("cells", cells);
  }

  private Json step(Part.Step step) {
    return step.body() instanceof Body.Repeat repeat
        ? part(step)
            .with("repeat", body(repeat.count()))
            .with("start", body(repeat.start()))
            .with("next", body(repeat.next()))
        : part(step).with("formula", body(step.body()));
  }

  private static Object body(Body body) {
    if (!(body instanceof Body.Cases cases)) {
      return ((Body.Formula) body).text();
    }
    List<Json> all = new ArrayList<>();
    cases
        .cases()
        .forEach(
            each ->
                all.add(
                    new Json().with("when", each.when().text()).with("then", each.then().text())));
    all.add(new Json().with("else", cases.otherwise().text()));
    return all;
  }

  private Json part(Part part) {
    return new Json()
        .withAny("name", part.name())
        .withAny("title", part.title().in(language))
        .with("defined_in", part.origin().set())
        .with("version", part.origin().version())
        .with("file", part.position().file().name())
        .with("line", part.position().line());
  }

  private static Json example(CheckedRule rule, Example example) {
    Json given = new Json();
    example
        .given()
        .forEach(
            (name, value) ->
                given.with(name, Json.value(value, rule.inputs().get(rule.indexOf(name)).type())));
    return new Json()
        .with("given", given)
        .with("expect", Json.value(example.expect(), rule.type()))
        .withAny("within", example.text().within())
        .withAny("seed", example.text().seed())
        .with("defined_in", example.text().origin().set());
  }
}
