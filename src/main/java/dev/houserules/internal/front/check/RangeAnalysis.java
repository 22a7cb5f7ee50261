package dev.houserules.internal.front.check;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.CheckedRule.CheckedStep;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import dev.houserules.internal.tree.Type;
import dev.houserules.internal.tree.ValueRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Works out bounds for a term from its inputs' ranges and the tests that lead to it. They tell
 * whether an exponent can be negative, and of each {@link RangeRisk}.
 */
final class RangeAnalysis {
  /** Following tests into steps can double the work at each; past this, tests are ignored. */
  private static final int BUDGET = 20_000;

  private final List<RuleInput> inputs;
  private final List<CheckedStep> steps;
  private final Map<Term, ValueRange> locals;
  private final RangeFacts none = new RangeFacts(Map.of(), new HashMap<>());
  private final List<RangeRisk> risky = new ArrayList<>();
  private final IdentityHashMap<Term, List<ValueRange>> ended = new IdentityHashMap<>();
  private int work;

  RangeAnalysis(List<RuleInput> inputs, List<CheckedStep> steps, Map<Term, ValueRange> locals) {
    this.inputs = inputs;
    this.steps = steps;
    this.locals = locals;
  }

  ValueRange of(Term term) {
    return of(term, none);
  }

  /** Those met so far. */
  List<RangeRisk> risks() {
    return risky;
  }

  ValueRange of(Term term, RangeFacts given) {
    work += given.shown().size();
    RangeFacts facts = work > BUDGET ? none : given;
    ValueRange range = term.accept(new NodeRange(facts));
    if (!facts.shown().isEmpty()) {
      range = range.within(facts.shown().getOrDefault(term, ValueRange.ANY));
    }
    boolean startsAtOne = term.type().is(Type.Kind.WHOLE) && range.isPositive();
    return startsAtOne ? range.within(new ValueRange(Num.ONE, null, true)) : range;
  }

  private final class NodeRange implements TermVisitor<ValueRange> {
    private final RangeFacts facts;

    NodeRange(RangeFacts facts) {
      this.facts = facts;
    }

    @Override
    public ValueRange constant(Term.Constant constant) {
      return constant.value() instanceof Num number && constant.type().isNumber()
          ? ValueRange.of(number)
          : ValueRange.ANY;
    }

    @Override
    public ValueRange param(Term.ParamRef param) {
      return ValueRange.of(param.value());
    }

    @Override
    public ValueRange input(Term.InputRef input) {
      return inputs.get(input.index()).range();
    }

    @Override
    public ValueRange step(Term.StepRef step) {
      ValueRange range = facts.steps().get(step.index());
      if (range == null) {
        range = of(steps.get(step.index()).body(), facts);
        facts.steps().put(step.index(), range);
      }
      return range;
    }

    @Override
    public ValueRange local(Term.LocalRef local) {
      return locals.getOrDefault(local, ValueRange.ANY);
    }

    @Override
    public ValueRange apply(Term.Apply apply) {
      List<ValueRange> operands = operands(apply);
      if (work <= BUDGET) {
        RangeRisk.of(apply, operands).ifPresent(risky::add);
      }
      return BuiltinRanges.of(apply, operands);
    }

    @Override
    public ValueRange branch(Term.If branch) {
      of(branch.test(), facts);
      RangeFacts holds = assume(branch.test(), true, facts);
      RangeFacts fails = assume(branch.test(), false, facts);
      if (holds.isImpossible() != fails.isImpossible()) {
        return holds.isImpossible() ? of(branch.otherwise(), fails) : of(branch.then(), holds);
      }
      return of(branch.then(), holds).or(of(branch.otherwise(), fails));
    }

    @Override
    public ValueRange call(Term.Call call) {
      operands(call);
      return call.callee().range();
    }

    @Override
    public ValueRange lookup(Term.Lookup lookup) {
      operands(lookup);
      return lookup.table().range();
    }

    @Override
    public ValueRange fold(Term.Fold fold) {
      return total(fold, facts);
    }

    @Override
    public ValueRange repeat(Term.Repeat repeat) {
      Term.RoundControl control = repeat.control();
      return control == null ? reached(repeat, facts) : reachedTogether(repeat, control, facts);
    }

    @Override
    public ValueRange pick(Term.Pick pick) {
      of(pick.key(), facts);
      return pick.choices().stream()
          .map(choice -> of(choice, facts))
          .reduce(ValueRange::or)
          .orElseThrow();
    }

    @Override
    public ValueRange group(Term.Group group) {
      operands(group);
      return ValueRange.ANY;
    }

    @Override
    public ValueRange field(Term.MemberRef field) {
      of(field.group(), facts);
      return member(field);
    }

    @Override
    public ValueRange clause(Term.Clause clause) {
      return of(clause.body(), facts);
    }

    /** Also notes the divisions in them. */
    private List<ValueRange> operands(Term term) {
      List<ValueRange> operands = new ArrayList<>();
      for (Term operand : term.operands()) {
        operands.add(of(operand, facts));
      }
      return operands;
    }
  }

  RangeFacts assume(Term test, boolean holds, RangeFacts facts) {
    return ++work > BUDGET ? facts : test.accept(new TestAssumption(this, steps, holds, facts));
  }

  /** From the range of a list, or from those of the two ends of a range. */
  static ValueRange ofItem(List<ValueRange> source) {
    return source.size() == 1
        ? source.get(0)
        : new ValueRange(source.get(0).low(), source.get(1).high(), false);
  }

  private ValueRange total(Term.Fold fold, RangeFacts facts) {
    List<ValueRange> ends = fold.source().stream().map(end -> of(end, facts)).toList();
    boolean isList = ends.size() == 1;
    ValueRange first = ends.get(0);
    RangeFacts within = facts.with(fold.item(), ofItem(ends));
    of(fold.filter(), within);
    ValueRange value =
        fold.isOfItems() ? first : of(fold.value(), assume(fold.filter(), true, within));
    ValueRange size =
        isList
            ? new ValueRange(
                Num.of(inputs.get(((Term.InputRef) fold.source().get(0)).index()).minItems()),
                null,
                false)
            : ends.get(1)
                .plus(first.negated())
                .plus(ValueRange.of(Num.ONE))
                .max(ValueRange.of(Num.ZERO));
    if (!isList) {
      RangeRisk.ofRounds(fold, size).ifPresent(risky::add);
    }
    ValueRange count =
        fold.filter().equals(Term.Constant.TRUE) ? size : size.or(ValueRange.of(Num.ZERO));
    return switch (fold.folding()) {
      case COUNT -> count;
      case SUM -> value.canBeNegative() ? ValueRange.ANY : count.times(value);
      case PRODUCT ->
          new ValueRange(value.canBeNegative() ? null : Num.ZERO, null, !value.canBeZero());
      case MIN, MAX -> value;
    };
  }

  /** A member of a group that a repeat or a call gave. */
  private ValueRange member(Term.MemberRef field) {
    Term group =
        field
            .group()
            .as(Term.StepRef.class)
            .map(step -> steps.get(step.index()).body())
            .orElse(field.group());
    Term source = group.as(Term.Clause.class).map(Term.Clause::body).orElse(group);
    return source
        .as(Term.Repeat.class)
        .map(ended::get)
        .or(() -> source.as(Term.Call.class).map(call -> call.callee().memberRanges()))
        .map(ranges -> ranges.get(field.index()))
        .orElse(ValueRange.ANY);
  }

  /** Takes each value to stay at or above its start, and drops that for each which does not. */
  private ValueRange reachedTogether(
      Term.Repeat repeat, Term.RoundControl control, RangeFacts facts) {
    ValueRange count = of(repeat.count(), facts);
    List<ValueRange> values = new ArrayList<>();
    repeat
        .start()
        .operands()
        .forEach(
            start ->
                values.add(
                    new ValueRange(
                        start.type().isNumber() ? of(start, facts).low() : null, null, false)));
    int before = risky.size();
    for (boolean holds = false; !holds; ) {
      holds = true;
      risky.subList(before, risky.size()).clear();
      RangeFacts round = facts.with(control.index(), new ValueRange(Num.ONE, count.high(), true));
      for (int i = 0; i < values.size(); i++) {
        round = round.with(new Term.MemberRef(repeat.soFar(), i), values.get(i));
      }
      of(control.until(), round);
      round = assume(control.until(), false, round);
      for (int i = 0; i < values.size(); i++) {
        Num guess = values.get(i).low();
        Num next = of(repeat.next().operands().get(i), round).low();
        if (guess != null && (next == null || next.compareTo(guess) < 0)) {
          values.set(i, guess.signum() > 0 ? ValueRange.NOT_NEGATIVE : ValueRange.ANY);
          holds = false;
        }
      }
    }
    values.add(new ValueRange(Num.ZERO, count.high(), false));
    ended.put(repeat, values);
    return ValueRange.ANY;
  }

  /** Tries the commonest pattern first: a value that never falls below its start. */
  private ValueRange reached(Term.Repeat repeat, RangeFacts facts) {
    ValueRange count = of(repeat.count(), facts);
    int known = risky.size();
    Optional<RangeRisk> growth = RangeRisk.of(repeat, count, factor -> of(factor, facts));
    // The risks within the factors are found below, with more facts.
    risky.subList(known, risky.size()).clear();
    growth.ifPresent(risky::add);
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
