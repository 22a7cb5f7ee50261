package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.analysis.odds.StateChances.State;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.Term;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows the dice of a repeat or a fold, merging equal states after each round. */
final class LoopEnumeration {
  /** A fold's total before any item is kept, or what a round gives that does not run. */
  private static final Value NOTHING = new NumList(List.of());

  /** What a repeat with an end is taken to have left at least, while its states grow. */
  private static final int ROUNDS_LEFT = 8;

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
    Term.RoundControl control = repeat.control();
    int all =
        control == null ? new EvaluationState(0).rounds(count) : EvaluationState.mostRounds(count);
    boolean mayEnd = control != null && !control.until().equals(Term.Constant.FALSE);
    StateChances ended = new StateChances(effort);
    RoundGraph graph = new RoundGraph(start, state -> state.value().equals(NOTHING), effort);
    // Absent for as long as the graph serves.
    StateChances states = control != null && control.readsIndex() ? graph.states() : null;
    long expected = 0;
    int size = 1;
    for (int round = 1; round <= all && size > 0; round++) {
      new EvaluationState(0).spend(round);
      int index = round;
      long before = effort.visited();
      long forecast = expected;
      Function<State, StateChances> successors =
          state -> {
            effort.forecast(forecast);
            plain.startRound(repeat, state.value(), index);
            return round(repeat, state.drawn(), during);
          };
      BiConsumer<State, Probability> end =
          (state, chance) ->
              ended.add(((NumList) state.value()).with(Num.of(index - 1)), state.drawn(), chance);
      if (states != null || !graph.advance(successors, end)) {
        states = advanced(states == null ? graph.states() : states, successors, end);
      }
      int now = states == null ? graph.size() : states.size();
      // Until the states start to merge or to end, each round left costs as much as this one.
      long left =
          now < size ? 0 : Math.min(all - round, mayEnd ? Math.max(round, ROUNDS_LEFT) : all);
      expected = effort.visited() + (effort.visited() - before) * left;
      size = now;
      effort.loop(size, round, all, "rounds", terms.here());
    }
    StateChances last = states == null ? graph.states() : states;
    if (control == null) {
      return last;
    }
    last.forEach(
        (state, chance) ->
            ended.add(((NumList) state.value()).with(Num.of(all)), state.drawn(), chance));
    return ended;
  }

  /** As {@link RoundGraph#advance}, remembering nothing. */
  private StateChances advanced(
      StateChances states,
      Function<State, StateChances> successors,
      BiConsumer<State, Probability> ended) {
    StateChances next = new StateChances(effort, states.size());
    states.forEach(
        (state, chance) ->
            successors
                .apply(state)
                .forEach(
                    (after, own) -> {
                      if (after.value().equals(NOTHING)) {
                        ended.accept(new State(state.value(), after.drawn()), own.times(chance));
                      } else {
                        next.add(after.value(), after.drawn(), own.times(chance));
                      }
                    }));
    return next;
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
