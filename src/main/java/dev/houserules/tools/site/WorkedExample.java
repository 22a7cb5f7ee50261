package dev.houserules.tools.site;

import dev.houserules.internal.analysis.explain.Explainer;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Term;
import dev.houserules.tools.report.FigureText;
import java.util.ArrayList;
import java.util.List;

/**
 * One call of a rule, step by step with its numbers.
 *
 * @param lines in the order worked out
 */
record WorkedExample(
    String caption,
    List<Given> given,
    boolean dice,
    List<WorkedSteps.WorkedLine> lines,
    String explanation) {
  record Given(String label, String value) {}

  static WorkedExample of(LoadedSet set, CallableRule rule, SampleCall sample, SiteWording words) {
    WorkedSteps workings = new WorkedSteps(set, rule.definition(), words);
    Term formula = rule.checked().formula();
    rule.walking(
        sample.inputs(),
        () ->
            new Interpreter(rule.checked(), sample.inputs(), workings)
                .evaluate(formula, new EvaluationState(sample.seed())));
    workings.finishedRule();
    return new WorkedExample(
        words.text(sample.title()),
        given(set, rule.definition(), sample, words),
        rule.checked().rollsDice(),
        workings.lines(),
        Explainer.of(
                set,
                rule,
                sample.inputs(),
                sample.given().keySet(),
                sample.seed(),
                sample.result(),
                words.wording())
            .text());
  }

  private static List<Given> given(
      LoadedSet set, RuleDefinition rule, SampleCall sample, SiteWording words) {
    List<Given> given = new ArrayList<>();
    for (int i = 0; i < rule.inputs().size(); i++) {
      InputText input = rule.inputs().get(i);
      if (sample.given().containsKey(input.name())) {
        String value = words.typed(set, sample.inputs()[i], rule.checked().inputs().get(i).type());
        RuleInput checked = rule.checked().inputs().get(i);
        String title = words.declaredInput(set, rule, i);
        String label =
            checked.per() == null ? title : title + " (" + words.ownValue(set, checked) + ")";
        given.add(new Given(label, FigureText.withUnit(value, words.text(input.unit()))));
      }
    }
    return given;
  }
}
