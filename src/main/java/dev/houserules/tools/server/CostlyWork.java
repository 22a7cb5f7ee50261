package dev.houserules.tools.server;

import dev.houserules.internal.base.number.MeteredThread;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Makes costly requests take turns, and stops them at a deadline. Nothing tells beforehand which
 * are costly, so each starts at once. One that outgrows a small allowance goes on if a turn is
 * free. Otherwise it drops its work, so as to wait with no memory and no lock, and starts again.
 */
final class CostlyWork {
  /** Counted, not timed, so that a busy machine does not make a cheap call look costly. */
  static final long ALLOWANCE = Duration.ofMillis(50).toNanos();

  /** For work that the count misses, such as a batch of long loops in bytecode. */
  private static final long UNCOUNTED = Duration.ofSeconds(3).toNanos();

  private final ServerBounds bounds;
  private final Semaphore turns;

  /** Parsed, a body can take thirty times its size. */
  private final Semaphore parsedBytes = new Semaphore(RequestLimits.BODY_BYTES, true);

  CostlyWork(ServerBounds bounds) {
    this.bounds = bounds;
    turns = new Semaphore(bounds.turns(), true);
  }

  /** The work may run twice, and must then do the same. */
  void run(int bodyBytes, Runnable work) {
    int large = bodyBytes > ServerBounds.SMALL_BYTES ? bodyBytes : 0;
    if (large > 0) {
      await(parsedBytes, large, "large bodies");
    }
    if (!new MeteredAttempt(large, false).finishes(work)) {
      await(turns, 1, "costly requests");
      new MeteredAttempt(0, true).finishes(work);
    }
  }

  private void await(Semaphore room, int permits, String others) {
    try {
      if (room.getQueueLength() < ServerBounds.WAITING
          && room.tryAcquire(permits, bounds.patience().toMillis(), TimeUnit.MILLISECONDS)) {
        return;
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
    throw HttpProblem.busy(others);
  }

  /** One run of a request's work. It gives back the bytes and the turn that it holds. */
  private final class MeteredAttempt implements MeteredThread.Meter {
    private long since = System.nanoTime();
    private long spent;
    private int bytes;
    private boolean hasTurn;
    private boolean stopped;

    MeteredAttempt(int bytes, boolean hasTurn) {
      this.bytes = bytes;
      this.hasTurn = hasTurn;
    }

    /** False where it needs a turn, and none was free. */
    boolean finishes(Runnable work) {
      try {
        MeteredThread.meter(this, work);
        return true;
      } catch (RuntimeException e) {
        return afterFailure(e);
      } catch (OutOfMemoryError e) {
        throw new HttpProblem(
            HttpStatus.SERVICE_UNAVAILABLE,
            "the server ran out of memory for this request",
            "ask for less at a time, or give the server more memory with -Xmx");
      } finally {
        end();
      }
    }

    @Override
    public synchronized void spend(long cost) {
      spent += cost;
      long elapsed = System.nanoTime() - since;
      if (hasTurn) {
        stopped |= elapsed > bounds.work().toNanos();
      } else if (!stopped && (spent > ALLOWANCE || elapsed > UNCOUNTED)) {
        hasTurn = !turns.hasQueuedThreads() && turns.tryAcquire();
        stopped = !hasTurn;
        if (hasTurn) {
          since += elapsed;
          parsedBytes.release(bytes);
          bytes = 0;
        }
      }
      if (stopped) {
        throw new MeteredThread.Stopped();
      }
    }

    /** A stop may arrive wrapped by another thread, so the exception's class does not tell. */
    private synchronized boolean afterFailure(RuntimeException failure) {
      if (!stopped) {
        throw failure;
      }
      if (hasTurn) {
        throw new HttpProblem(
            HttpStatus.SERVICE_UNAVAILABLE,
            "the request was stopped at the limit of " + bounds.work().toSeconds() + " seconds",
            "ask for less at a time, or use the command line, which has no deadline");
      }
      return false;
    }

    private synchronized void end() {
      // A thread that still works for this attempt stops at its next report.
      stopped = true;
      parsedBytes.release(bytes);
      turns.release(hasTurn ? 1 : 0);
    }
  }
}
