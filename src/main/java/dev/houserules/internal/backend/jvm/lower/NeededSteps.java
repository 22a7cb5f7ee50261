package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;

/** Finds the steps that a term evaluates whichever way its branches go. */
final class NeededSteps implements TermVisitor<BitSet> {
  private final CheckedRule rule;
  private final IdentityHashMap<Term, BitSet> known = new IdentityHashMap<>();

  NeededSteps(CheckedRule rule) {
    this.rule = rule;
  }

  BitSet by(Term term) {
    BitSet needed = known.get(term);
    if (needed == null) {
      needed = term.accept(this);
      known.put(term, needed);
    }
    return needed;
  }

  @Override
  public BitSet constant(Term.Constant constant) {
    return new BitSet();
  }

  @Override
  public BitSet param(Term.ParamRef param) {
    return new BitSet();
  }

  @Override
  public BitSet input(Term.InputRef input) {
    return new BitSet();
  }

  @Override
  public BitSet step(Term.StepRef step) {
    BitSet needed = byAll(List.of(rule.steps().get(step.index()).body()));
    needed.set(step.index());
    return needed;
  }

  @Override
  public BitSet local(Term.LocalRef local) {
    return new BitSet();
  }

  @Override
  public BitSet apply(Term.Apply apply) {
    return byAll(apply.operands());
  }

  @Override
  public BitSet branch(Term.If branch) {
    BitSet needed = byAll(List.of(branch.then()));
    needed.and(by(branch.otherwise()));
    needed.or(by(branch.test()));
    return needed;
  }

  @Override
  public BitSet call(Term.Call call) {
    return byAll(call.operands());
  }

  @Override
  public BitSet lookup(Term.Lookup lookup) {
    return byAll(lookup.operands());
  }

  @Override
  public BitSet fold(Term.Fold fold) {
    return byAll(fold.source());
  }

  @Override
  public BitSet repeat(Term.Repeat repeat) {
    return byAll(List.of(repeat.count(), repeat.start()));
  }

  @Override
  public BitSet pick(Term.Pick pick) {
    BitSet needed = byAll(pick.choices().subList(0, 1));
    pick.choices().forEach(choice -> needed.and(by(choice)));
    needed.or(by(pick.key()));
    return needed;
  }

  @Override
  public BitSet group(Term.Group group) {
    return byAll(group.operands());
  }

  @Override
  public BitSet field(Term.MemberRef field) {
    return by(field.group());
  }

  @Override
  public BitSet clause(Term.Clause clause) {
    return by(clause.body());
  }

  private BitSet byAll(List<Term> terms) {
    BitSet needed = new BitSet();
    for (Term term : terms) {
      needed.or(by(term));
    }
    return needed;
  }
}
