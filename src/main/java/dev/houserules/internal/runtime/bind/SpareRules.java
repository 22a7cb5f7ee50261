package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CallableRule;
import java.util.Map;
import java.util.function.BiFunction;

/** The sets that a bound method turns to when its own refuses a call. */
public interface SpareRules {
  /**
   * Tries the call on each set, given by its name and rules. Throws the Refusal again where every
   * attempt throws one.
   */
  Object rebound(
      Refusal why, String rule, BiFunction<String, Map<String, CallableRule>, Object> attempt);
}
