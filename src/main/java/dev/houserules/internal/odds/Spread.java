package dev.houserules.internal.odds;

import dev.houserules.internal.number.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/** The states that a term can end in, each with its chance. Equal states merge. */
final class Spread {
  /** A value, and what the path to it must remember. */
  record State(Value value, Drawn drawn) {}

  private final Map<State, Chance> chances = new LinkedHashMap<>(4);
  private final Effort effort;

  Spread(Effort effort) {
    this.effort = effort;
  }

  Spread add(Value value, Drawn drawn, Chance chance) {
    chances.merge(new State(value, drawn), chance, Chance::plus);
    effort.visit(1, chances.size());
    return this;
  }

  /** Adds the states of another spread, which is itself reached with that chance. */
  void add(Spread other, Chance reached) {
    other.forEach((state, chance) -> add(state.value(), state.drawn(), chance.times(reached)));
  }

  void forEach(BiConsumer<State, Chance> action) {
    chances.forEach(action);
  }

  int size() {
    return chances.size();
  }
}
