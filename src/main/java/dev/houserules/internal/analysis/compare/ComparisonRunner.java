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

  private record Done(ChangeTally tally, List<ComparedPoint> points) {}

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
    return new RuleFinding(pair, grid, run(pair, grid, null, done -> {}));
  }

  /**
   * Both consumers are called on this thread.
   *
   * @param each takes every point in order, where the caller wants them
   * @param progress hears how many points are done
   */
  public ChangeTally run(
      RulePair pair,
      PointSource points,
      @Nullable Consumer<ComparedPoint> each,
      LongConsumer progress) {
    int size = pair.rollsDice() ? BATCH_WITH_DICE : BATCH;
    Queue<CompletableFuture<Done>> waiting = new ArrayDeque<>();
    ChangeTally total = new ChangeTally();
    long start = 0;
    boolean more = true;
    while (more || !waiting.isEmpty()) {
      if (more && waiting.size() < mostWaiting) {
        List<@Nullable Value[]> batch = points.batch(start, size);
        start += batch.size();
        more = !batch.isEmpty();
        waiting.add(CompletableFuture.supplyAsync(() -> work(pair, batch, each != null), pool));
      } else {
        Done done = finished(pair, waiting.remove());
        total.add(done.tally());
        if (each != null) {
          done.points().forEach(each);
        }
        progress.accept(total.points());
      }
    }
    return total;
  }

  private static Done work(RulePair pair, List<@Nullable Value[]> batch, boolean keep) {
    Done done = new Done(new ChangeTally(), new ArrayList<>());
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

  private static Done finished(RulePair pair, CompletableFuture<Done> batch) {
    try {
      return batch.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Fault fault) {
        throw Refusal.ofRules(
            Problem.error(null, fault)
                .during("in the gap between two results of '" + pair.name() + "'"));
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
