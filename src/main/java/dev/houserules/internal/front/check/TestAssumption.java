package dev.houserules.internal.front.check;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule.CheckedStep;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermEffects;
import dev.houserules.internal.tree.TermVisitor;
import dev.houserules.internal.tree.Type;
import dev.houserules.internal.tree.ValueRange;
import java.util.List;

/** What follows from a test's outcome. To learn nothing is always safe. */
final class TestAssumption implements TermVisitor<RangeFacts> {
  private final RangeAnalysis ranges;
  private final List<CheckedStep> steps;
  private final boolean holds;
  private final RangeFacts facts;

  TestAssumption(RangeAnalysis ranges, List<CheckedStep> steps, boolean holds, RangeFacts facts) {
    this.ranges = ranges;
    this.steps = steps;
    this.holds = holds;
    this.facts = facts;
  }

  @Override
  public RangeFacts constant(Term.Constant constant) {
    return facts;
  }

  @Override
  public RangeFacts param(Term.ParamRef param) {
    return facts;
  }

  @Override
  public RangeFacts input(Term.InputRef input) {
    return facts;
  }

  @Override
  public RangeFacts step(Term.StepRef step) {
    return ranges.assume(steps.get(step.index()).body(), holds, facts);
  }

  @Override
  public RangeFacts local(Term.LocalRef local) {
    return facts;
  }

  @Override
  public RangeFacts apply(Term.Apply apply) {
    Term a = apply.operands().get(0);
    Term b = apply.operands().get(apply.operands().size() - 1);
    if (!a.type().isNumber() && apply.builtin() != Builtin.NOT) {
      return facts;
    }
    return switch (apply.builtin()) {
      case NOT -> ranges.assume(a, !holds, facts);
      case LESS -> holds ? below(a, b, true, facts) : below(b, a, false, facts);
      case AT_MOST -> holds ? below(a, b, false, facts) : below(b, a, true, facts);
      case GREATER -> holds ? below(b, a, true, facts) : below(a, b, false, facts);
      case AT_LEAST -> holds ? below(b, a, false, facts) : below(a, b, true, facts);
      case SAME, DIFFERENT ->
          holds == (apply.builtin() == Builtin.SAME)
              ? below(a, b, false, below(b, a, false, facts))
              : apart(a, b, facts);
      case PLUS,
          MINUS,
          TIMES,
          OVER,
          MODULO,
          POWER,
          NEGATE,
          WIDEN,
          MIN,
          MAX,
          ABS,
          CLAMP,
          FLOOR,
          CEIL,
          TRUNC,
          ROUND,
          SQRT,
          LN,
          LOG10,
          EXP,
          APPROX,
          WHOLE_POWER,
          ROUND_TO,
          CBRT,
          LOG,
          SIN,
          COS,
          PI,
          FLOAT32,
          RANDOM,
          HAPPENS ->
          facts;
    };
  }

  @Override
  public RangeFacts branch(Term.If branch) {
    return branch.form() == (holds ? Term.If.Form.AND : Term.If.Form.OR)
        ? ranges.assume(
            holds ? branch.then() : branch.otherwise(),
            holds,
            ranges.assume(branch.test(), holds, facts))
        : facts;
  }

  @Override
  public RangeFacts call(Term.Call call) {
    return facts;
  }

  @Override
  public RangeFacts lookup(Term.Lookup lookup) {
    return facts;
  }

  @Override
  public RangeFacts fold(Term.Fold fold) {
    return facts;
  }

  @Override
  public RangeFacts repeat(Term.Repeat repeat) {
    return facts;
  }

  @Override
  public RangeFacts pick(Term.Pick pick) {
    return facts;
  }

  @Override
  public RangeFacts group(Term.Group group) {
    return facts;
  }

  @Override
  public RangeFacts field(Term.MemberRef field) {
    return facts;
  }

  @Override
  public RangeFacts clause(Term.Clause clause) {
    return ranges.assume(clause.body(), holds, facts);
  }

  private RangeFacts below(Term a, Term b, boolean strictly, RangeFacts known) {
    boolean whole = a.type().is(Type.Kind.WHOLE) && b.type().is(Type.Kind.WHOLE);
    ValueRange gap = new ValueRange(strictly && whole ? Num.ONE : Num.ZERO, null, strictly);
    ValueRange left = ranges.of(a, known);
    ValueRange right = ranges.of(b, known);
    RangeFacts learnt = learn(a, left.within(right.plus(gap.negated())), known);
    learnt = learn(b, right.within(left.plus(gap)), learnt);
    return learn(minus(a, b), gap.negated(), learn(minus(b, a), gap, learnt));
  }

  private RangeFacts apart(Term a, Term b, RangeFacts known) {
    RangeFacts learnt =
        learn(minus(a, b), ValueRange.NOT_ZERO, learn(minus(b, a), ValueRange.NOT_ZERO, known));
    learnt = isZero(ranges.of(b, known)) ? learn(a, ValueRange.NOT_ZERO, learnt) : learnt;
    return isZero(ranges.of(a, known)) ? learn(b, ValueRange.NOT_ZERO, learnt) : learnt;
  }

  private static RangeFacts learn(Term term, ValueRange range, RangeFacts known) {
    return TermEffects.isSteady(term) ? known.with(term, range) : known;
  }

  private static boolean isZero(ValueRange range) {
    return !range.canBeNegative() && !range.canBePositive();
  }

  private static Term minus(Term a, Term b) {
    return new Term.Apply(Builtin.MINUS, List.of(a, b), a.type().wider(b.type()));
  }
}
