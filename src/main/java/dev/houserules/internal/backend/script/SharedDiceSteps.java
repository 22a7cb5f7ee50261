package dev.houserules.internal.backend.script;

import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Sorts a rule's steps with dice for the page's odds, which run a piece of the rule many times
 * over. A step that only one place reads, once, is rolled with that place. Any other is shared: it
 * is rolled beforehand, so that all its readers see one value.
 */
final class SharedDiceSteps {
  private final CheckedRule rule;
  private final int[] readings;

  SharedDiceSteps(CheckedRule rule) {
    this.rule = rule;
    readings = new int[rule.steps().size()];
    List<Term> rounds = new ArrayList<>();
    TermSearch.in(rule, Term.Repeat.class)
        .forEach(
            repeat -> {
              rounds.addAll(repeat.operands().subList(2, repeat.operands().size()));
              repeat.roundSteps().forEach(step -> rounds.add(rule.steps().get(step).body()));
            });
    TermSearch.in(rule, Term.Fold.class)
        .forEach(fold -> rounds.addAll(List.of(fold.filter(), fold.value())));
    TermSearch.in(rule, Term.StepRef.class).forEach(step -> readings[step.index()]++);
    rounds.forEach(
        round ->
            TermSearch.under(round, Term.StepRef.class).forEach(step -> readings[step.index()]++));
  }

  boolean isRolledAfresh(int step) {
    return readings[step] == 1 && rollsDice(step);
  }

  /**
   * The shared steps that a term reads, itself or through those that are not shared. A repeat
   * shares none of its rounds' steps.
   */
  BitSet readBy(Term term) {
    BitSet shared = new BitSet();
    for (Term.StepRef step : TermSearch.under(term, Term.StepRef.class)) {
      if (isRolledAfresh(step.index())) {
        shared.or(readBy(rule.steps().get(step.index()).body()));
      } else if (rollsDice(step.index())) {
        shared.set(step.index());
      }
    }
    for (Term.Repeat repeat : TermSearch.under(term, Term.Repeat.class)) {
      repeat.roundSteps().forEach(step -> shared.or(readBy(rule.steps().get(step).body())));
      repeat.roundSteps().forEach(shared::clear);
    }
    return shared;
  }

  private boolean rollsDice(int step) {
    return rule.rollsDice(rule.steps().get(step).body());
  }
}
