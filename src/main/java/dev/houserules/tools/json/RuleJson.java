package dev.houserules.tools.json;

import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.CheckedExample;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleProse;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.DeclaredInput;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sets and rules as JSON, with their texts in one language. */
public final class RuleJson {
  private final String language;

  public RuleJson(String language) {
    this.language = language;
  }

  public JsonObject set(LoadedSet set) {

    return new JsonObject()
        .with("set", set.name())
        .withAny("title", set.text().title().in(language))
        .withAny("extends", set.parents().stream().findFirst().orElse(null))
        .with("parents", set.parents())
        .with("fingerprint", set.fingerprint());
  }

  public JsonObject rules(LoadedSet set) {
    return set(set)
        .with("rules", set.rules().values().stream().map(rule -> summary(set, rule)).toList());
  }

  /** What a caller needs to know. */
  public JsonObject summary(LoadedSet set, CallableRule rule) {
    RuleDefinition definition = rule.definition();
    RuleProse prose = definition.text().prose();
    return ResultJson.rule(set, rule)
        .withAny("title", prose.title().in(language))
        .with("returns", rule.checked().type().declared())
        .withAny("unit", prose.unit().in(language))
        .with("dice", definition.whole().rollsDice())
        .with(
            "inputs",
            DeclaredInput.of(rule.checked()).stream()
                .map(input -> input(set, definition, input))
                .toList())
        .withAny(
            "results",
            results(
                definition,
                result ->
                    new JsonObject()
                        .with("name", result.name())
                        .withAny("title", result.title().in(language))));
  }

  /** Null where it has none. */
  private @Nullable List<JsonObject> results(
      RuleDefinition rule, Function<RulePart.StepText, JsonObject> start) {
    if (rule.results() == null) {
      return null;
    }
    return rule.text().results().stream()
        .map(
            result -> {
              Type.Member first = rule.firstValue(result.name());
              return withChoice(start.apply(result), first.per())
                  .with("returns", first.type().declared())
                  .withAny("unit", result.traits().unit().in(language))
                  .withAny("description", result.traits().description().in(language));
            })
        .toList();
  }

  private static JsonObject withChoice(JsonObject json, @Nullable Choice per) {
    return per == null ? json : json.with("per", per.name()).with("per_values", per.values());
  }

  /** The whole rule, with where each part comes from. */
  public JsonObject details(LoadedSet set, CallableRule rule) {
    RuleText text = rule.definition().text();
    RuleProse prose = text.prose();
    return summary(set, rule)
        .withAny("description", prose.description().in(language))
        .withAny("why", prose.why().in(language))
        .with("source", prose.source().stream().map(each -> each.in(language)).toList())
        .with("assumes", prose.assumes().stream().map(each -> each.in(language)).toList())
        .with(
            "guarantees",
            rule.definition().guarantees().stream()
                .map(
                    each ->
                        new JsonObject()
                            .with("name", each.text().name())
                            .with("text", each.text().text()))
                .toList())
        .with("params", text.all(RulePart.ParamText.class).stream().map(this::param).toList())
        .with("tables", text.all(RulePart.TableText.class).stream().map(this::table).toList())
        .with("steps", rule.definition().plainSteps().stream().map(this::step).toList())
        .with("formula", text.hasFormula() ? step(text.formula()) : noFormula(text))
        .withAny("results", results(rule.definition(), this::step))
        .with(
            "examples",
            rule.definition().examples().stream().map(each -> example(rule, each)).toList());
  }

  private JsonObject input(LoadedSet set, RuleDefinition rule, DeclaredInput declared) {
    RuleInput input = declared.first();
    InputText text = set.described(rule, declared);
    Value fallback = input.fallback();
    JsonObject defaults = new JsonObject();
    declared
        .defaults()
        .forEach((name, value) -> defaults.with(name, JsonObject.value(value, input.type())));
    return withChoice(
            new JsonObject().with("name", declared.name()).with("type", input.type().declared()),
            input.per())
        .withAny(
            "values", input.type().is(Type.Kind.CHOICE) ? input.type().values().values() : null)
        .withAny(
            "default",
            !declared.hasOneDefault()
                ? defaults
                : fallback == null ? null : JsonObject.value(fallback, input.type()))
        .withAny("min", input.min())
        .withAny("above", input.above())
        .withAny("max", input.max())
        .withAny("min_items", input.minItems() == 0 ? null : input.minItems())
        .withAny("title", text.title().in(language))
        .withAny("description", text.description().in(language))
        .withAny("unit", text.unit().in(language));
  }

  private JsonObject param(RulePart.ParamText param) {
    return part(param)
        .with("value", JsonObject.value(param.value(), param.isBool() ? Type.BOOL : Type.FRACTION));
  }

  private JsonObject table(RulePart.TableText table) {
    List<JsonObject> cells =
        table.currentCells().stream()
            .map(
                cell ->
                    new JsonObject()
                        .with("keys", cell.keys().stream().map(Scalar::text).toList())
                        .with("value", cell.value())
                        .with("defined_in", cell.origin().set()))
            .toList();
    return part(table).withAny("default", table.otherwise()).with("cells", cells);
  }

  /** Clients count on every rule having one. */
  private static JsonObject noFormula(RuleText text) {
    return placed(new JsonObject().with("name", ""), text.results().get(0)).with("formula", "");
  }

  private JsonObject step(RulePart.StepText step) {
    Scalar per = step.traits().per();
    JsonObject json = part(step).withAny("per", per == null ? null : per.text());
    if (step.body() instanceof BodyText.RoundsText rounds) {
      Scalar index = rounds.index();
      BodyText until = rounds.until();
      return json.with("repeat", body(rounds.count()))
          .withAny("index", index == null ? null : index.text())
          .with("start", values(rounds, rounds.start()))
          .withAny("until", until == null ? null : body(until))
          .with("steps", rounds.steps().stream().map(this::step).toList())
          .with("next", values(rounds, rounds.next()));
    }
    return step.body() instanceof BodyText.RepeatText repeat
        ? json.with("repeat", body(repeat.count()))
            .with("start", body(repeat.start()))
            .with("next", body(repeat.next()))
        : json.with("formula", body(step.body()));
  }

  private static Object values(BodyText.RoundsText rounds, Map<String, BodyText> values) {
    JsonObject json = new JsonObject();
    values.forEach((name, value) -> json.with(name, body(value)));
    return rounds.ofOneValue() ? body(values.values().iterator().next()) : json;
  }

  private static Object body(BodyText body) {
    if (!(body instanceof BodyText.Cases cases)) {
      return ((BodyText.Formula) body).text();
    }
    List<JsonObject> all = new ArrayList<>();
    cases
        .cases()
        .forEach(
            each ->
                all.add(
                    new JsonObject()
                        .with("when", each.when().text())
                        .with("then", each.then().text())));
    all.add(new JsonObject().with("else", cases.otherwise().text()));
    return all;
  }

  private JsonObject part(RulePart part) {
    return placed(
        new JsonObject().withAny("name", part.name()).withAny("title", part.title().in(language)),
        part);
  }

  private static JsonObject placed(JsonObject json, RulePart part) {
    return json.with("defined_in", part.origin().set())
        .with("version", part.origin().version())
        .with("file", part.position().file().name())
        .with("line", part.position().line());
  }

  private static JsonObject example(CallableRule owner, CheckedExample example) {
    String result = example.text().result();
    CheckedRule rule = (result.isEmpty() ? owner : owner.result(result)).checked();
    JsonObject given = new JsonObject();
    example
        .given()
        .forEach(
            (name, value) ->
                given.with(
                    name, JsonObject.value(value, rule.inputs().get(rule.indexOf(name)).type())));
    return new JsonObject()
        .with("given", given)
        .withAny("result", result)
        .with("expect", JsonObject.value(example.expect(), rule.type()))
        .withAny("within", example.text().within())
        .withAny("seed", example.text().seed())
        .with("defined_in", example.text().origin().set());
  }
}
