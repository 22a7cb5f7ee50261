package dev.houserules.internal.backend.jvm.linked;

import dev.houserules.internal.base.number.Value;

/** A rule as generated code, for callers that hold its inputs as values. */
public interface GeneratedRule {
  /** Throws a RuntimeException where MVEL must take the call: on overflow, and on any error. */
  Value run(long seed, Value[] inputs);
}
