package dev.houserules.internal.analysis.compare;

import java.util.Locale;

/** Why the prover gives no verdict. */
public enum OpenReason {
  /** Some input leads to a root, a logarithm or another value that is not exact. */
  APPROXIMATE,
  /** Some input leads to more rounds, items or cells, or to a higher power, than it writes out. */
  TOO_LONG,
  OUT_OF_TIME,
  /** The solver's example did not hold when it was run, as where it needs a very rare roll. */
  UNCONFIRMED,
  /** An input is of another kind on each side. */
  OTHER_INPUTS,
  NO_SOLVER;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
