package dev.houserules.internal.tree;

import org.jspecify.annotations.Nullable;

/**
 * What one node does besides giving a value, leaving aside the terms under it.
 *
 * @param draws whether it rolls dice, itself or in the rule that it calls
 * @param loops whether it goes round, itself or in the rule that it calls
 * @param locals how many of its rule's locals must exist for it
 */
public record TermEffects(boolean draws, boolean loops, int locals, @Nullable CheckedRule callee) {
  private static final TermEffects NONE = new TermEffects(false, false, 0, null);

  public static TermEffects of(Term term) {
    return term.accept(new EffectFinder());
  }

  /** Whether the same text gives the same value each time, which a draw does not. */
  public static boolean isSteady(Term term) {
    return !of(term).draws && term.operands().stream().allMatch(TermEffects::isSteady);
  }

  private static final class EffectFinder implements TermVisitor<TermEffects> {
    @Override
    public TermEffects constant(Term.Constant constant) {
      return NONE;
    }

    @Override
    public TermEffects param(Term.ParamRef param) {
      return NONE;
    }

    @Override
    public TermEffects input(Term.InputRef input) {
      return NONE;
    }

    @Override
    public TermEffects step(Term.StepRef step) {
      return NONE;
    }

    @Override
    public TermEffects local(Term.LocalRef local) {
      return NONE;
    }

    @Override
    public TermEffects apply(Term.Apply apply) {
      return new TermEffects(apply.builtin().rollsDice(), false, 0, null);
    }

    @Override
    public TermEffects branch(Term.If branch) {
      return NONE;
    }

    @Override
    public TermEffects call(Term.Call call) {
      return new TermEffects(call.callee().rollsDice(), call.callee().loops(), 0, call.callee());
    }

    @Override
    public TermEffects lookup(Term.Lookup lookup) {
      return NONE;
    }

    @Override
    public TermEffects fold(Term.Fold fold) {
      return new TermEffects(false, true, fold.item().index() + 1, null);
    }

    @Override
    public TermEffects repeat(Term.Repeat repeat) {
      Term.RoundControl control = repeat.control();
      return new TermEffects(
          false, true, (control == null ? repeat.soFar() : control.index()).index() + 1, null);
    }

    @Override
    public TermEffects pick(Term.Pick pick) {
      return NONE;
    }

    @Override
    public TermEffects group(Term.Group group) {
      return NONE;
    }

    @Override
    public TermEffects field(Term.MemberRef field) {
      return NONE;
    }

    @Override
    public TermEffects clause(Term.Clause clause) {
      return NONE;
    }
  }
}
