package dev.houserules.internal.sets.live;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Repeats a task on a daemon thread. Only {@link #stop} ends it: no failure, and no interrupt. */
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
    while (stopped.getCount() > 0) {
      try {
        if (!stopped.await(pauseMillis, TimeUnit.MILLISECONDS)) {
          task.run();
        }
      } catch (Throwable thrown) {
        LibraryLog.failure(Thread.currentThread().getName() + " failed, and goes on", thrown);
      }
    }
  }
}
