package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every result that a call can give, from the lowest to the highest. A bool counts as 0 or 1.
 *
 * <p>A draw is taken as ideal: {@code happens(25)} as one time in four. The generator's 32 and 64
 * bits depart from that by less than 2⁻³² a draw.
 *
 * @param sample present where this is an estimate, and holds only the results that came up
 */
public record Distribution(List<ValueChance> outcomes, @Nullable SampleSpread sample) {
  private static final int SOUND_DIGITS = 24;

  /** One result and its chance. */
  public record ValueChance(Num value, Probability chance) {}

  /** Throws a Refusal where some draw leads to an error, or where there are too many states. */
  public static Distribution of(CallableRule rule, Value[] inputs) {
    rule.requireOneResult();
    List<ValueChance> outcomes = new ArrayList<>();
    rule.walking(
            inputs, () -> new DiceEnumeration(rule.checked(), inputs, new OddsBudget()).outcomes())
        .forEach((state, chance) -> outcomes.add(new ValueChance((Num) state.value(), chance)));
    outcomes.sort(Comparator.comparing(ValueChance::value));
    return new Distribution(outcomes, null);
  }

  /** Whether an error says that the odds are out of reach, and not that the rule fails. */
  public static boolean isOutOfReach(String error) {
    return error.contains(OddsBudget.REFUSAL) || error.contains(SampleTally.REFUSAL);
  }

  /** The states and steps that these odds take to work out, or to refuse. */
  public static long effort(CallableRule rule, Value[] inputs) {
    OddsBudget effort = new OddsBudget();
    try {
      rule.walking(inputs, () -> new DiceEnumeration(rule.checked(), inputs, effort).outcomes());
      return effort.visited();
    } catch (Refusal stopped) {
      return Math.min(effort.visited(), Limits.ODDS_WORK);
    }
  }

  /** For each outcome, the chance of it or a higher one. */
  public double[] atLeast() {
    double[] chances = new double[outcomes.size()];
    Probability tail = Probability.NEVER;
    for (int i = chances.length - 1; i >= 0; i--) {
      tail = tail.plus(outcomes.get(i).chance());
      chances[i] = i == 0 ? 1 : Math.min(tail.value(), 1);
    }
    return chances;
  }

  public Num mean() {
    if (outcomes.size() == 1) {
      return outcomes.get(0).value();
    }
    MathContext precision = MathContext.DECIMAL128;
    BigDecimal sum = BigDecimal.ZERO;
    BigDecimal size = BigDecimal.ZERO;
    Probability modestSum = Probability.NEVER;
    double modestSize = 0;
    for (ValueChance outcome : outcomes) {
      if (Probability.holds(outcome.value())) {
        // Two doubles carry as many digits as the chances have, at a hundredth of the cost.
        Probability part = Probability.of(outcome.value()).times(outcome.chance());
        modestSum = modestSum.plus(part);
        modestSize += Math.abs(part.value());
        continue;
      }
      BigDecimal part =
          outcome
              .value()
              .toBigDecimal(precision)
              .multiply(outcome.chance().toBigDecimal(precision), precision);
      sum = sum.add(part, precision);
      size = size.add(part.abs(), precision);
    }
    sum = sum.add(modestSum.toBigDecimal(precision), precision);
    size = size.add(new BigDecimal(modestSize), precision);
    // Digits below the chances' own precision are noise, which would show where the mean is 0.
    int scale = Math.min(SOUND_DIGITS - (size.precision() - size.scale()), 1000);
    return Num.of(sum.setScale(scale, RoundingMode.HALF_EVEN));
  }
}
