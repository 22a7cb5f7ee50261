package dev.houserules.tools.site;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.report.FigureText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One input in a page's list of them. An input by choice has one row.
 *
 * @param before the other sets' defaults, where they differ
 */
record InputRow(String title, String name, String description, String limits, String before) {
  static List<InputRow> of(SetAncestry ancestry, String name, SiteWording words) {
    LoadedSet set = ancestry.set();
    RuleDefinition rule = set.rule(name).definition();
    List<RuleInput> inputs = rule.checked().inputs();
    List<InputRow> rows = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i += inputs.get(i).width()) {
      String declared = inputs.get(i).declaredName();
      rows.add(
          new InputRow(
              words.declaredInput(set, rule, i),
              declared,
              words.text(rule.inputs().get(i).description()),
              gathered(set, inputs, i, words, each -> limits(set, rule, each, words)),
              gathered(
                  set,
                  inputs,
                  i,
                  words,
                  each -> before(ancestry, name, inputs.get(each).name(), words))));
    }
    return rows;
  }

  /** For an input by choice, each text has a line, with the values that it holds for. */
  private static String gathered(
      LoadedSet set, List<RuleInput> inputs, int first, SiteWording words, IntFunction<String> of) {
    if (inputs.get(first).per() == null) {
      return of.apply(first);
    }
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (int i = first; i < first + inputs.get(first).width(); i++) {
      values
          .computeIfAbsent(of.apply(i), text -> new ArrayList<>())
          .add(words.ownValue(set, inputs.get(i)));
    }
    return values.entrySet().stream()
        .filter(each -> !each.getKey().isEmpty())
        .map(
            each ->
                words.say("limit.for_each", each.getKey(), words.wording().list(each.getValue())))
        .collect(Collectors.joining("\n"));
  }

  private static String limits(LoadedSet set, RuleDefinition rule, int index, SiteWording words) {
    RuleInput input = rule.checked().inputs().get(index);
    Type type = input.type();
    List<String> limits = new ArrayList<>();
    limits.add(
        type.is(Type.Kind.CHOICE)
            ? words
                .wording()
                .list(
                    type.values().values().stream()
                        .map(value -> words.choice(set, type.values(), value))
                        .toList())
            : words.say("type." + type.declared()));
    Translations unit = rule.inputs().get(index).unit();
    if (!unit.isEmpty() && !words.text(unit).equals(FigureText.ONE_IN)) {
      limits.add(words.say("limit.unit", words.text(unit)));
    }
    BiConsumer<String, @Nullable Value> limit =
        (key, value) -> {
          if (value != null) {
            Type shown = key.equals("default") ? type : Type.FRACTION;
            limits.add(words.say("limit." + key, words.typed(set, value, shown)));
          }
        };
    limit.accept("min", input.min());
    limit.accept("above", input.above());
    limit.accept("max", input.max());
    limit.accept("min_items", input.minItems() == 0 ? null : Num.of(input.minItems()));
    limit.accept("default", input.fallback());
    if (!rule.whole().reads(index)) {
      limits.add(words.say("limit.unread"));
    }
    return String.join(" · ", limits);
  }

  private static String before(SetAncestry ancestry, String rule, String input, SiteWording words) {
    String own = words.fallback(ancestry.set(), rule, input);
    return ancestry.sides(rule).stream()
        .filter(side -> !List.of(own, "").contains(words.fallback(side, rule, input)))
        .map(
            side ->
                words.say(
                    "labelled", ancestry.label(side, words), words.fallback(side, rule, input)))
        .collect(Collectors.joining(" · "));
  }
}
