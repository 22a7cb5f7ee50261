package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import java.util.AbstractList;
import java.util.List;

/** What one evaluation shares with every rule that it calls: its dice and its count of steps. */
public final class EvaluationState {
  private final Dice dice;
  private long steps;
  private boolean plainDoubles;

  public EvaluationState(long seed) {
    dice = new Dice(seed);
  }

  /** For the interpreter: as if every approximate value had been through approx. */
  public EvaluationState withPlainDoubles() {
    plainDoubles = true;
    return this;
  }

  public Num kept(Num value) {
    return plainDoubles ? value.plain() : value;
  }

  public Dice dice() {
    return dice;
  }

  /** Counts a call, and checks its inputs. */
  public void enter(CheckedRule callee, Value[] inputs) {
    spend(1);
    try {
      for (int i = 0; i < inputs.length; i++) {
        callee.inputs().get(i).require(inputs[i]);
      }
    } catch (Fault fault) {
      throw new Fault("in the call to '" + callee.name() + "', " + fault.reason(), fault.fix());
    }
  }

  /** Counts all the rounds of a repeat before the first, so that a refusal comes at once. */
  public int rounds(Num count) {
    int rounds = mostRounds(count);
    spend(rounds);
    return rounds;
  }

  /** For a repeat that may end early, which counts each round as it comes. */
  public static int mostRounds(Num count) {
    if (count.signum() < 0) {
      throw new Fault("a step cannot repeat " + count + " times", "write repeat: max(count, 0)");
    }
    return (int) count.min(Num.of(Limits.STEPS + 1)).numerator();
  }

  /** Counts and gives the items of a fold's source: a list, or the two ends of a range. */
  public List<Num> items(Value[] source) {
    if (source[0] instanceof NumList list) {
      spend(list.items().size());
      return list.items();
    }
    Num first = (Num) source[0];
    int size = rounds(((Num) source[1]).minus(first).plus(Num.ONE).max(Num.ZERO));
    return new AbstractList<>() {
      @Override
      public Num get(int index) {
        return first.plus(Num.of(index));
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  public long spent() {
    return steps;
  }

  public void spend(int count) {
    steps += count;
    if (steps > Limits.STEPS) {
      throw new Fault(
          "the evaluation goes past the limit of " + Limits.STEPS + " steps",
          "repeat fewer times, or call fewer rules: each round, list item and call is a step");
    }
  }
}
