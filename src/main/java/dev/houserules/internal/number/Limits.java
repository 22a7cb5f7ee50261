package dev.houserules.internal.number;

/** The hard limits. Whatever goes past one is refused with a message that names it. */
public final class Limits {
  public static final int FILE_BYTES = 4 * 1024 * 1024;
  public static final int YAML_NESTING = 50;

  /** Values that a file's aliases may add to it, once expanded. */
  public static final int YAML_ALIASED_VALUES = 200_000;

  public static final int FORMULA_CHARACTERS = 10_000;
  public static final int FORMULA_NESTING = 100;

  /** Levels of operations under a result, through its steps and the rules that it calls. */
  public static final int DEPTH = 30_000;

  public static final int NUMBER_BITS = 65_536;

  /** Rounds of a repeat, items of a list and calls to rules, in one evaluation. */
  public static final int STEPS = 1_000_000;

  public static final int ODDS_STATES = 1_000_000;

  /** States that {@code odds} may visit in all, however many of them merge. */
  public static final long ODDS_WORK = 50_000_000;

  private Limits() {}
}
