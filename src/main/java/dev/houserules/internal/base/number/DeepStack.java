package dev.houserules.internal.base.number;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Runs recursive work on a stack that holds {@link Limits#DEPTH} levels, which the host's threads
 * do not. The memory is only reserved: shallow work touches little of it.
 */
public final class DeepStack {
  private static final long BYTES = 512L * 1024 * 1024;

  private final ThreadPoolExecutor threads;

  /** Starts threads that wait for work, and end once nothing refers to this. */
  public DeepStack() {
    // One more than serve's costly requests can hold.
    int count = Math.max(Runtime.getRuntime().availableProcessors() / 2, 2) + 1;
    threads =
        new ThreadPoolExecutor(
            count, count, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Worker::new);
    threads.prestartAllCoreThreads();
    Cleaner.create().register(this, threads::shutdown);
  }

  /** On one of the threads that wait. */
  public <T> T run(Supplier<T> work) {
    try {
      return on(threads, work);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /** On a thread of its own. */
  public static <T> T call(Supplier<T> work) {
    return on(task -> new Worker(task).start(), work);
  }

  private static <T> T on(Executor workers, Supplier<T> work) {
    if (Thread.currentThread() instanceof Worker) {
      return work.get();
    }
    MeteredThread.Meter meter = MeteredThread.currentMeter();
    try {
      return CompletableFuture.supplyAsync(
              work, task -> workers.execute(() -> MeteredThread.meter(meter, task)))
          .join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static final class Worker extends MeteredThread {
    Worker(Runnable task) {
      super(task, "houserules-deep-stack", BYTES, null);
      setDaemon(true);
    }
  }
}
