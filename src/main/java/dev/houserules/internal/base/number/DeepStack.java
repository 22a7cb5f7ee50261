package dev.houserules.internal.base.number;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/**
 * Runs recursive work on a stack that holds {@link Limits#DEPTH} levels, which the host's threads
 * do not. The memory is only reserved: shallow work touches little of it.
 */
public final class DeepStack {
  private static final long BYTES = 512L * 1024 * 1024;

  private DeepStack() {}

  public static <T> T call(Supplier<T> work) {
    if (Thread.currentThread() instanceof Worker) {
      return work.get();
    }
    try {
      return CompletableFuture.supplyAsync(work, task -> new Worker(task).start()).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static final class Worker extends MeteredThread {
    Worker(Runnable task) {
      super(task, "houserules-deep-stack", BYTES, currentMeter());
    }
  }
}
