package dev.houserules.internal.base.number;

/** The hard limits. Whatever goes past one is refused with a message that names it. */
public final class Limits {
  public static final int FILE_BYTES = 4 * 1024 * 1024;

  /** Without it, a quote that is never closed would take the rest of a CSV file into memory. */
  public static final int QUOTED_CELL_CHARACTERS = 4_000_000;

  public static final int YAML_NESTING = 50;

  /** Values that a file's aliases may add to it, once expanded. */
  public static final int YAML_ALIASED_VALUES = 200_000;

  /** Characters that a file's aliases and exponents may add to it, once written out. */
  public static final int YAML_ADDED_CHARACTERS = 1_000_000;

  /** Repeats within the steps of repeats. */
  public static final int REPEAT_NESTING = 3;

  /** Values of a choice that an input or a step may have one value for. */
  public static final int PER_VALUES = 500;

  /**
   * Cells in all the table files of one set; and in one table, once its spans have cut each other.
   */
  public static final int TABLE_CELLS = 200_000;

  public static final int FORMULA_CHARACTERS = 10_000;
  public static final int FORMULA_NESTING = 100;

  /** Levels of operations under a result, through its steps and the rules that it calls. */
  public static final int DEPTH = 30_000;

  public static final int NUMBER_BITS = 65_536;

  /** Rounds of a repeat, items of a list and calls to rules, in one evaluation. */
  public static final int STEPS = 1_000_000;

  /** Arithmetic on large numbers in one evaluation, in units of about a nanosecond. */
  public static final long WEIGHT = 4_000_000_000L;

  public static final int ODDS_STATES = 1_000_000;

  /** States that {@code odds} may visit in all, however many of them merge. */
  public static final long ODDS_WORK = 50_000_000;

  /** Errors listed for one set; and as many warnings. */
  public static final int PROBLEMS = 500;

  private Limits() {}
}
