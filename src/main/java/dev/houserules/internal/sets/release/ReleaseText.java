package dev.houserules.internal.sets.release;

import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.front.declare.ChoiceText;
import dev.houserules.internal.front.declare.ExampleText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.Provenance;
import dev.houserules.internal.front.declare.RuleLayer;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleProse;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.SetReader;
import dev.houserules.internal.front.declare.SiteText;
import dev.houserules.internal.front.declare.StepTraits;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.front.declare.WarningText;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.ExampleRun;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a set, with its parents merged in, as one file in the format of rule files. */
public final class ReleaseText {
  /** Keys in order. What is absent or empty is left out. */
  private static final class KeyList {
    final Map<String, Object> map = new LinkedHashMap<>();

    KeyList with(String key, @Nullable Object value) {
      Object plain = value instanceof Translations text ? plain(text) : value;
      if (plain != null
          && !plain.equals("")
          && !plain.equals(Map.of())
          && !plain.equals(List.of())) {
        map.put(key, plain);
      }
      return this;
    }
  }

  private ReleaseText() {}

  /** The comment is one line, for whoever opens the file. */
  public static String of(LoadedSet set, String comment, LocalDate date, String note) {
    MergedSet text = set.text();
    KeyList header =
        new KeyList()
            .with("set", set.name())
            .with("date", date)
            .with("note", note)
            .with("fingerprint", set.fingerprint())
            .with("earlier_sizes", earlierSizes(set));
    KeyList root =
        new KeyList()
            .with("format", SetReader.FORMAT)
            .with("release", header.map)
            .with("title", text.title())
            .with("description", text.description())
            .with("site", site(text.site()))
            .with(
                "choices",
                byName(text.choices().values(), each -> each.name(), ReleaseText::choice))
            .with("inputs", inputs(text.inputs().values()))
            .with("from", writers(text.shared().parts().values()))
            .with(
                "params",
                byName(
                    text.shared().all(RulePart.ParamText.class),
                    RulePart::name,
                    ReleaseText::param))
            .with(
                "tables",
                byName(
                    text.shared().all(RulePart.TableText.class),
                    RulePart::name,
                    ReleaseText::table))
            .with(
                "rules",
                byName(
                    set.rules().values(), rule -> rule.checked().name(), rule -> rule(set, rule)));
    return "# " + comment + "\n" + YamlOutput.of(root.map);
  }

  private static Object site(SiteText site) {
    return new KeyList()
        .with("notes", site.notes())
        .with(
            "topic_notes",
            byName(site.topicNotes(), note -> note.topic(), note -> plain(note.text())))
        .with("report", site.report())
        .with("sheets", site.sheetNames())
        .with(
            "titles",
            byName(site.titles().entrySet(), Map.Entry::getKey, title -> plain(title.getValue())))
        .map;
  }

  /** So that the release takes the same arrays from a server as the set does. */
  private static Map<String, Object> earlierSizes(LoadedSet set) {
    Map<String, Object> sizes = new TreeMap<>();
    for (CallableRule rule : set.rules().values()) {
      for (RuleInput input : rule.checked().inputs()) {
        Choice per = input.per();
        if (per != null && !per.earlierSizes().isEmpty()) {
          sizes.put(
              per.name(),
              per.earlierSizes().stream().map(String::valueOf).collect(Collectors.joining(", ")));
        }
      }
    }
    return sizes;
  }

  private static Object choice(ChoiceText choice) {
    return choice.titles().isEmpty()
        ? choice.values()
        : byName(
            choice.values(),
            value -> value,
            value -> plain(choice.titles().getOrDefault(value, Translations.NONE)));
  }

  private static Object rule(LoadedSet set, CallableRule rule) {
    RuleText text = rule.definition().ownText();
    RuleProse prose = text.prose();
    List<Object> examples =
        ExampleRun.walked(set, rule).stream()
            .filter(run -> run.verdict() == ExampleRun.Verdict.PASSED)
            .map(run -> example(run.example().text(), run.rule().checked().rollsDice()))
            .distinct()
            .toList();
    return new KeyList()
        .with("version", text.origin().version())
        .with("from", text.layers().stream().map(layer -> layer(text, layer)).toList())
        .with("title", prose.title())
        .with("topic", prose.topic())
        .with("description", prose.description())
        .with("unit", prose.unit())
        .with("why", prose.why())
        .with("source", prose.source().stream().map(ReleaseText::plain).toList())
        .with("assumes", prose.assumes().stream().map(ReleaseText::plain).toList())
        .with(
            "warnings",
            byName(
                rule.definition().warnings(),
                each -> each.text().name(),
                each -> warning(each.text())))
        .with("returns", text.returns())
        .with("inputs", inputs(text.inputs().values()))
        .with(
            "params",
            byName(text.all(RulePart.ParamText.class), RulePart::name, ReleaseText::param))
        .with(
            "tables",
            byName(text.all(RulePart.TableText.class), RulePart::name, ReleaseText::table))
        .with(
            "steps",
            steps(
                text.all(RulePart.StepText.class).stream()
                    .filter(step -> !step.traits().isResult())
                    .toList()))
        .with("formula", text.hasFormula() ? body(text.formula().body()) : null)
        .with("results", steps(text.results()))
        .with(
            "guarantees",
            byName(
                rule.definition().guarantees(),
                each -> each.text().name(),
                each -> each.text().written()))
        .with("examples", examples)
        .map;
  }

  private static Object warning(WarningText warning) {
    BodyText.Formula when = warning.when();
    return new KeyList()
        .with("when", when == null ? null : when.text())
        .with("text", warning.text())
        .map;
  }

  private static Object layer(RuleText rule, RuleLayer layer) {
    List<String> wrote =
        layer.equals(rule.layers().get(0))
            ? List.of()
            : labels(rule.parts().values()).getOrDefault(layer.origin(), List.of());
    return new KeyList()
        .with("set", layer.origin().set())
        .with("version", layer.origin().version())
        .with("hash", layer.hash())
        .with("wrote", wrote)
        .map;
  }

  /** The sets that wrote the shared parts. The first stands for all that the others do not name. */
  private static List<Object> writers(Collection<RulePart> shared) {
    List<Object> writers = new ArrayList<>();
    labels(shared).entrySet().stream()
        .sorted(Comparator.comparing(writer -> -writer.getValue().size()))
        .forEachOrdered(
            writer ->
                writers.add(
                    new KeyList()
                        .with("set", writer.getKey().set())
                        .with("wrote", writers.isEmpty() ? null : writer.getValue())
                        .map));
    return writers;
  }

  private static Map<RuleOrigin, List<String>> labels(Collection<RulePart> parts) {
    Map<RuleOrigin, List<String>> labels = new LinkedHashMap<>();
    for (RulePart part : parts) {
      labels
          .computeIfAbsent(part.origin(), origin -> new ArrayList<>())
          .add(Provenance.label(part.name()));
      if (part instanceof RulePart.TableText table) {
        for (RulePart.CellText cell : table.currentCells()) {
          labels
              .computeIfAbsent(cell.origin(), origin -> new ArrayList<>())
              .add(Provenance.label(table.name(), cell.keys()));
        }
      }
    }
    return labels;
  }

  private static Object param(RulePart.ParamText param) {
    return titled(param, "value", param.valueText());
  }

  private static Map<String, Object> inputs(Collection<InputText> inputs) {
    return byName(
        inputs,
        InputText::name,
        input -> {
          KeyList keys = new KeyList();
          keys.map.putAll(input.settings());
          return keys.with("title", input.title())
              .with("description", input.description())
              .with("unit", input.unit())
              .with("group", input.ties().group())
              .with("same_as", input.ties().sameAs())
              .with("result_of", input.ties().resultOf())
              .map;
        });
  }

  private static Object table(RulePart.TableText table) {
    Map<String, Object> rows = new LinkedHashMap<>();
    Map<String, Map<String, String>> columns = new LinkedHashMap<>();
    for (RulePart.CellText cell : table.currentCells()) {
      String row = cell.keys().get(0).text();
      if (cell.keys().size() == 1) {
        rows.put(row, cell.value().typedText());
      } else {
        columns
            .computeIfAbsent(row, key -> new LinkedHashMap<>())
            .put(cell.keys().get(1).text(), cell.value().typedText());
      }
    }
    rows.putAll(columns);
    return new KeyList()
        .with("title", table.title())
        .with("default", table.otherwise() == null ? null : table.otherwise().typedText())
        .with("rows", rows)
        .map;
  }

  private static Map<String, Object> steps(List<RulePart.StepText> steps) {
    return byName(steps, RulePart::name, ReleaseText::step);
  }

  private static Object step(RulePart.StepText step) {
    KeyList keys = new KeyList();
    if (step.body() instanceof BodyText.RepeatText repeat) {
      keys.with("title", step.title())
          .with("repeat", body(repeat.count()))
          .with("start", body(repeat.start()))
          .with("next", body(repeat.next()));
    } else if (step.body() instanceof BodyText.RoundsText rounds) {
      keys.with("title", step.title())
          .with("repeat", body(rounds.count()))
          .with("index", rounds.index())
          .with("start", values(rounds, rounds.start()))
          .with("until", rounds.until() == null ? null : body(rounds.until()))
          .with("steps", steps(rounds.steps()));
      keys.map.put("next", values(rounds, rounds.next()));
    } else {
      keys.with("formula", body(step.body())).with("title", step.title());
    }
    StepTraits traits = step.traits();
    keys.with("per", traits.per())
        .with("returns", traits.returns())
        .with("unit", traits.unit())
        .with("description", traits.description())
        .with("group", traits.group());
    return keys.map.size() == 1 ? body(step.body()) : keys.map;
  }

  private static Object values(BodyText.RoundsText rounds, Map<String, BodyText> values) {
    return rounds.ofOneValue()
        ? body(values.values().iterator().next())
        : byName(values.entrySet(), Map.Entry::getKey, value -> body(value.getValue()));
  }

  private static Object body(BodyText body) {
    if (!(body instanceof BodyText.Cases cases)) {
      return ((BodyText.Formula) body).text();
    }
    List<Object> all = new ArrayList<>();
    cases
        .cases()
        .forEach(
            each ->
                all.add(
                    new KeyList()
                        .with("when", each.when().text())
                        .with("then", each.then().text())
                        .map));
    all.add(Map.of("else", cases.otherwise().text()));
    return all;
  }

  /** An inherited example of a rule that gained dice ran with the seed 0. */
  private static Object example(ExampleText example, boolean dice) {
    return new KeyList()
        .with("title", example.title())
        .with("given", byName(example.given(), each -> each.name(), each -> each.value()))
        .with(
            "expect",
            example.result().isEmpty()
                ? example.expect()
                : Map.of(example.result(), example.expect()))
        .with("within", example.within() == null ? null : example.within().typedText())
        .with("seed", example.seed() == null && dice ? Long.valueOf(0) : example.seed())
        .map;
  }

  private static Object titled(RulePart part, String key, Object value) {
    return part.title().isEmpty()
        ? value
        : new KeyList().with(key, value).with("title", part.title()).map;
  }

  /** A text with no language that an override completed with some stands as the English one. */
  private static Object plain(Translations text) {
    Map<String, String> byLanguage = new LinkedHashMap<>(text.byLanguage());
    String any = byLanguage.remove("");
    if (any == null || byLanguage.isEmpty()) {
      return any == null ? byLanguage : any;
    }
    byLanguage.putIfAbsent("en", any);
    return byLanguage;
  }

  private static <T> Map<String, Object> byName(
      Collection<T> items, Function<T, String> name, Function<T, Object> value) {
    Map<String, Object> map = new LinkedHashMap<>();
    items.forEach(item -> map.put(name.apply(item), value.apply(item)));
    return map;
  }
}
