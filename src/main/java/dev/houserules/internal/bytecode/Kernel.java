package dev.houserules.internal.bytecode;

import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;

/** A rule as generated code, for callers that hold its inputs as values. */
public interface Kernel {
  /** Throws a RuntimeException where MVEL must take the call: on overflow, and on any error. */
  Num run(long seed, Value[] inputs);
}
