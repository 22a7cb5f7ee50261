package dev.houserules;

import dev.houserules.internal.sets.live.LibraryLog;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Tells listeners of reloads in the order that they happened, with no lock held: a listener may
 * itself reload, or wait for a thread that does.
 */
final class ReloadListeners {
  private final List<Consumer<? super Reload>> listeners = new CopyOnWriteArrayList<>();
  private final Queue<Reload> untold = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean telling = new AtomicBoolean();

  void add(Consumer<? super Reload> listener) {
    listeners.add(listener);
  }

  /** Called under the lock that orders reloads. */
  void queue(Reload outcome) {
    untold.add(outcome);
  }

  /** Leaves the work to a call that is already at it. */
  void tell() {
    while (!untold.isEmpty() && telling.compareAndSet(false, true)) {
      try {
        for (Reload next = untold.poll(); next != null; next = untold.poll()) {
          tell(next);
        }
      } finally {
        telling.set(false);
      }
    }
  }

  private void tell(Reload outcome) {
    for (Consumer<? super Reload> listener : listeners) {
      try {
        listener.accept(outcome);
      } catch (RuntimeException | AssertionError | LinkageError e) {
        LibraryLog.failure("a listener failed", e);
      }
    }
  }
}
