package dev.houserules.internal.odds;

import dev.houserules.internal.number.Dice;
import dev.houserules.internal.number.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The values of the steps with dice that one path has evaluated, and that it may still read. */
record Drawn(Map<Integer, Value> steps) {
  static final Drawn NONE = new Drawn(Map.of());

  Drawn with(int step, Value value) {
    Map<Integer, Value> more = new HashMap<>(steps);
    more.put(step, value);
    return new Drawn(Map.copyOf(more));
  }

  Drawn keeping(IntPredicate needed) {
    Map<Integer, Value> kept = new HashMap<>(steps);
    kept.keySet().removeIf(step -> !needed.test(step));
    return kept.size() == steps.size() ? this : kept.isEmpty() ? NONE : new Drawn(Map.copyOf(kept));
  }

  /** A map's own hash adds up its entries, so that 1 and 2 would collide with 2 and 1. */
  @Override
  public int hashCode() {
    int hash = 0;
    for (Map.Entry<Integer, Value> step : steps.entrySet()) {
      hash += (int) Dice.mix(((long) step.getKey() << 32) + step.getValue().hashCode());
    }
    return hash;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Drawn that && steps.equals(that.steps);
  }
}
