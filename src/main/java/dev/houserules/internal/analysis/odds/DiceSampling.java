package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Estimates odds from seeded calls. Each call's seed follows from its number, and results are added
 * up in that order, so the threads change nothing.
 */
public record DiceSampling(int calls, long seed, ForkJoinPool pool) {
  static final String OUT_OF_REACH = "this sample would ";

  private static final int CALLS_AT_ONCE = 8192;

  public DiceSampling atMost(int most) {
    return new DiceSampling(Math.min(calls, most), seed, pool);
  }

  /** Throws the Refusal of the first call that fails. The consumer hears how many are done. */
  public Distribution of(CallableRule rule, Value[] inputs, LongConsumer progress) {
    Num first = call(rule, inputs, 0);
    Map<Num, Integer> counts = new HashMap<>();
    SampleSpread spread = new SampleSpread(calls);
    for (int done = 0; done < calls; progress.accept(done)) {
      for (Num found : some(rule, inputs, done)) {
        Num result = found == null ? call(rule, inputs, done) : found;
        counts.merge(result, 1, Integer::sum);
        spread.add(done++, distance(result, first));
      }
      if (counts.size() > Limits.ODDS_STATES) {
        throw Refusal.ofCall(
            OUT_OF_REACH + "hold more than " + Limits.ODDS_STATES + " different results",
            "write --sample " + Limits.ODDS_STATES + ", or less");
      }
    }
    return new Distribution(
        counts.entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .map(
                each ->
                    new Distribution.ValueChance(
                        each.getKey(), Probability.of(Num.fraction(each.getValue(), calls))))
            .toList(),
        spread);
  }

  /** Null for a call that fails, and maybe for those after it. */
  private List<@Nullable Num> some(CallableRule rule, Value[] inputs, int from) {
    @Nullable Num[] results = new Num[Math.min(CALLS_AT_ONCE, calls - from)];
    AtomicInteger failed = new AtomicInteger(results.length);
    IntStream each = IntStream.range(0, results.length).parallel();
    Runnable work =
        () ->
            each.forEach(
                i -> {
                  try {
                    results[i] = i < failed.get() ? call(rule, inputs, from + i) : null;
                  } catch (Refusal toldInItsTurn) {
                    failed.accumulateAndGet(i, Math::min);
                  }
                });
    pool.submit(work).join();
    return Arrays.asList(results);
  }

  /** The seeds are those of the rows of {@code eval --csv}. */
  private Num call(CallableRule rule, Value[] inputs, int number) {
    long own = Dice.mix(seed + (number + 1L) * Dice.GAMMA);
    rule.requireOneResult();
    try {
      return rule.call(inputs, own, EngineChoice.BYTECODE);
    } catch (Refusal failed) {
      throw Refusal.ofRules(failed.problems().get(0).during("as in eval --seed " + own));
    }
  }

  /** Taken exactly, since a double would lose a small die on top of a large number. */
  private static double distance(Num result, Num first) {
    try {
      return result.minus(first).toDouble();
    } catch (Fault tooLarge) {
      throw Refusal.ofCall(
          OUT_OF_REACH + "mix results that are too far apart", "leave out --sample");
    }
  }
}
