package dev.houserules;

import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.sets.load.LoadedSet;
import java.math.MathContext;
import java.util.List;

/**
 * Every result that a call can give, with its chance. It is worked out, never sampled.
 *
 * <pre>{@code
 * for (Odds.Outcome outcome : set.odds("loot", Map.of("luck", 20)).outcomes()) {
 *   System.out.println(outcome.value() + ": " + outcome.probability());
 * }
 * }</pre>
 */
public final class Odds {
  /** One possible result. */
  public static final class Outcome {
    private final Result value;
    private final double probability;

    private Outcome(Result value, double probability) {
      this.value = value;
      this.probability = probability;
    }

    /** The result. */
    public Result value() {
      return value;
    }

    /** From 0 to 1. */
    public double probability() {
      return probability;
    }

    @Override
    public String toString() {
      return value + ": " + probability;
    }
  }

  private final double mean;
  private final List<Outcome> outcomes;

  Odds(LoadedSet set, CallableRule rule, Value[] inputs) {
    Distribution distribution = Distribution.of(rule, inputs);
    mean = distribution.mean().toBigDecimal(MathContext.DECIMAL128).doubleValue();
    outcomes =
        distribution.outcomes().stream()
            .map(
                each ->
                    new Outcome(
                        new Result(set, Fallback.NONE, new CallAnswer(rule, inputs, each.value())),
                        each.chance().value()))
            .toList();
  }

  /** The mean result. For a rule that returns a bool, the chance of true. */
  public double mean() {
    return mean;
  }

  /** From the lowest value to the highest, false before true. */
  public List<Outcome> outcomes() {
    return outcomes;
  }

  @Override
  public String toString() {
    return outcomes.toString();
  }
}
