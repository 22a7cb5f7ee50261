package dev.houserules.tools.editor;

import dev.houserules.internal.base.number.MeteredThread;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Stops work on rules when its time is up, or when nobody waits for it any more. */
final class TimeBudget implements MeteredThread.Meter {
  private final long deadline;
  private final BooleanSupplier isWanted;
  private volatile boolean stopped;

  TimeBudget(Duration time, BooleanSupplier isWanted) {
    deadline = System.nanoTime() + time.toNanos();
    this.isWanted = isWanted;
  }

  /** Nothing where it was stopped. The current thread must be a metered one. */
  <T> Optional<T> attempt(Supplier<T> work) {
    List<T> result = new ArrayList<>();
    try {
      MeteredThread.meter(this, () -> result.add(work.get()));
    } catch (RuntimeException e) {
      // A stop may arrive wrapped by another thread, so the exception's class does not tell.
      if (!stopped) {
        throw e;
      }
    }
    return result.stream().findFirst();
  }

  @Override
  public void spend(long cost) {
    if (System.nanoTime() - deadline > 0 || !isWanted.getAsBoolean()) {
      stopped = true;
      throw new MeteredThread.Stopped();
    }
  }
}
