package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Tells which drawn steps the rest of a call may still read. Forgetting the others is what lets
 * states merge: ten dice added up are 51 states, not sixty million.
 */
final class StepLiveness {
  private final CheckedRule rule;
  private final IdentityHashMap<Term, BitSet> named = new IdentityHashMap<>();
  private final IdentityHashMap<Term, Boolean> random = new IdentityHashMap<>();

  StepLiveness(CheckedRule rule) {
    this.rule = rule;
  }

  boolean rollsDice(Term term) {
    return random.computeIfAbsent(term, rule::rollsDice);
  }

  /** Whether the term names a step with dice, whose value other terms may share. */
  boolean namesDice(Term term) {
    return !namedBy(term).isEmpty();
  }

  /** The steps in the set, and those that the terms name. */
  BitSet with(BitSet steps, List<Term> terms) {
    BitSet all = (BitSet) steps.clone();
    terms.forEach(term -> all.or(namedBy(term)));
    return all;
  }

  /** Keeps what these steps are, or what they will read if they are evaluated later. */
  DrawnSteps trim(DrawnSteps drawn, BitSet later) {
    if (drawn.isEmpty()) {
      return drawn;
    }
    BitSet needed = (BitSet) later.clone();
    for (int step = needed.length() - 1; step >= 0; step = needed.previousSetBit(step - 1)) {
      if (drawn.get(step) == null) {
        needed.or(namedBy(rule.steps().get(step).body()));
      }
    }
    return drawn.keeping(needed::get);
  }

  private BitSet namedBy(Term term) {
    BitSet steps = named.get(term);
    if (steps == null) {
      steps = with(new BitSet(), term.operands());
      term.as(Term.StepRef.class)
          .filter(this::rollsDice)
          .map(Term.StepRef::index)
          .ifPresent(steps::set);
      List<Integer> roundSteps =
          term.as(Term.Repeat.class).map(Term.Repeat::roundSteps).orElse(List.of());
      for (int own : roundSteps) {
        steps.or(namedBy(rule.steps().get(own).body()));
      }
      // A round's own steps are rolled again in the next, so nothing outside it waits for them.
      roundSteps.forEach(steps::clear);
      named.put(term, steps);
    }
    return steps;
  }
}
