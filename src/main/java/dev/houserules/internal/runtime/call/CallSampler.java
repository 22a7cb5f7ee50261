package dev.houserules.internal.runtime.call;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Samples the inputs of real calls. Neither method blocks or throws. */
public interface CallSampler {
  /** Whether this call is one to record. */
  boolean isDue();

  /** The inputs are those that the caller gave, by name. */
  void record(CallableRule rule, Map<String, ? extends @Nullable Object> inputs);
}
