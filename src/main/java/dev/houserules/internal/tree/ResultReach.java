package dev.houserules.internal.tree;

import dev.houserules.internal.tree.CheckedRule.CheckedStep;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** What one result rests on, among the steps that it shares with its rule's other results. */
public final class ResultReach {
  private final CheckedRule result;
  private final Term formula;
  private final List<CheckedStep> steps = new ArrayList<>();
  private final BitSet found = new BitSet();

  public ResultReach(CheckedRule result) {
    this(result, result.formula());
  }

  /** Of one of the rule's terms alone, without the dice that a call rolls before it. */
  public ResultReach(CheckedRule result, Term formula) {
    this.result = result;
    this.formula = formula;
    follow(formula);
    for (int i = 0; i < steps.size(); i++) {
      follow(steps.get(i).body());
    }
  }

  private void follow(Term term) {
    for (Term.StepRef step : TermSearch.under(term, Term.StepRef.class)) {
      if (!found.get(step.index())) {
        found.set(step.index());
        steps.add(result.steps().get(step.index()));
      }
    }
  }

  /** The rules that it calls directly. */
  public List<CheckedRule> callees() {
    return Stream.concat(Stream.of(formula), steps.stream().map(CheckedStep::body))
        .flatMap(term -> TermSearch.under(term, Term.Call.class).stream())
        .map(Term.Call::callee)
        .toList();
  }

  /** Unlike its fingerprint, this stays as it is when only another result changes. Not to store. */
  public String hash() {
    return Fingerprint.withNamedSteps(result, steps);
  }
}
