package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.tree.RuleInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Some calls made of inputs' typical values: all that there are, or else the same sample each time.
 */
public final class TypicalPoints {
  private final List<List<Value>> axes = new ArrayList<>();
  private final int size;
  private final boolean isWhole;

  /** An input with no typical values takes its default, or else some value in its range. */
  public TypicalPoints(List<RuleInput> inputs, List<ValueSeries> typical, int most) {
    long all = 1;
    for (int i = 0; i < inputs.size(); i++) {
      axes.add(typical.get(i).isEmpty() ? guesses(inputs.get(i)) : typical.get(i));
      all = Math.min(all * axes.get(i).size(), most + 1L);
    }
    isWhole = all <= most;
    size = (int) Math.min(all, most);
  }

  private static List<Value> guesses(RuleInput input) {
    return List.of(input.fallback() != null ? input.fallback() : input.anyValue());
  }

  public int size() {
    return size;
  }

  /** A sample starts with every input at its first value, then with every input at its last. */
  public Value[] get(int index) {
    Value[] point = new Value[axes.size()];
    Dice dice = new Dice(index);
    int rest = index;
    for (int i = 0; i < point.length; i++) {
      int count = axes.get(i).size();
      point[i] =
          axes.get(i)
              .get(
                  isWhole
                      ? rest % count
                      : index < 2 ? index * (count - 1) : (int) Dice.face(dice.next(), count));
      rest /= count;
    }
    return point;
  }

  /** The next typical value of an input above this one. */
  public Optional<Num> above(int input, Num value) {
    List<Value> axis = axes.get(input);
    Num next = null;
    for (int i = 0; i < axis.size(); i += 1 + axis.size() / 1000) {
      Num other = (Num) axis.get(i);
      next =
          other.compareTo(value) > 0 && (next == null || other.compareTo(next) < 0) ? other : next;
    }
    return Optional.ofNullable(next);
  }
}
