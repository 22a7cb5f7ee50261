package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import java.util.BitSet;
import java.util.IdentityHashMap;

/** Finds the steps that a term evaluates whichever way its branches go. */
final class NeededSteps {
  private final CheckedRule rule;
  private final IdentityHashMap<Term, BitSet> known = new IdentityHashMap<>();

  NeededSteps(CheckedRule rule) {
    this.rule = rule;
  }

  BitSet by(Term term) {
    BitSet needed = known.get(term);
    if (needed != null) {
      return needed;
    }
    needed = new BitSet();
    if (term instanceof Term.StepRef step) {
      needed.set(step.index());
      needed.or(by(rule.steps().get(step.index()).body()));
    } else if (term instanceof Term.If branch) {
      needed.or(by(branch.then()));
      needed.and(by(branch.otherwise()));
      needed.or(by(branch.test()));
    } else if (term instanceof Term.Repeat repeat) {
      needed.or(by(repeat.count()));
      needed.or(by(repeat.start()));
    } else if (!(term instanceof Term.Fold)) {
      for (Term operand : term.operands()) {
        needed.or(by(operand));
      }
    }
    known.put(term, needed);
    return needed;
  }
}
