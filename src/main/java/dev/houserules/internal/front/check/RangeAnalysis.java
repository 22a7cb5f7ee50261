package dev.houserules.internal.front.check;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule.CheckedStep;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import dev.houserules.internal.tree.ValueRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Works out bounds for a term from its inputs' ranges and the tests that lead to it. They tell
 * whether an exponent can be negative, and whether a divisor can be zero.
 */
final class RangeAnalysis {
  /** Following tests into steps can double the work at each; past this, tests are ignored. */
  private static final int BUDGET = 20_000;

  /** What the tests on the way have shown, and the steps already worked out under them. */
  private record Facts(Map<Term, ValueRange> shown, Map<Integer, ValueRange> steps) {
    Facts with(Term term, ValueRange range) {
      Map<Term, ValueRange> more = new HashMap<>(shown);
      more.merge(term, range, ValueRange::within);
      return new Facts(more, new HashMap<>());
    }

    boolean isImpossible() {
      return shown.values().stream().anyMatch(ValueRange::isEmpty);
    }
  }

  private final List<RuleInput> inputs;
  private final List<CheckedStep> steps;
  private final Facts none = new Facts(Map.of(), new HashMap<>());
  private final List<Term> risky = new ArrayList<>();
  private int work;

  RangeAnalysis(List<RuleInput> inputs, List<CheckedStep> steps) {
    this.inputs = inputs;
    this.steps = steps;
  }

  ValueRange of(Term term) {
    return of(term, none);
  }

  /** The divisions met so far whose divisor can be zero. */
  List<Term> riskyDivisions() {
    return risky;
  }

  private ValueRange of(Term term, Facts given) {
    work += given.shown().size();
    Facts facts = work > BUDGET ? none : given;
    ValueRange range = compute(term, facts);
    if (!facts.shown().isEmpty()) {
      range = range.within(facts.shown().getOrDefault(term, ValueRange.ANY));
    }
    boolean startsAtOne = term.type().is(Type.Kind.WHOLE) && range.isPositive();
    return startsAtOne ? range.within(new ValueRange(Num.ONE, null, true)) : range;
  }

  private ValueRange compute(Term term, Facts facts) {
    if (term instanceof Term.Constant constant) {
      return constant.value() instanceof Num number && term.type().isNumber()
          ? ValueRange.of(number)
          : ValueRange.ANY;
    }
    if (term instanceof Term.ParamRef param) {
      return ValueRange.of(param.value());
    }
    if (term instanceof Term.InputRef input) {
      return inputs.get(input.index()).range();
    }
    if (term instanceof Term.StepRef step) {
      ValueRange range = facts.steps().get(step.index());
      if (range == null) {
        range = of(steps.get(step.index()).body(), facts);
        facts.steps().put(step.index(), range);
      }
      return range;
    }
    if (term instanceof Term.If branch) {
      return branch(branch, facts);
    }
    if (term instanceof Term.Fold fold) {
      return fold(fold, facts);
    }
    if (term instanceof Term.Repeat repeat) {
      return repeat(repeat, facts);
    }
    List<ValueRange> operands = new ArrayList<>();
    for (Term operand : term.operands()) {
      operands.add(of(operand, facts));
    }
    if (term instanceof Term.Apply apply) {
      return apply(apply, operands);
    }
    if (term instanceof Term.Lookup lookup) {
      return lookup.table().values().stream()
          .map(ValueRange::of)
          .reduce(ValueRange::or)
          .orElse(ValueRange.ANY);
    }
    if (term instanceof Term.Call call) {
      return call.callee().range();
    }
    return term instanceof Term.Clause ? operands.get(0) : ValueRange.ANY;
  }

  private ValueRange apply(Term.Apply apply, List<ValueRange> operands) {
    ValueRange a = operands.get(0);
    ValueRange b = operands.get(operands.size() - 1);
    boolean divides = apply.builtin() == Builtin.OVER || apply.builtin() == Builtin.MODULO;
    boolean inverts = apply.builtin() == Builtin.POWER && b.negated().isPositive();
    if ((divides ? b.canBeZero() : inverts && a.canBeZero()) && work <= BUDGET) {
      risky.add(apply);
    }
    return switch (apply.builtin()) {
      case PLUS -> a.plus(b);
      case MINUS -> a.plus(b.negated());
      case TIMES ->
          apply.operands().get(0).equals(apply.operands().get(1)) && isSteady(apply)
              ? a.abs().times(a.abs())
              : a.times(b);
      case OVER -> a.over(b);
      case MODULO -> b.or(ValueRange.of(Num.ZERO));
      case POWER -> power(a, b);
      case NEGATE -> a.negated();
      case MIN -> a.min(b);
      case MAX -> a.max(b);
      case ABS -> a.abs();
      case CLAMP -> a.max(operands.get(1)).min(b);
      case FLOOR -> a.rising(Num::floor, false);
      case CEIL -> a.rising(Num::ceil, a.isPositive());
      case TRUNC -> a.rising(Num::trunc, false);
      case ROUND -> a.rising(Num::round, false);
      case WIDEN, APPROX -> a.rising(Num::approx, true);
      case SQRT -> a.rising(Num::sqrt, true).within(ValueRange.NOT_NEGATIVE);
      case LN -> a.rising(Num::ln, false);
      case LOG10 -> a.rising(Num::log10, false);
      case EXP ->
          a.rising(Num::exp, false).within(ValueRange.NOT_NEGATIVE).within(ValueRange.NOT_ZERO);
      case RANDOM -> new ValueRange(a.low(), b.high(), a.isPositive());
      default -> ValueRange.ANY;
    };
  }

  private static ValueRange power(ValueRange base, ValueRange exponent) {
    Num fixed = exponent.low();
    boolean even =
        fixed != null && fixed.equals(exponent.high()) && fixed.modulo(Num.of(2)).signum() == 0;
    Num low = base.low();
    if (low != null && low.compareTo(Num.ONE) >= 0 && !exponent.canBeNegative()) {
      return new ValueRange(Num.ONE, null, true);
    }
    return new ValueRange(even || !base.canBeNegative() ? Num.ZERO : null, null, !base.canBeZero());
  }

  private ValueRange branch(Term.If branch, Facts facts) {
    of(branch.test(), facts);
    Facts holds = assume(branch.test(), true, facts);
    Facts fails = assume(branch.test(), false, facts);
    if (holds.isImpossible() != fails.isImpossible()) {
      return holds.isImpossible() ? of(branch.otherwise(), fails) : of(branch.then(), holds);
    }
    return of(branch.then(), holds).or(of(branch.otherwise(), fails));
  }

  private Facts assume(Term test, boolean holds, Facts facts) {
    if (++work > BUDGET) {
      return facts;
    }
    if (test instanceof Term.Clause clause) {
      return assume(clause.body(), holds, facts);
    }
    if (test instanceof Term.StepRef step) {
      return assume(steps.get(step.index()).body(), holds, facts);
    }
    if (test instanceof Term.If branch
        && branch.form() == (holds ? Term.If.Form.AND : Term.If.Form.OR)) {
      Term second = holds ? branch.then() : branch.otherwise();
      return assume(second, holds, assume(branch.test(), holds, facts));
    }
    if (!(test instanceof Term.Apply apply)) {
      return facts;
    }
    Term a = apply.operands().get(0);
    Term b = apply.operands().get(apply.operands().size() - 1);
    if (apply.builtin() == Builtin.NOT) {
      return assume(a, !holds, facts);
    }
    if (!a.type().isNumber()) {
      return facts;
    }
    return switch (apply.builtin()) {
      case LESS -> holds ? below(a, b, true, facts) : below(b, a, false, facts);
      case AT_MOST -> holds ? below(a, b, false, facts) : below(b, a, true, facts);
      case GREATER -> holds ? below(b, a, true, facts) : below(a, b, false, facts);
      case AT_LEAST -> holds ? below(b, a, false, facts) : below(a, b, true, facts);
      case SAME, DIFFERENT ->
          holds == (apply.builtin() == Builtin.SAME)
              ? below(a, b, false, below(b, a, false, facts))
              : apart(a, b, facts);
      default -> facts;
    };
  }

  private Facts below(Term a, Term b, boolean strictly, Facts facts) {
    boolean whole = a.type().is(Type.Kind.WHOLE) && b.type().is(Type.Kind.WHOLE);
    ValueRange gap = new ValueRange(strictly && whole ? Num.ONE : Num.ZERO, null, strictly);
    ValueRange left = of(a, facts);
    ValueRange right = of(b, facts);
    Facts learnt = learn(a, left.within(right.plus(gap.negated())), facts);
    learnt = learn(b, right.within(left.plus(gap)), learnt);
    return learn(minus(a, b), gap.negated(), learn(minus(b, a), gap, learnt));
  }

  private Facts apart(Term a, Term b, Facts facts) {
    Facts learnt =
        learn(minus(a, b), ValueRange.NOT_ZERO, learn(minus(b, a), ValueRange.NOT_ZERO, facts));
    learnt = isZero(of(b, facts)) ? learn(a, ValueRange.NOT_ZERO, learnt) : learnt;
    return isZero(of(a, facts)) ? learn(b, ValueRange.NOT_ZERO, learnt) : learnt;
  }

  private static Facts learn(Term term, ValueRange range, Facts facts) {
    return isSteady(term) ? facts.with(term, range) : facts;
  }

  /** Whether the same text gives the same value each time, which a draw does not. */
  private static boolean isSteady(Term term) {
    boolean draws =
        (term instanceof Term.Apply apply && apply.builtin().rollsDice())
            || (term instanceof Term.Call call && call.callee().rollsDice());
    return !draws && term.operands().stream().allMatch(RangeAnalysis::isSteady);
  }

  private static boolean isZero(ValueRange range) {
    return !range.canBeNegative() && !range.canBePositive();
  }

  private static Term minus(Term a, Term b) {
    return new Term.Apply(Builtin.MINUS, List.of(a, b), a.type().wider(b.type()));
  }

  private ValueRange fold(Term.Fold fold, Facts facts) {
    RuleInput list = inputs.get(fold.list().index());
    of(fold.filter(), facts.with(fold.item(), list.range()));
    int least = fold.filter().equals(Term.Constant.TRUE) ? list.minItems() : 0;
    ValueRange count = new ValueRange(Num.of(least), null, false);
    return switch (fold.folding()) {
      case COUNT -> count;
      case SUM -> list.range().canBeNegative() ? ValueRange.ANY : count.times(list.range());
      case MIN, MAX -> list.range();
    };
  }

  /** Tries the commonest pattern first: a value that never falls below its start. */
  private ValueRange repeat(Term.Repeat repeat, Facts facts) {
    of(repeat.count(), facts);
    ValueRange start = of(repeat.start(), facts);
    Num low = start.low();
    int before = risky.size();
    if (low != null && repeat.type().isNumber()) {
      ValueRange guess = new ValueRange(low, null, false);
      Num next = of(repeat.next(), facts.with(repeat.soFar(), guess)).low();
      if (next != null && next.compareTo(low) >= 0) {
        return guess;
      }
    }
    risky.subList(before, risky.size()).clear();
    return start.or(of(repeat.next(), facts));
  }
}
