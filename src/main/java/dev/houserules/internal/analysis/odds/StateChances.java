package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import java.util.Arrays;
import java.util.function.BiConsumer;

/**
 * The states that a term can end in, each with its chance, in the order met. Equal states merge.
 * They are held in arrays: a map's million entries would take four times the memory.
 */
final class StateChances {
  /** A value, and what the path to it must remember. */
  record State(Value value, DrawnSteps drawn) {}

  /** A large number counts as one more state for each so many bits. */
  private static final int BITS_OF_A_STATE = 128;

  private final OddsBudget effort;
  private Value[] values;
  private DrawnSteps[] paths;
  private double[] chances;

  /** Open addressing, at most half full. Each slot holds a state's position plus one, or 0. */
  private int[] slots;

  private int size;
  private int held;

  StateChances(OddsBudget effort) {
    this(effort, 1);
  }

  /** Starts with room for more states than that. */
  StateChances(OddsBudget effort, int expected) {
    this.effort = effort;
    int room = 2 * Integer.highestOneBit(expected);
    values = new Value[room];
    paths = new DrawnSteps[room];
    chances = new double[2 * room];
    slots = new int[2 * room];
  }

  StateChances add(Value value, DrawnSteps drawn, Probability chance) {
    int slot = slotOf(value, drawn);
    int index = slots[slot] - 1;
    int bulk = bulk(value);
    if (index < 0) {
      if (size == values.length) {
        grow();
        slot = slotOf(value, drawn);
      }
      index = size++;
      slots[slot] = size;
      values[index] = value;
      paths[index] = drawn;
      held += bulk;
    }
    Probability sum = chance(index).plus(chance);
    chances[2 * index] = sum.value();
    chances[2 * index + 1] = sum.rest();
    effort.visit(bulk, held);
    return this;
  }

  /** How many states a value counts as. */
  static int bulk(Value value) {
    if (value instanceof Num number) {
      return 1 + number.bits() / BITS_OF_A_STATE;
    }
    int bulk = 1;
    for (Num member : ((NumList) value).items()) {
      bulk += member.bits() / BITS_OF_A_STATE;
    }
    return bulk;
  }

  /** Adds the states of another spread, which is itself reached with that chance. */
  void add(StateChances other, Probability reached) {
    for (int i = 0; i < other.size; i++) {
      add(other.values[i], other.paths[i], other.chance(i).times(reached));
    }
  }

  void forEach(BiConsumer<State, Probability> action) {
    for (int i = 0; i < size; i++) {
      action.accept(new State(values[i], paths[i]), chance(i));
    }
  }

  int size() {
    return size;
  }

  DrawnSteps anyPath() {
    return paths[0];
  }

  private Probability chance(int index) {
    return new Probability(chances[2 * index], chances[2 * index + 1]);
  }

  /** The slot that holds this state, or the free one that would. */
  private int slotOf(Value value, DrawnSteps drawn) {
    int slot = firstSlot(value, drawn);
    while (slots[slot] != 0
        && !(value.equals(values[slots[slot] - 1]) && drawn.equals(paths[slots[slot] - 1]))) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private int firstSlot(Value value, DrawnSteps drawn) {
    return (int) Dice.mix(((long) drawn.hashCode() << 32) + value.hashCode()) & (slots.length - 1);
  }

  private void grow() {
    values = Arrays.copyOf(values, 2 * size);
    paths = Arrays.copyOf(paths, 2 * size);
    chances = Arrays.copyOf(chances, 4 * size);
    slots = new int[4 * size];
    for (int i = 0; i < size; i++) {
      int slot = firstSlot(values[i], paths[i]);
      while (slots[slot] != 0) {
        slot = (slot + 1) & (slots.length - 1);
      }
      slots[slot] = i + 1;
    }
  }
}
