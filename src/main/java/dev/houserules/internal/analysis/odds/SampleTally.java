package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import java.util.HashMap;
import java.util.Map;

/** Counts what one result is over the calls of a sample. */
final class SampleTally {
  static final String REFUSAL = "this sample would ";

  private final Map<Num, Integer> counts = new HashMap<>();
  private final Num first;
  private final SampleSpread spread;

  SampleTally(Num first, int calls) {
    this.first = first;
    spread = new SampleSpread(calls);
  }

  void add(int call, Num result) {
    counts.merge(result, 1, Integer::sum);
    if (counts.size() > Limits.ODDS_STATES) {
      throw Refusal.ofCall(
          REFUSAL + "hold more than " + Limits.ODDS_STATES + " different results",
          "write --sample " + Limits.ODDS_STATES + ", or less");
    }
    try {
      // Taken from the first, since a double would lose a small die on top of a large number.
      spread.add(call, result.minus(first).toDouble());
    } catch (Fault tooLarge) {
      throw Refusal.ofCall(REFUSAL + "mix results that are too far apart", "leave out --sample");
    }
  }

  Distribution odds() {
    return new Distribution(
        counts.entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .map(
                each ->
                    new Distribution.ValueChance(
                        each.getKey(),
                        Probability.of(Num.fraction(each.getValue(), spread.calls()))))
            .toList(),
        spread);
  }
}
