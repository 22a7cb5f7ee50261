package dev.houserules.internal.runtime.call;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a rule's inputs from a map, with a short way for the values that servers pass most. */
final class NamedInputs {
  /**
   * @param name interned, so that a map finds a caller's literal with no comparison of letters
   * @param low with high, the ints that it takes; none, where it is not a number
   */
  private record InputReading(
      String name, RuleInput input, long low, long high, @Nullable Choice choice, boolean isBool) {
    static InputReading of(RuleInput input) {
      Num low = Num.of(Integer.MIN_VALUE);
      low = input.min() == null ? low : low.max(input.min().ceil());
      low = input.above() == null ? low : low.max(input.above().floor().plus(Num.ONE));
      Num high = Num.of(Integer.MAX_VALUE);
      high = input.max() == null ? high : high.min(input.max().floor());
      boolean takesInts = input.type().isNumber() && low.compareTo(high) <= 0;
      return new InputReading(
          input.name().intern(),
          input,
          takesInts ? low.numerator() : 1,
          takesInts ? high.numerator() : 0,
          input.type().choice(),
          input.type().is(Type.Kind.BOOL));
    }

    Value read(Object given) {
      if (given instanceof Integer whole && whole >= low && whole <= high) {
        return Num.of(whole);
      }
      if (given instanceof Boolean bool && isBool) {
        return Num.truth(bool);
      }
      int position =
          choice != null && given instanceof Enum<?> constant ? choice.find(constant.name()) : -1;
      if (position >= 0) {
        return Num.of(position);
      }
      Value value = InputValues.of(input.type(), given);
      input.require(value);
      return value;
    }
  }

  private final InputReading[] slots;

  NamedInputs(List<RuleInput> inputs) {
    slots = inputs.stream().map(InputReading::of).toArray(InputReading[]::new);
  }

  /** With the defaults filled in. Null where a name or a value is wrong, or one is missing. */
  Value @Nullable [] read(Map<String, ? extends @Nullable Object> given) {
    Value[] values = new Value[slots.length];
    int unused = given.size();
    try {
      for (int i = 0; i < slots.length; i++) {
        Object found = unused == 0 ? null : given.get(slots[i].name());
        Value value = found == null ? slots[i].input().fallback() : slots[i].read(found);
        if (value == null) {
          return null;
        }
        values[i] = value;
        unused -= found == null ? 0 : 1;
      }
    } catch (Fault wrong) {
      return null;
    }
    return unused == 0 ? values : null;
  }
}
