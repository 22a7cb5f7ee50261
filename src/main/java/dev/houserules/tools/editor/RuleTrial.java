package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.ChoiceText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RuleProse;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.json.ResultJson;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One rule on the admin's figures: in the parent, as saved and as edited, with a curve of each. */
final class RuleTrial {
  private static final int ROLLS = 2000;
  private static final int CURVE_ROLLS = 400;
  private static final int CURVE_STEPS = 40;

  private final LoadedSet shown;
  private final CallableRule rule;
  private final Map<String, CallableRule> sides = new LinkedHashMap<>();
  private final Map<String, String> figures;
  private final EditorRequest request;
  private final String language;

  RuleTrial(EditedSet set, CallableRule rule, EditorRequest request) {
    shown = Objects.requireNonNull(set.shown());
    this.rule = rule;
    this.request = request;
    language = request.language();
    side("parent", set.parent());
    side("saved", set.saved());
    side("edited", request.drafts().isEmpty() ? null : set.edited());
    figures =
        request.fields().get("figures") == null
            ? RuleFigures.sample(rule)
            : request.texts("figures");
  }

  private void side(String name, @Nullable LoadedSet set) {
    CallableRule found = EditedSet.ruleOf(set, rule.checked().name());
    if (found != null) {
      sides.put(name, found);
    }
  }

  /** The results and the curve are left out where the budget does not reach. */
  JsonObject json(TimeBudget budget) {
    List<Integer> axes = axes();
    int axis =
        axes.stream()
            .filter(i -> input(i).name().equals(request.text("axis")))
            .findFirst()
            .orElse(axes.isEmpty() ? -1 : axes.get(0));
    List<String> results =
        rule.whole().checked().type().is(Type.Kind.GROUP)
            ? rule.whole().checked().type().memberNames()
            : List.of("");
    String result =
        results.contains(request.text("result")) ? request.text("result") : results.get(0);
    return new JsonObject()
        .with(
            "inputs",
            IntStream.range(0, rule.checked().inputs().size()).mapToObj(this::field).toList())
        .with("results", results.stream().map(this::result).toList())
        .with("axes", axes.stream().map(i -> input(i).name()).toList())
        .withAny("axis", axis < 0 ? null : input(axis).name())
        .with("result", result)
        .with("rolls", ROLLS)
        .withAny("sides", budget.attempt(this::outcomes).orElse(null))
        .withAny("curve", axis < 0 ? null : budget.attempt(() -> curve(axis, result)).orElse(null));
  }

  private RuleInput input(int position) {
    return rule.checked().inputs().get(position);
  }

  private JsonObject field(int position) {
    RuleInput input = input(position);
    InputText text = rule.definition().inputs().get(position);
    JsonObject options = null;
    if (input.type().is(Type.Kind.CHOICE)) {
      options = new JsonObject();
      for (String value : input.type().values().values()) {
        options.with(value, valueTitle(input.type().values(), value));
      }
    }
    return new JsonObject()
        .with("name", input.name())
        .with("title", text.title().in(language, input.name()))
        .with("help", text.description().in(language))
        .with("value", figures.getOrDefault(input.name(), ""))
        .withAny(
            "default", input.fallback() == null ? null : RuleFigures.typed(input, input.fallback()))
        .with("bool", input.type().is(Type.Kind.BOOL))
        .withAny("options", options);
  }

  private String valueTitle(Choice choice, String value) {
    ChoiceText text = shown.text().choices().get(choice.name());
    return text == null
        ? value
        : text.titles().getOrDefault(value, Translations.NONE).in(language, value);
  }

  private JsonObject result(String name) {
    RuleProse prose = (name.isEmpty() ? rule : rule.result(name)).definition().text().prose();
    return new JsonObject()
        .with("name", name)
        .with("title", name.isEmpty() ? "" : prose.title().in(language, name))
        .with("unit", prose.unit().in(language));
  }

  private List<JsonObject> outcomes() {
    List<JsonObject> outcomes = new ArrayList<>();
    sides.forEach(
        (name, side) -> {
          JsonObject json = new JsonObject().with("side", name);
          try {
            JsonObject values = new JsonObject();
            RuleFigures.of(side, RuleFigures.inputs(side, figures), ROLLS)
                .forEach(
                    (result, figure) ->
                        values.with(
                            result,
                            new JsonObject()
                                .with("text", figure.text())
                                .with("kind", figure.kind())));
            json.with("values", values);
          } catch (Refusal refusal) {
            json.with("problem", ResultJson.problem(refusal.problems().get(0)));
          }
          outcomes.add(json);
        });
    return outcomes;
  }

  /**
   * The numbers that it reads; first those with no default, then those of its sample, then those
   * with most typical values.
   */
  private List<Integer> axes() {
    Map<String, String> sample = RuleFigures.sample(rule);
    return IntStream.range(0, rule.checked().inputs().size())
        .filter(i -> input(i).type().isNumber() && rule.whole().checked().reads(i))
        .boxed()
        .sorted(
            Comparator.comparing((Integer i) -> input(i).fallback() != null)
                .thenComparing(i -> !sample.containsKey(input(i).name()))
                .thenComparing(i -> -rule.definition().typical().get(i).size()))
        .toList();
  }

  private JsonObject curve(int axis, String result) {
    List<Num> points = points(axis);
    JsonObject lines = new JsonObject();
    Map<String, List<@Nullable Double>> byMeaning = new HashMap<>();
    sides.forEach(
        (name, side) ->
            lines.with(
                name,
                byMeaning.computeIfAbsent(
                    side.whole().checked().fingerprint(),
                    key -> line(side, axis, points, result))));
    return new JsonObject()
        .with("x", points.stream().map(Num::toDouble).toList())
        .with("lines", lines);
  }

  private List<@Nullable Double> line(
      CallableRule side, int axis, List<Num> points, String result) {
    List<@Nullable Double> line = new ArrayList<>();
    Map<String, String> given = new HashMap<>(figures);
    for (Num point : points) {
      given.put(input(axis).name(), point.typedText());
      try {
        CallableRule drawn = result.isEmpty() ? side : side.result(result);
        RuleFigures.TriedFigure figure =
            RuleFigures.of(drawn, RuleFigures.inputs(side, given), CURVE_ROLLS).get("");
        line.add(figure == null || Double.isNaN(figure.number()) ? null : figure.number());
      } catch (Refusal gap) {
        line.add(null);
      }
    }
    return line;
  }

  /** Over its typical values and the admin's own, within its range. */
  private List<Num> points(int axis) {
    RuleInput input = input(axis);
    List<Num> known = new ArrayList<>();
    List<Value> typical = rule.definition().typical().get(axis);
    for (int i = 0; i < typical.size(); i += 1 + typical.size() / 1000) {
      known.add((Num) typical.get(i));
    }
    try {
      known.add((Num) RuleFigures.inputs(rule, figures)[axis]);
    } catch (Refusal reportedWithTheResults) {
      known.add((Num) input.anyValue());
    }
    known.removeIf(value -> value.bits() > Long.SIZE * 4);
    Num low = known.stream().reduce(Num::min).orElse(Num.ZERO);
    Num high = known.stream().reduce(Num::max).orElse(Num.ZERO);
    if (typical.size() < 2 || low.equals(high)) {
      low = low.min(Num.ZERO);
      high = high.times(Num.of(2)).max(Num.of(10));
    }
    low = input.min() == null ? low : low.max(input.min());
    high = input.max() == null ? high : high.min(input.max());
    Num start = low;
    Num step = high.minus(low).times(Num.fraction(1, CURVE_STEPS));
    return IntStream.rangeClosed(0, CURVE_STEPS)
        .mapToObj(i -> start.plus(step.times(Num.of(i))))
        .map(point -> input.type().is(Type.Kind.WHOLE) ? point.floor() : point)
        .distinct()
        .toList();
  }
}
