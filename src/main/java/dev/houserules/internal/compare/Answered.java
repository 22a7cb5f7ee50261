package dev.houserules.internal.compare;

import dev.houserules.internal.number.Num;
import dev.houserules.internal.odds.Distribution;
import org.jspecify.annotations.Nullable;

/**
 * What one side gives at one point.
 *
 * @param value the result, or the mean where either side rolls dice; 0 where it fails
 * @param odds present where either side rolls dice
 * @param error why it has no result
 */
public record Answered(Num value, @Nullable Distribution odds, @Nullable String error) {
  static Answered failure(String error) {
    return new Answered(Num.ZERO, null, error);
  }

  public boolean failed() {
    return error != null;
  }
}
