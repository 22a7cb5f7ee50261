package dev.houserules.internal.analysis.odds;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An operand that does not depend on those before it is spread only once. */
final class LastSpread {
  private @Nullable DrawnSteps from;
  private @Nullable StateChances spread;

  StateChances of(DrawnSteps drawn, Supplier<StateChances> work) {
    if (spread == null || !drawn.equals(from)) {
      from = drawn;
      spread = work.get();
    }
    return spread;
  }
}
