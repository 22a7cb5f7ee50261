package dev.houserules.internal.sets.live;

import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Polls files, and acts once they have changed and then stayed still for half a second. */
public final class FileWatcher implements AutoCloseable {
  private static final long POLL_MILLIS = 250;
  private static final int STILL_POLLS = 2;

  private final Supplier<FileSnapshot> look;
  private final Predicate<FileSnapshot> isNew;
  private final Runnable reload;
  private final RepeatingTask ticker;
  private @Nullable FileSnapshot seen;
  private int stillFor;

  /** The predicate says whether the files differ from those that were last read. */
  public FileWatcher(Supplier<FileSnapshot> look, Predicate<FileSnapshot> isNew, Runnable reload) {
    this.look = look;
    this.isNew = isNew;
    this.reload = reload;
    ticker = new RepeatingTask("houserules-watcher", POLL_MILLIS, this::poll);
  }

  private void poll() {
    FileSnapshot now = look.get();
    stillFor = now.equals(seen) ? Math.min(stillFor + 1, STILL_POLLS) : 0;
    seen = now;
    if (stillFor == STILL_POLLS && isNew.test(now)) {
      reload.run();
    }
  }

  @Override
  public void close() {
    ticker.stop();
  }
}
