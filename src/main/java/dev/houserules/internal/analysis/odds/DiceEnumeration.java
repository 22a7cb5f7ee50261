package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.analysis.odds.StateChances.State;
import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.FormulaId;
import dev.houserules.internal.tree.LocatedFault;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermVisitor;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Follows every way that one call's dice can fall. Throughout, {@code later} holds the steps that
 * the rest of the call names.
 */
final class DiceEnumeration {
  private static final Num HUNDRED = Num.of(100);

  /** Takes one combination of operands, and adds the states that it leads to. */
  private interface Sink {
    void accept(Value[] operands, DrawnSteps drawn, Probability chance, StateChances into);
  }

  private final CheckedRule rule;
  private final Value[] inputs;
  private final OddsBudget effort;
  private final Interpreter plain;
  private final StepLiveness liveness;
  private final LoopEnumeration loops;
  private final Dice unused = new Dice(0);
  private FormulaId site = new FormulaId("", 0);

  DiceEnumeration(CheckedRule rule, Value[] inputs, OddsBudget effort) {
    this.rule = rule;
    this.inputs = inputs;
    this.effort = effort;
    plain = new Interpreter(rule, inputs, CallObserver.NONE, effort.weight());
    liveness = new StepLiveness(rule);
    loops = new LoopEnumeration(this, plain, liveness, effort);
  }

  /** Equal results merge, however each came about. */
  StateChances outcomes() {
    StateChances outcomes = result();
    if (!rule.type().is(Type.Kind.APPROXIMATE)) {
      return outcomes;
    }
    StateChances merged = new StateChances(effort);
    outcomes.forEach((state, chance) -> merged.add(state.value().plain(), state.drawn(), chance));
    return merged;
  }

  private StateChances result() {
    return spread(rule.formula(), DrawnSteps.NONE, new BitSet());
  }

  StateChances spread(Term term, DrawnSteps drawn, BitSet later) {
    NodeSpreader spreader = new NodeSpreader(drawn, later);
    return term.is(Term.Clause.class) || liveness.rollsDice(term)
        ? term.accept(spreader)
        : spreader.certain(term);
  }

  /** The states that one term can end in, on one path. */
  private final class NodeSpreader implements TermVisitor<StateChances> {
    private final DrawnSteps drawn;
    private final BitSet later;

    NodeSpreader(DrawnSteps drawn, BitSet later) {
      this.drawn = drawn;
      this.later = later;
    }

    @Override
    public StateChances constant(Term.Constant constant) {
      return certain(constant);
    }

    @Override
    public StateChances param(Term.ParamRef param) {
      return certain(param);
    }

    @Override
    public StateChances input(Term.InputRef input) {
      return certain(input);
    }

    @Override
    public StateChances step(Term.StepRef step) {
      StateChances into = new StateChances(effort);
      int index = step.index();
      Value known = drawn.get(index);
      if (known != null) {
        return into.add(known, liveness.trim(drawn, later), Probability.CERTAIN);
      }
      spread(rule.steps().get(index).body(), drawn, later)
          .forEach(
              (state, chance) ->
                  into.add(
                      state.value(),
                      liveness.trim(state.drawn().with(index, state.value()), later),
                      chance));
      return into;
    }

    @Override
    public StateChances local(Term.LocalRef local) {
      return certain(local);
    }

    @Override
    public StateChances apply(Term.Apply apply) {
      return combinations(
          apply.operands(),
          drawn,
          later,
          switch (apply.builtin()) {
            case RANDOM -> DiceEnumeration.this::random;
            case HAPPENS -> DiceEnumeration.this::happens;
            case PLUS,
                MINUS,
                TIMES,
                OVER,
                MODULO,
                POWER,
                NEGATE,
                LESS,
                AT_MOST,
                GREATER,
                AT_LEAST,
                SAME,
                DIFFERENT,
                NOT,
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
                FLOAT32 ->
                settled(
                    operands ->
                        effort
                            .weight()
                            .apply(apply.builtin(), Interpreter.numbers(operands), unused));
          });
    }

    @Override
    public StateChances branch(Term.If branch) {
      StateChances into = new StateChances(effort);
      spread(branch.test(), drawn, liveness.with(later, List.of(branch.then(), branch.otherwise())))
          .forEach(
              (test, chance) ->
                  into.add(
                      spread(
                          ((Num) test.value()).isTrue() ? branch.then() : branch.otherwise(),
                          test.drawn(),
                          later),
                      chance));
      return into;
    }

    @Override
    public StateChances call(Term.Call call) {
      if (!call.callee().rollsDice()) {
        return combinations(
            call.operands(),
            drawn,
            later,
            settled(operands -> counted(evaluation -> plain.invoke(call, operands, evaluation))));
      }
      return combinations(
          call.operands(),
          drawn,
          later,
          (operands, after, chance, into) -> {
            Value[] given = Interpreter.inputsOf(call, operands);
            new EvaluationState(0).enter(call.callee(), given);
            new DiceEnumeration(call.callee(), given, effort)
                .result()
                .forEach((state, own) -> into.add(state.value(), after, chance.times(own)));
          });
    }

    @Override
    public StateChances lookup(Term.Lookup lookup) {
      return combinations(
          lookup.operands(),
          drawn,
          later,
          settled(keys -> lookup.table().get(List.of(Interpreter.numbers(keys)))));
    }

    @Override
    public StateChances fold(Term.Fold fold) {
      BitSet during = liveness.with(later, List.of(fold.filter(), fold.value()));
      return combinations(
          fold.source(),
          drawn,
          during,
          (source, after, chance, into) ->
              loops
                  .totals(fold, new EvaluationState(0).items(source), after, during)
                  .forEach(
                      (state, own) ->
                          into.add(
                              fold.folding().finish(LoopEnumeration.total(state), fold.type()),
                              liveness.trim(state.drawn(), later),
                              own.times(chance))));
    }

    @Override
    public StateChances repeat(Term.Repeat repeat) {
      BitSet during =
          liveness.with(later, List.of(repeat.control() == null ? repeat.next() : repeat));
      return combinations(
          List.of(repeat.count(), repeat.start()),
          drawn,
          during,
          (operands, after, chance, into) ->
              loops
                  .rounds(repeat, (Num) operands[0], new State(operands[1], after), during)
                  .forEach(
                      (end, reached) ->
                          into.add(
                              end.value(),
                              liveness.trim(end.drawn(), later),
                              reached.times(chance))));
    }

    @Override
    public StateChances pick(Term.Pick pick) {
      StateChances into = new StateChances(effort);
      spread(pick.key(), drawn, liveness.with(later, pick.choices()))
          .forEach(
              (key, chance) ->
                  into.add(spread(pick.chosen(key.value()), key.drawn(), later), chance));
      return into;
    }

    @Override
    public StateChances group(Term.Group group) {
      return combinations(
          group.operands(),
          drawn,
          later,
          settled(members -> new NumList(List.of(Interpreter.numbers(members)))));
    }

    @Override
    public StateChances field(Term.MemberRef field) {
      // The other members only keep the dice in their order, which changes no chance.
      return field.group().is(Term.Group.class)
          ? spread(field.group().operands().get(field.index()), drawn, later)
          : combinations(field.operands(), drawn, later, settled(group -> field.in(group[0])));
    }

    @Override
    public StateChances clause(Term.Clause clause) {
      FormulaId outer = site;
      site = clause.site();
      try {
        return spread(clause.body(), drawn, later);
      } catch (Fault fault) {
        throw new LocatedFault(fault, rule, clause.site(), inputs);
      } finally {
        site = outer;
      }
    }

    StateChances certain(Term term) {
      return new StateChances(effort)
          .add(
              counted(evaluation -> plain.evaluate(term, evaluation)),
              liveness.trim(drawn, later),
              Probability.CERTAIN);
    }
  }

  /** For a node that rolls nothing once its operands are known. */
  private static Sink settled(Function<Value[], Value> work) {
    return (operands, drawn, chance, into) -> into.add(work.apply(operands), drawn, chance);
  }

  /** Goes through the operands from left to right, without ever holding their product. */
  private StateChances combinations(
      List<Term> operands, DrawnSteps drawn, BitSet later, Sink sink) {
    List<Function<DrawnSteps, StateChances>> spreads = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      Term operand = operands.get(i);
      BitSet after = liveness.with(later, operands.subList(i + 1, operands.size()));
      LastSpread last = new LastSpread();
      spreads.add(before -> last.of(before, () -> spread(operand, before, after)));
    }
    if (operands.size() == 2 && !liveness.namesDice(operands.get(0))) {
      // Two independent draws: their product is known before any of it is gone through.
      StateChances first = spreads.get(0).apply(drawn);
      effort.foresee((long) first.size() * spreads.get(1).apply(first.anyPath()).size());
    }
    StateChances into = new StateChances(effort);
    fill(spreads, new Value[operands.size()], 0, drawn, Probability.CERTAIN, sink, into);
    return into;
  }

  private static void fill(
      List<Function<DrawnSteps, StateChances>> spreads,
      Value[] values,
      int index,
      DrawnSteps drawn,
      Probability chance,
      Sink sink,
      StateChances into) {
    if (index == values.length) {
      sink.accept(values, drawn, chance, into);
      return;
    }
    spreads
        .get(index)
        .apply(drawn)
        .forEach(
            (state, own) -> {
              values[index] = state.value();
              fill(spreads, values, index + 1, state.drawn(), chance.times(own), sink, into);
            });
  }

  private void random(Value[] bounds, DrawnSteps drawn, Probability chance, StateChances into) {
    Num low = (Num) bounds[0];
    Num high = (Num) bounds[1];
    Num faces = Dice.faces(low, high);
    note(faces, () -> "random(" + low + ", " + high + ")");
    Probability each = chance.times(Probability.of(Num.ONE.over(faces)));
    for (long face = 0; face < faces.numerator(); face++) {
      into.add(low.plus(Num.of(face)), drawn, each);
    }
  }

  private void happens(Value[] operands, DrawnSteps drawn, Probability chance, StateChances into) {
    Num percent = (Num) operands[0];
    note(Num.of(2), () -> "happens(" + percent + ")");
    Num share = percent.clamp(Num.ZERO, HUNDRED).over(HUNDRED);
    if (share.compareTo(Num.ONE) < 0) {
      into.add(Num.ZERO, drawn, chance.times(Probability.of(Num.ONE.minus(share))));
    }
    if (share.signum() > 0) {
      into.add(Num.ONE, drawn, chance.times(Probability.of(share)));
    }
  }

  private void note(Num faces, Supplier<String> draw) {
    effort.draw(faces, draw, here());
  }

  Function<Fault, LocatedFault> here() {
    FormulaId at = site;
    return fault -> new LocatedFault(fault, rule, at, inputs);
  }

  /** Each stretch with no dice has the step limit to itself, and counts towards the effort. */
  private Value counted(Function<EvaluationState, Value> work) {
    EvaluationState evaluation = new EvaluationState(0);
    Value value = work.apply(evaluation);
    effort.visit(evaluation.spent(), 0);
    return value;
  }
}
