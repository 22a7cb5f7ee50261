package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.MeteredThread;
import dev.houserules.internal.front.check.CheckedGuarantee;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.ExampleRun;
import dev.houserules.internal.sets.load.GuaranteeTrial;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.TypicalPoints;
import dev.houserules.internal.sets.release.ReleaseChange;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.prove.GuaranteeProof;
import dev.houserules.tools.prove.Prover;
import dev.houserules.tools.prove.VerdictSentences;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What goes differently from one state of a set to another, in terms that an admin can judge. */
record RuleReach(@Nullable LoadedSet before, LoadedSet after, String language) {
  private static final int POINTS_SEARCHED = 300;
  private static final int GUARANTEE_POINTS = 60;
  private static final int MOST_SETTINGS = 8;

  List<ReleaseChange> changes() {
    return ReleaseChange.between(before, after);
  }

  /** The figures are left out where the budget does not reach. */
  List<JsonObject> json(TimeBudget budget) {
    return changes().stream()
        .sorted(Comparator.comparing(ReleaseChange::kind))
        .map(change -> json(change, budget))
        .toList();
  }

  private JsonObject json(ReleaseChange change, TimeBudget budget) {
    CallableRule earlier = EditedSet.ruleOf(before, change.rule());
    CallableRule later = after.rules().get(change.rule());
    JsonObject json =
        new JsonObject()
            .with("rule", change.rule())
            .with("title", title(Objects.requireNonNull(later == null ? earlier : later)))
            .with("kind", change.kind().name().toLowerCase(Locale.ROOT));
    if (earlier != null && later != null) {
      List<JsonObject> settings = settings(earlier.definition().text(), later.definition().text());
      int shown = Math.min(settings.size(), MOST_SETTINGS);
      json.with("settings", settings.subList(0, shown))
          .with("moreSettings", settings.size() - shown)
          .withAny(
              "sample",
              budget.attempt(() -> sample(earlier, later)).flatMap(found -> found).orElse(null));
    }
    return json;
  }

  private String title(CallableRule rule) {
    return rule.definition().text().prose().title().in(language, rule.checked().name());
  }

  /** The params and the cells whose value changed, and the cells that came or went. */
  private List<JsonObject> settings(RuleText earlier, RuleText later) {
    List<JsonObject> settings = new ArrayList<>();
    for (RulePart part : later.parts().values()) {
      String title = part.title().in(language, part.name());
      RulePart old = earlier.parts().get(part.name());
      if (part instanceof RulePart.ParamText param
          && old instanceof RulePart.ParamText was
          && !was.valueText().equals(param.valueText())) {
        settings.add(turn(title, was.valueText(), param.valueText()));
      } else if (part instanceof RulePart.TableText table
          && old instanceof RulePart.TableText was) {
        settings.addAll(cells(title, was, table));
      }
    }
    return settings;
  }

  private List<JsonObject> cells(
      String title, RulePart.TableText earlier, RulePart.TableText later) {
    Map<List<String>, String> old = values(earlier);
    Map<List<String>, String> now = values(later);
    List<JsonObject> turns = new ArrayList<>();
    for (List<String> keys :
        Stream.concat(now.keySet().stream(), old.keySet().stream()).distinct().toList()) {
      String was = old.getOrDefault(keys, old.getOrDefault(List.of(), "—"));
      String is = now.getOrDefault(keys, now.getOrDefault(List.of(), "—"));
      if (!was.equals(is)) {
        String cell =
            keys.stream()
                .map(key -> RuleForm.keyTitle(after, key, language))
                .collect(Collectors.joining(", "));
        turns.add(turn(title + " (" + (keys.isEmpty() ? "default" : cell) + ")", was, is));
      }
    }
    return turns;
  }

  /** By their keys. The default has none. */
  private static Map<List<String>, String> values(RulePart.TableText table) {
    Map<List<String>, String> values = new LinkedHashMap<>();
    table.currentCells().forEach(cell -> values.put(cell.address(), cell.value().typedText()));
    if (table.otherwise() != null) {
      values.put(List.of(), table.otherwise().typedText());
    }
    return values;
  }

  /** A call that shows the change: the rule's sample, or else one on typical values. */
  private Optional<JsonObject> sample(CallableRule earlier, CallableRule later) {
    if (earlier.whole().checked().rollsDice() || later.whole().checked().rollsDice()) {
      return Optional.empty();
    }
    TypicalPoints points =
        new TypicalPoints(later.checked().inputs(), later.definition().typical(), POINTS_SEARCHED);
    return Stream.concat(
            Stream.of(RuleFigures.sample(later)),
            IntStream.range(0, points.size())
                .mapToObj(i -> RuleFigures.typed(later.checked(), points.get(i))))
        .flatMap(figures -> difference(earlier, later, figures).stream())
        .findFirst();
  }

  private Optional<JsonObject> difference(
      CallableRule earlier, CallableRule later, Map<String, String> figures) {
    try {
      Map<String, RuleFigures.TriedFigure> old =
          RuleFigures.rolled(earlier.whole(), RuleFigures.inputs(earlier, figures), 0);
      for (Map.Entry<String, RuleFigures.TriedFigure> now :
          RuleFigures.rolled(later.whole(), RuleFigures.inputs(later, figures), 0).entrySet()) {
        RuleFigures.TriedFigure was = old.get(now.getKey());
        if (was != null && !was.text().equals(now.getValue().text())) {
          String result = now.getKey().isEmpty() ? "" : title(later.result(now.getKey()));
          return Optional.of(
              turn(result, was.text(), now.getValue().text())
                  .with("given", given(later, figures))
                  .with("figures", JsonObject.of(figures)));
        }
      }
    } catch (Refusal noResultHere) {
      // Another point may have one.
    }
    return Optional.empty();
  }

  private List<String> given(CallableRule rule, Map<String, String> figures) {
    return figures.entrySet().stream()
        .map(
            each ->
                rule.definition()
                        .inputs()
                        .get(rule.checked().indexOf(each.getKey()))
                        .title()
                        .in(language, each.getKey())
                    + " "
                    + each.getValue())
        .toList();
  }

  private static JsonObject turn(String title, String before, String after) {
    return new JsonObject().with("title", title).with("before", before).with("after", after);
  }

  /** The set's own examples that fail, and the inherited ones that passed before and now differ. */
  List<JsonObject> brokenExamples(SavedRules rules) {
    List<ExampleRun> runs = new ArrayList<>(ExampleRun.own(after));
    runs.removeIf(run -> run.verdict() != ExampleRun.Verdict.FAILED);
    for (CallableRule rule : changedRules()) {
      CallableRule earlier = EditedSet.ruleOf(before, rule.checked().name());
      if (before != null && earlier != null) {
        Set<String> passed =
            ExampleRun.walked(before, earlier).stream()
                .filter(run -> run.verdict() == ExampleRun.Verdict.PASSED)
                .map(RuleReach::call)
                .collect(Collectors.toSet());
        ExampleRun.walked(after, rule).stream()
            .filter(
                run -> run.verdict() == ExampleRun.Verdict.CHANGED && passed.contains(call(run)))
            .forEach(runs::add);
      }
    }
    return runs.stream()
        .map(
            run ->
                turn(title(run.rule()), run.expected(), run.actual())
                    .with("given", List.of(run.example().text().title().in(language, run.given())))
                    .with("own", run.verdict() == ExampleRun.Verdict.FAILED)
                    .with("acceptable", canBeAccepted(run))
                    .with("at", rules.json(run.example().text().expect().position())))
        .toList();
  }

  /** An example that ends in an error has no value to expect. */
  static boolean canBeAccepted(ExampleRun run) {
    return run.verdict() == ExampleRun.Verdict.FAILED && !run.actual().contains(" ");
  }

  private static String call(ExampleRun run) {
    return run.rule().checked().name() + " " + run.given();
  }

  /** The guarantees of the changed rules that typical values break. */
  List<JsonObject> brokenGuarantees() {
    return verdicts(
        (rule, guarantee) ->
            new GuaranteeTrial(rule, guarantee)
                .run(GUARANTEE_POINTS)
                .map(breach -> new GuaranteeProof(rule, guarantee, breach, null)));
  }

  /** The same guarantees, for every input. */
  List<JsonObject> provedGuarantees(Prover prover) {
    return verdicts(
        (rule, guarantee) -> {
          MeteredThread.spend(1);
          return Optional.of(prover.prove(rule, guarantee));
        });
  }

  private List<JsonObject> verdicts(
      BiFunction<CallableRule, CheckedGuarantee, Optional<GuaranteeProof>> judge) {
    VerdictSentences sentences = new VerdictSentences(language);
    return changedRules().stream()
        .flatMap(
            rule ->
                rule.definition().guarantees().stream()
                    .flatMap(each -> judge.apply(rule, each).stream()))
        .map(
            proof ->
                new JsonObject()
                    .with("title", title(proof.rule()))
                    .with("name", proof.guarantee().text().name())
                    .with("text", proof.guarantee().text().text())
                    .with("verdict", proof.verdict())
                    .with("details", sentences.details(proof)))
        .toList();
  }

  private List<CallableRule> changedRules() {
    return changes().stream()
        .flatMap(change -> Stream.ofNullable(after.rules().get(change.rule())))
        .toList();
  }
}
