package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values that one input takes in a grid. */
public final class InputAxis {
  /** Where its values come from. */
  public enum AxisSource {
    GIVEN,
    DEFAULT,
    TYPICAL,
    /** The input has no typical values, so some round numbers in its range stand in. */
    GUESSED
  }

  /** Values up to this many are worked out once. */
  static final int MOST_STORED = 10_000;

  /** A real army has a few kinds of unit, and a point with them all is too long to read. */
  private static final int FEW_AT_ONCE = 4;

  private final List<Value> values;
  private final int size;
  private final AxisSource source;
  private int siblings = 1;

  /** With the default, one more value is null: the input is left out. */
  InputAxis(List<Value> values, boolean withDefault, AxisSource source) {
    this.values = values.size() <= MOST_STORED ? List.copyOf(values) : values;
    this.source = source;
    size = values.size() + (withDefault && values.size() < Integer.MAX_VALUE ? 1 : 0);
  }

  /** Marks it as one of that many values of an input by choice, all of which have a default. */
  InputAxis oneOf(int count) {
    siblings = count;
    return this;
  }

  /** Its value at one point of a sample. */
  @Nullable Value draw(Dice dice) {
    boolean rests = siblings > FEW_AT_ONCE && Dice.face(dice.next(), siblings) >= FEW_AT_ONCE;
    return rests ? null : get((int) Dice.face(dice.next(), size));
  }

  public int size() {
    return size;
  }

  public @Nullable Value get(int index) {
    return index < values.size() ? values.get(index) : null;
  }

  /** Without the place of the default. */
  public List<Value> values() {
    return values;
  }

  public AxisSource source() {
    return source;
  }
}
