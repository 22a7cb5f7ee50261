package dev.houserules.benchmarks;

import dev.houserules.RuleSet;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** Holds a way of computing a rule to the rule's own results, before it is timed. */
final class Reference {
  /** The others compute in doubles, so their last digits may differ. Whole results may not. */
  private static final double TOLERANCE = 1e-13;

  private final Subject subject;
  private final RuleSet set;

  Reference(Subject subject, RuleSet set) {
    this.subject = subject;
    this.set = set;
  }

  /** Only houserules draws as the rules do; the others call {@code nextInt}. */
  void require(ToDoubleFunction<Call> way, boolean isHouserules) {
    Call[] all = subject.calls();
    for (int i = 0; i < all.length; i++) {
      Call call = all[i];
      Map<String, Object> inputs = Variables.forHouserules(call);
      if (call instanceof Call.SpellDamage spell) {
        call =
            new Call.SpellDamage(
                new SplittableRandom(i), spell.minRoll(), spell.maxRoll(), spell.stat());
        if (!isHouserules) {
          int roll = new SplittableRandom(i).nextInt(spell.minRoll(), spell.maxRoll() + 1);
          inputs.putAll(Map.of("min_roll", roll, "max_roll", roll));
        }
      }
      double expected = set.evaluate(subject.rule(), inputs, new SplittableRandom(i)).asDouble();
      double actual = way.applyAsDouble(call);
      if (!(Math.abs(actual - expected) <= (isHouserules ? 0 : TOLERANCE * Math.abs(expected)))) {
        throw new IllegalStateException(call + " gives " + actual + ", and the rule " + expected);
      }
    }
  }

  void require(Games games, boolean isHouserules) {
    require(call -> value(call, call.on(games)), isHouserules);
  }

  private static double value(Call call, long result) {
    boolean isDouble =
        call instanceof Call.PointRemovalChance
            || call instanceof Call.DropChance
            || call instanceof Call.MoonDestructionChance
            || call instanceof Call.SiegeOutcome;
    return isDouble ? Double.longBitsToDouble(result) : (double) result;
  }
}
