package dev.houserules.internal.analysis.odds;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Estimates odds from seeded calls. Each call's seed follows from its number, and results are added
 * up in that order, so the threads change nothing.
 */
public final class DiceSampling {
  private static final int CALLS_AT_ONCE = 8192;
  private static final int MOST_RESULTS_AT_ONCE = 16;

  private record SampleKey(String fingerprint, List<Value> inputs) {}

  private final int calls;
  private final long seed;
  private final ForkJoinPool pool;

  /** The odds of each result; none where the rule cannot give them all together. */
  private final Cache<SampleKey, List<Distribution>> shared =
      Caffeine.newBuilder().maximumSize(2000).softValues().executor(Runnable::run).build();

  public DiceSampling(int calls, long seed, ForkJoinPool pool) {
    this.calls = calls;
    this.seed = seed;
    this.pool = pool;
  }

  public int calls() {
    return calls;
  }

  public DiceSampling atMost(int most) {
    return most >= calls ? this : new DiceSampling(most, seed, pool);
  }

  /** Throws the Refusal of the first call that fails. The consumer hears how many are done. */
  public Distribution of(CallableRule rule, Value[] inputs, LongConsumer progress) {
    rule.requireOneResult();
    return ofEach(rule, inputs, progress).get(0);
  }

  /** The same, kept for a table that asks again and for the other results of the same calls. */
  public Distribution sharing(CallableRule rule, Value[] inputs) {
    CallableRule whole = rule.owner().whole();
    List<String> results = whole.checked().type().memberNames();
    String[] path = rule.checked().name().split("\\.", 2);
    int position = results.indexOf(path.length == 1 ? "" : path[1]);
    boolean alone = position < 0 || results.size() > MOST_RESULTS_AT_ONCE;
    CallableRule played = alone ? rule : whole;
    SampleKey key = new SampleKey(played.checked().fingerprint(), List.of(inputs));
    List<Distribution> all = shared.getIfPresent(key);
    if (all == null) {
      try {
        all = ofEach(played, inputs, done -> {});
      } catch (Refusal maybeOfAnotherResult) {
        all = List.of();
      }
      shared.put(key, all);
    }
    return all.isEmpty() ? of(rule, inputs, done -> {}) : all.get(alone ? 0 : position);
  }

  private List<Distribution> ofEach(CallableRule rule, Value[] inputs, LongConsumer progress) {
    List<SampleTally> tallies =
        call(rule, inputs, 0).stream().map(first -> new SampleTally(first, calls)).toList();
    for (int done = 0; done < calls; progress.accept(done)) {
      for (List<Num> found : some(rule, inputs, done)) {
        List<Num> results = found == null ? call(rule, inputs, done) : found;
        for (int i = 0; i < results.size(); i++) {
          tallies.get(i).add(done, results.get(i));
        }
        done++;
      }
    }
    return tallies.stream().map(SampleTally::odds).toList();
  }

  /** Null for a call that fails, and maybe for those after it. */
  private List<@Nullable List<Num>> some(CallableRule rule, Value[] inputs, int from) {
    List<@Nullable List<Num>> results =
        new ArrayList<>(Collections.nCopies(Math.min(CALLS_AT_ONCE, calls - from), null));
    AtomicInteger failed = new AtomicInteger(results.size());
    IntConsumer one =
        i -> {
          try {
            results.set(i, i < failed.get() ? call(rule, inputs, from + i) : null);
          } catch (Refusal toldInItsTurn) {
            failed.accumulateAndGet(i, Math::min);
          }
        };
    pool.submit(() -> IntStream.range(0, results.size()).parallel().forEach(one)).join();
    return results;
  }

  /** The seeds are those of the rows of {@code eval --csv}. */
  private List<Num> call(CallableRule rule, Value[] inputs, int number) {
    long own = Dice.mix(seed + (number + 1L) * Dice.GAMMA);
    try {
      Value value = rule.value(inputs, own, EngineChoice.BYTECODE);
      return value instanceof NumList group ? group.items() : List.of((Num) value);
    } catch (Refusal failed) {
      throw Refusal.ofRules(failed.problems().get(0).during("as in eval --seed " + own));
    }
  }
}
