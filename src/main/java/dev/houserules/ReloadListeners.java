package dev.houserules;

import dev.houserules.internal.sets.live.LibraryLog;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Tells listeners of reloads in the order that they happened, with no lock held: a listener may
 * itself reload, or wait for a thread that does.
 */
final class ReloadListeners {
  /** Each holds a whole set, so those behind a listener that never returns must not pile up. */
  private static final int MOST_UNTOLD = 64;

  private record UntoldReload(Reload outcome, List<Consumer<? super Reload>> listeners) {}

  private final List<Consumer<? super Reload>> listeners = new CopyOnWriteArrayList<>();
  private final Queue<UntoldReload> untold = new ArrayBlockingQueue<>(MOST_UNTOLD);
  private final AtomicBoolean telling = new AtomicBoolean();

  /** One thread at most, which ends when it has nothing to tell. */
  private final Executor background =
      new ThreadPoolExecutor(
          0,
          1,
          0,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(1),
          ReloadListeners::daemon,
          new ThreadPoolExecutor.DiscardPolicy());

  void add(Consumer<? super Reload> listener) {
    listeners.add(listener);
  }

  /** Called under the lock that orders reloads. A listener that comes later is not told. */
  void queue(Reload outcome) {
    UntoldReload next = new UntoldReload(outcome, List.copyOf(listeners));
    while (!next.listeners().isEmpty() && !untold.offer(next)) {
      untold.poll();
      LibraryLog.say(
          Level.WARNING,
          "the listeners are " + MOST_UNTOLD + " reloads behind, and will not hear of the oldest");
    }
  }

  /** On the caller's thread, whose interrupt flag is the host's own business. */
  void tell() {
    tellAll(() -> {});
  }

  /** For the watcher, which no listener may hold up. */
  void tellInBackground() {
    if (untold.isEmpty()) {
      return;
    }
    if (telling.get()) {
      LibraryLog.say(
          Level.WARNING,
          "a listener has not returned from an earlier reload; reloads go on, and the listeners"
              + " will hear of them once it does");
    }
    // A flag that one listener left set would fail the next one's first wait.
    background.execute(() -> tellAll(Thread::interrupted));
  }

  /** Leaves the work to a call that is already at it. */
  private void tellAll(Runnable afterEach) {
    while (!untold.isEmpty() && telling.compareAndSet(false, true)) {
      try {
        for (UntoldReload next = untold.poll(); next != null; next = untold.poll()) {
          for (Consumer<? super Reload> listener : next.listeners()) {
            tellOne(listener, next.outcome());
            afterEach.run();
          }
        }
      } finally {
        telling.set(false);
      }
    }
  }

  private static void tellOne(Consumer<? super Reload> listener, Reload outcome) {
    try {
      listener.accept(outcome);
    } catch (Throwable thrown) {
      // Kotlin and Lombok throw checked exceptions through any interface.
      LibraryLog.failure("a listener failed", thrown);
      if (thrown instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "houserules-listeners");
    thread.setDaemon(true);
    return thread;
  }
}
