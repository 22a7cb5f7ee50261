package dev.houserules.internal.analysis.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** The points of a file of any length: all of a short one, and a fair, fixed draw of a long one. */
public final class CaseSample implements Consumer<ComparedPoint> {
  private static final int MOST = 2_000;

  private final List<ComparedPoint> kept = new ArrayList<>();
  private final Random draws = new Random(1);
  private long seen;

  @Override
  public void accept(ComparedPoint point) {
    seen++;
    if (kept.size() < MOST) {
      kept.add(point.withoutOdds());
      return;
    }
    double place = draws.nextDouble() * seen;
    if (place < MOST) {
      kept.set((int) place, point.withoutOdds());
    }
  }

  /** They have their means, and not their odds. */
  public List<ComparedPoint> points() {
    return Collections.unmodifiableList(kept);
  }
}
