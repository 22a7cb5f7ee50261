package dev.houserules.internal.analysis.compare;

import org.jspecify.annotations.Nullable;

/**
 * How two rules differ over every input. Each point has been replayed on MVEL.
 *
 * @param up a point where B is above A
 * @param fails a point where only one side has a result
 * @param open why a point that is absent may still exist
 */
public record RuleProof(
    @Nullable ComparedPoint up,
    @Nullable ComparedPoint down,
    @Nullable ComparedPoint fails,
    @Nullable OpenReason open) {
  /** A failure on one side is neither above nor below the other, so it counts both ways. */
  public String verdict() {
    if (fails != null || (up != null && down != null)) {
      return "both_ways";
    }
    if (open != null) {
      return "open";
    }
    return up != null ? "b_never_below" : down != null ? "b_never_above" : "same";
  }

  public boolean showsAChange() {
    return up != null || down != null || fails != null;
  }
}
