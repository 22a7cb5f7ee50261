package dev.houserules.internal.sets.live;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Repeats a task on a daemon thread. It is never interrupted, which would cut a write short. */
final class RepeatingTask {
  private final CountDownLatch stopped = new CountDownLatch(1);

  RepeatingTask(String name, long pauseMillis, Runnable task) {
    Thread thread = new Thread(() -> run(pauseMillis, task), name);
    thread.setDaemon(true);
    thread.start();
  }

  /** A run that is under way finishes. */
  void stop() {
    stopped.countDown();
  }

  private void run(long pauseMillis, Runnable task) {
    try {
      while (!stopped.await(pauseMillis, TimeUnit.MILLISECONDS)) {
        try {
          task.run();
        } catch (RuntimeException | Error e) {
          LibraryLog.failure(Thread.currentThread().getName() + " failed, and goes on", e);
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
