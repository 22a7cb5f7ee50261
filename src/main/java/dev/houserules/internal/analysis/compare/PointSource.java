package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.base.number.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inputs to compare two rules on, handed out in batches that any thread can go through. */
public interface PointSource {
  /** How many there are, or -1 where that is only known at the end. */
  long size();

  /**
   * At most that many more, starting at that position; none at the end. Each array is new, and the
   * list may make it only when asked.
   */
  List<@Nullable Value[]> batch(long start, int most);
}
