package dev.houserules.internal.backend.jvm.ir;

/** Where a tier holds an exact number as an {@link LoweredValue.Estimate}. */
public enum Estimating {
  NEVER,
  /** Where a fraction soon outgrows two longs: in a power, from round to round, from a double. */
  WHERE_LIKELY,
  /** Wherever the bounds allow an overflow. */
  WHERE_POSSIBLE
}
