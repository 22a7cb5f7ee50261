package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.analysis.odds.StateChances.State;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.Term;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows the dice of a repeat or a fold, merging equal states after each round. */
final class LoopEnumeration {
  /** A fold's total before any item is kept, or what a round gives that does not run. */
  private static final Value NOTHING = new NumList(List.of());

  /** States whose successors a repeat keeps, so as not to work them out at each round. */
  private static final int MOST_REMEMBERED = 100_000;

  private final DiceEnumeration terms;
  private final Interpreter plain;
  private final StepLiveness liveness;
  private final OddsBudget effort;

  LoopEnumeration(
      DiceEnumeration terms, Interpreter plain, StepLiveness liveness, OddsBudget effort) {
    this.terms = terms;
    this.plain = plain;
    this.liveness = liveness;
    this.effort = effort;
  }

  StateChances rounds(Term.Repeat repeat, Num count, State start, BitSet during) {
    Map<State, StateChances> successors = new HashMap<>();
    int[] remembered = {0};
    StateChances states =
        new StateChances(effort).add(start.value(), start.drawn(), Probability.CERTAIN);
    Term.RoundControl control = repeat.control();
    StateChances ended = new StateChances(effort);
    int all =
        control == null ? new EvaluationState(0).rounds(count) : EvaluationState.mostRounds(count);
    long expected = 0;
    for (int round = 1; round <= all && states.size() > 0; round++) {
      new EvaluationState(0).spend(round);
      int index = round;
      if (control != null && control.readsIndex()) {
        successors.clear();
        remembered[0] = 0;
      }
      long before = effort.visited();
      long forecast = expected;
      StateChances next = new StateChances(effort, states.size());
      states.forEach(
          (state, chance) -> {
            StateChances after = successors.get(state);
            if (after != null) {
              effort.recall(after.size());
            } else {
              effort.forecast(forecast);
              plain.startRound(repeat, state.value(), index);
              after = round(repeat, state.drawn(), during);
              if (remembered[0] < MOST_REMEMBERED) {
                remembered[0] += after.size();
                successors.put(state, after);
              }
            }
            if (control == null) {
              next.add(after, chance);
              return;
            }
            after.forEach(
                (end, own) -> {
                  if (end.value().equals(NOTHING)) {
                    ended.add(
                        ((NumList) state.value()).with(Num.of(index - 1)),
                        end.drawn(),
                        own.times(chance));
                  } else {
                    next.add(end.value(), end.drawn(), own.times(chance));
                  }
                });
          });
      // Until the states start to merge or to end, each round left costs as much as this one.
      boolean mayEnd = control != null && !control.until().equals(Term.Constant.FALSE);
      long left = mayEnd || next.size() < states.size() ? 0 : all - round;
      expected = effort.visited() + (effort.visited() - before) * left;
      states = next;
      effort.loop(states.size(), round, all, "rounds", terms.here());
    }
    if (control == null) {
      return states;
    }
    states.forEach(
        (state, chance) ->
            ended.add(((NumList) state.value()).with(Num.of(all)), state.drawn(), chance));
    return ended;
  }

  /** Where the repeat ends before this round, the value is NOTHING. */
  private StateChances round(Term.Repeat repeat, DrawnSteps drawn, BitSet during) {
    Term.RoundControl control = repeat.control();
    if (control == null) {
      return terms.spread(repeat.next(), drawn, during);
    }
    StateChances into = new StateChances(effort);
    terms
        .spread(control.until(), drawn, liveness.with(during, List.of(repeat.next())))
        .forEach(
            (test, chance) -> {
              if (((Num) test.value()).isTrue()) {
                into.add(NOTHING, liveness.trim(test.drawn(), during), chance);
              } else {
                into.add(terms.spread(repeat.next(), test.drawn(), during), chance);
              }
            });
    return into;
  }

  StateChances totals(Term.Fold fold, List<Num> items, DrawnSteps drawn, BitSet during) {
    StateChances totals = new StateChances(effort).add(NOTHING, drawn, Probability.CERTAIN);
    int done = 0;
    for (Num item : items) {
      plain.set(fold.item(), item);
      StateChances next = new StateChances(effort);
      LastSpread last = new LastSpread();
      totals.forEach(
          (state, chance) ->
              last.of(state.drawn(), () -> contribution(fold, state.drawn(), during))
                  .forEach(
                      (added, own) ->
                          next.add(
                              added.value() instanceof Num number
                                  ? fold.folding().add(total(state), number, effort.weight())
                                  : state.value(),
                              added.drawn(),
                              chance.times(own))));
      totals = next;
      effort.loop(totals.size(), ++done, items.size(), "items", terms.here());
    }
    return totals;
  }

  /** Of the current item: NOTHING where the filter leaves it out. */
  private StateChances contribution(Term.Fold fold, DrawnSteps drawn, BitSet during) {
    StateChances into = new StateChances(effort);
    terms
        .spread(fold.filter(), drawn, during)
        .forEach(
            (kept, chance) -> {
              if (((Num) kept.value()).isTrue()) {
                into.add(terms.spread(fold.value(), kept.drawn(), during), chance);
              } else {
                into.add(NOTHING, kept.drawn(), chance);
              }
            });
    return into;
  }

  static @Nullable Num total(State state) {
    return state.value() instanceof Num total ? total : null;
  }
}
