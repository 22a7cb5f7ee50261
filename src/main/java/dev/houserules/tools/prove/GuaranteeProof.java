package dev.houserules.tools.prove;

import dev.houserules.internal.analysis.compare.OpenReason;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.CheckedGuarantee;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.GuaranteeTrial;
import dev.houserules.internal.tree.LocatedFault;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one guarantee.
 *
 * @param breach calls that break it on MVEL
 * @param open why it is neither proved nor refuted
 */
public record GuaranteeProof(
    CallableRule rule,
    CheckedGuarantee guarantee,
    GuaranteeTrial.@Nullable Breach breach,
    @Nullable OpenReason open) {
  public String verdict() {
    return breach != null ? "refuted" : open != null ? "open" : "proved";
  }

  /** What the rule gives for one call of the breach: its value, or why it has none. */
  public CallOutcome outcome(Value[] inputs) {
    try {
      return new CallOutcome(
          rule.replay(rule.checked(), inputs, Objects.requireNonNull(breach).seed()), null);
    } catch (LocatedFault failure) {
      return new CallOutcome(null, failure.fault().reason());
    }
  }

  /** One of the two is present. */
  public record CallOutcome(@Nullable Value value, @Nullable String error) {}
}
