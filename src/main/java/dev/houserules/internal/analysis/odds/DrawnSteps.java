package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Value;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The values of the steps with dice that one path has evaluated, and that it may still read. It is
 * a chain from the last step to the first, so that a million paths share what they drew alike.
 */
final class DrawnSteps {
  static final DrawnSteps NONE = new DrawnSteps(-1, null, null);

  private final int step;
  private final @Nullable Value value;
  private final DrawnSteps rest;
  private final int hash;

  private DrawnSteps(int step, @Nullable Value value, @Nullable DrawnSteps rest) {
    this.step = step;
    this.value = value;
    this.rest = rest == null ? this : rest;
    hash =
        rest == null || value == null
            ? 0
            : rest.hash + (int) Dice.mix(((long) step << 32) + value.hashCode());
  }

  boolean isEmpty() {
    return step < 0;
  }

  @Nullable Value get(int wanted) {
    return step > wanted ? rest.get(wanted) : step == wanted ? value : null;
  }

  DrawnSteps with(int added, Value drawn) {
    return added > step
        ? new DrawnSteps(added, drawn, this)
        : new DrawnSteps(step, value, rest.with(added, drawn));
  }

  @SuppressWarnings("ReferenceEquality") // The same object means that nothing was dropped.
  DrawnSteps keeping(IntPredicate needed) {
    if (isEmpty()) {
      return this;
    }
    DrawnSteps kept = rest.keeping(needed);
    if (!needed.test(step)) {
      return kept;
    }
    return kept == rest ? this : new DrawnSteps(step, value, kept);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DrawnSteps that
        && hash == that.hash
        && step == that.step
        && (value == null || (value.equals(that.value) && rest.equals(that.rest)));
  }
}
