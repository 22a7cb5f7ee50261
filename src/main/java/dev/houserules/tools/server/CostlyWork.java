package dev.houserules.tools.server;

import io.javalin.http.HttpStatus;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets only a few odds and comparisons run at once, so that they leave memory for the rest. */
final class CostlyWork {
  private final Semaphore turns =
      new Semaphore(Math.max(2, Runtime.getRuntime().availableProcessors() / 2), true);

  <T> T run(Supplier<T> work) {
    if (!waitForTurn()) {
      throw new HttpProblem(
          HttpStatus.SERVICE_UNAVAILABLE,
          "the server is busy with other odds and comparisons",
          "try again shortly");
    }
    try {
      return work.get();
    } finally {
      turns.release();
    }
  }

  private boolean waitForTurn() {
    try {
      return turns.tryAcquire(RequestLimits.PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
