package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.analysis.odds.SampleSpread;
import dev.houserules.internal.base.number.Num;
import org.jspecify.annotations.Nullable;

/**
 * What one side gives at one point.
 *
 * @param value the result, or the mean where either side rolls dice; 0 where it fails
 * @param odds present where either side rolls dice
 * @param error why it has no result
 */
public record SideAnswer(Num value, @Nullable Distribution odds, @Nullable String error) {
  static SideAnswer failure(String error) {
    return new SideAnswer(Num.ZERO, null, error);
  }

  @Nullable SampleSpread sample() {
    return odds == null ? null : odds.sample();
  }

  public boolean failed() {
    return error != null;
  }
}
