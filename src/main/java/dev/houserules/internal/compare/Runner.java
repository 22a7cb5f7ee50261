package dev.houserules.internal.compare;

import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.number.Fault;
import dev.houserules.internal.number.Value;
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
public final class Runner implements AutoCloseable {
  private static final int BATCH = 4096;
  private static final int BATCH_WITH_DICE = 4;
  private static final int WAITING_FOR_EACH_THREAD = 4;

  private record Done(Tally tally, List<Point> points) {}

  private final ExecutorService pool;
  private final int mostWaiting;

  public Runner(int threads) {
    mostWaiting = threads * WAITING_FOR_EACH_THREAD;
    pool =
        Executors.newFixedThreadPool(
            threads,
            task -> {
              Thread thread = new Thread(task, "houserules-compare");
              thread.setDaemon(true);
              return thread;
            });
  }

  /** On the grid that {@link Grids#of} makes of the values. */
  public Finding find(RulePair pair, Map<String, ? extends List<?>> values) {
    Grid grid = Grids.of(pair, values);
    return new Finding(pair, grid, run(pair, grid, null, done -> {}));
  }

  /**
   * Both consumers are called on this thread.
   *
   * @param each takes every point in order, where the caller wants them
   * @param progress hears how many points are done
   */
  public Tally run(
      RulePair pair, Points points, @Nullable Consumer<Point> each, LongConsumer progress) {
    int size = pair.rollsDice() ? BATCH_WITH_DICE : BATCH;
    Queue<CompletableFuture<Done>> waiting = new ArrayDeque<>();
    Tally total = new Tally();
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
    Done done = new Done(new Tally(), new ArrayList<>());
    for (int i = 0; i < batch.size(); i++) {
      Point point = pair.at(batch.get(i));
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
