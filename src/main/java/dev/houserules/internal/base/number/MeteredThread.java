package dev.houserules.internal.base.number;

import org.jspecify.annotations.Nullable;

/**
 * A thread whose slow work can be stopped part-way. The engine's slow paths report what they do,
 * and the meter may throw. On any other thread, such as a host's, a report does nothing. An
 * interrupt would not serve: a host's thread may have that flag set for reasons of its own.
 */
public class MeteredThread extends Thread {
  /** Hears of work, on every thread that shares it. */
  public interface Meter {
    /** The cost is estimated from sizes, in rough nanoseconds. Throws {@link Stopped} to stop. */
    void spend(long cost);
  }

  /** No Fault and no Refusal, so that nothing takes it for a rule's own answer. */
  public static final class Stopped extends RuntimeException {
    public Stopped() {
      super(null, null, false, false);
    }
  }

  private @Nullable Meter meter;

  /** A stack of 0 bytes is one of the usual size. */
  public MeteredThread(Runnable task, String name, long stackBytes, @Nullable Meter meter) {
    super(null, task, name, stackBytes);
    this.meter = meter;
  }

  /** For a thread that takes over part of this thread's work. */
  public static @Nullable Meter currentMeter() {
    return currentThread() instanceof MeteredThread thread ? thread.meter : null;
  }

  public static void spend(long cost) {
    Meter current = currentMeter();
    if (current != null) {
      current.spend(cost);
    }
  }

  /** The current thread must be one of these. */
  public static void meter(@Nullable Meter meter, Runnable work) {
    MeteredThread thread = (MeteredThread) currentThread();
    thread.meter = meter;
    try {
      work.run();
    } finally {
      thread.meter = null;
    }
  }
}
