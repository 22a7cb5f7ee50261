package dev.houserules;

import dev.houserules.internal.base.diagnostic.Refusal;
import java.util.List;
import java.util.function.Supplier;

/**
 * A set that cannot load, an interface that does not fit it, or a call with no answer. The message
 * holds every diagnostic.
 */
public final class RuleException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final List<Diagnostic> diagnostics;
  private final boolean blamesRules;

  RuleException(Refusal refusal) {
    super(refusal.getMessage());
    diagnostics = Diagnostic.of(refusal.problems());
    blamesRules = refusal.blame() == Refusal.Blame.RULES;
  }

  static <T> T guard(Supplier<T> work) {
    try {
      return work.get();
    } catch (Refusal refusal) {
      throw new RuleException(refusal);
    }
  }

  /** All that was found, in the order of the files. At least one is an error. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** True where a rule file must be mended; false where the call, or its inputs, are wrong. */
  public boolean blamesRules() {
    return blamesRules;
  }
}
