package dev.houserules.tools.terminal;

import java.io.PrintWriter;
import java.util.function.LongConsumer;

/** A bar on standard error, where that is a terminal and the work lasts long enough to need one. */
public final class ProgressBar implements LongConsumer, AutoCloseable {
  private static final int WIDTH = 30;
  private static final long PAUSE_NANOS = 200_000_000;

  private final PrintWriter err;
  private final boolean wanted;
  private final String label;
  private final long total;
  private long lastDrawn = System.nanoTime();
  private int drawnWidth;

  /** The total is -1 where it is not known. */
  public ProgressBar(PrintWriter err, boolean wanted, String label, long total) {
    this.err = err;
    this.wanted = wanted;
    this.label = label;
    this.total = total;
  }

  @Override
  public void accept(long done) {
    if (!wanted || System.nanoTime() - lastDrawn < PAUSE_NANOS) {
      return;
    }
    lastDrawn = System.nanoTime();
    String line = label + " " + done;
    if (total > 0) {
      int filled = (int) ((double) done / total * WIDTH);
      line =
          label
              + " "
              + "█".repeat(filled)
              + "░".repeat(WIDTH - filled)
              + " "
              + (int) (100.0 * done / total)
              + " %";
    }
    drawnWidth = line.length();
    err.print("\r" + line);
    err.flush();
  }

  @Override
  public void close() {
    if (drawnWidth > 0) {
      err.print("\r" + " ".repeat(drawnWidth) + "\r");
      err.flush();
    }
  }
}
