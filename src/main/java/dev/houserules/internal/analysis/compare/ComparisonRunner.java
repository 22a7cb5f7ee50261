package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.MeteredThread;
import dev.houserules.internal.base.number.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Goes through points on several threads. Batches have a fixed size and are added up in order, so
 * the result does not depend on the threads; only a few are held at once, so memory stays flat.
 */
public final class ComparisonRunner implements AutoCloseable {
  private static final int BATCH = 4096;
  private static final int BATCH_WITH_DICE = 4;
  private static final int WAITING_FOR_EACH_THREAD = 4;
  private static final long POINT_COST = 1_000;

  private record Done(int pair, ChangeTally tally, List<ComparedPoint> points) {}

  private final ExecutorService pool;
  private final int mostWaiting;

  public ComparisonRunner(int threads) {
    mostWaiting = threads * WAITING_FOR_EACH_THREAD;
    pool =
        Executors.newFixedThreadPool(
            threads,
            task -> {
              Thread thread =
                  new MeteredThread(task, "houserules-compare", 0, MeteredThread.currentMeter());
              thread.setDaemon(true);
              return thread;
            });
  }

  /** On the grid that {@link GridPlanner#of} makes of the values. */
  public RuleFinding find(RulePair pair, Map<String, ? extends List<?>> values) {
    PointGrid grid = GridPlanner.of(pair, values);
    return new RuleFinding(pair, grid, run(List.of(pair), grid, List.of(), done -> {}).get(0));
  }

  /**
   * Runs results of one rule, reading the points once. The consumers are called on this thread.
   *
   * @param each for the first pairs, or for none, what takes every point in order
   * @param progress hears how many points are done
   */
  public List<ChangeTally> run(
      List<RulePair> pairs,
      PointSource points,
      List<Consumer<ComparedPoint>> each,
      LongConsumer progress) {
    int size = pairs.stream().anyMatch(RulePair::rollsDice) ? BATCH_WITH_DICE : BATCH;
    Queue<CompletableFuture<Done>> waiting = new ArrayDeque<>();
    List<ChangeTally> totals = pairs.stream().map(pair -> new ChangeTally()).toList();
    long start = 0;
    boolean more = true;
    while (more || !waiting.isEmpty()) {
      if (more && waiting.size() < mostWaiting) {
        List<@Nullable Value[]> batch = points.batch(start, size);
        start += batch.size();
        more = !batch.isEmpty();
        IntStream.range(0, pairs.size())
            .forEach(
                i ->
                    waiting.add(
                        CompletableFuture.supplyAsync(
                            () -> work(i, pairs.get(i), batch, i < each.size()), pool)));
      } else {
        Done done = finished(pairs.get(0).ruleName(), waiting.remove());
        totals.get(done.pair()).add(done.tally());
        done.points().forEach(point -> each.get(done.pair()).accept(point));
        progress.accept(totals.get(0).points());
      }
    }
    return totals;
  }

  private static Done work(int index, RulePair pair, List<@Nullable Value[]> batch, boolean keep) {
    Done done = new Done(index, new ChangeTally(), new ArrayList<>());
    for (int i = 0; i < batch.size(); i++) {
      MeteredThread.spend(POINT_COST);
      ComparedPoint point = pair.at(batch.get(i));
      done.tally().add(point);
      if (keep) {
        done.points().add(point);
      }
    }
    return done;
  }

  private static Done finished(String rule, CompletableFuture<Done> batch) {
    try {
      return batch.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Fault fault) {
        throw Refusal.ofRules(
            Problem.error(null, fault).during("in the gap between two results of '" + rule + "'"));
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e;
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
