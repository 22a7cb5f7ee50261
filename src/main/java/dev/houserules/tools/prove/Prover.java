package dev.houserules.tools.prove;

import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleProof;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.DeepStack;
import dev.houserules.internal.front.check.CheckedGuarantee;
import dev.houserules.internal.runtime.call.CallableRule;
import java.util.Objects;

/** Answers for every input at once. This class names nothing of Z3's, so it loads without it. */
public final class Prover {
  private Prover() {}

  /** Throws a Refusal where Z3 cannot be loaded. */
  public static Prover load() {
    try {
      Z3Question.load();
      return new Prover();
    } catch (LinkageError missing) {
      throw Refusal.ofCall(
          "the prover, Z3, cannot be loaded: "
              + Objects.requireNonNullElse(missing.getCause(), missing),
          "keep the z3-turnkey and turnkey-support jars beside houserules-cli.jar; Z3 runs on Windows, macOS and Linux with glibc, and needs a temporary folder that programs may run from");
    }
  }

  public GuaranteeProof prove(CallableRule rule, CheckedGuarantee guarantee) {
    return DeepStack.call(() -> new GuaranteeQuestion(rule, guarantee).answer());
  }

  public RuleProof compare(RuleFinding finding) {
    RulePair pair = finding.pair();
    return pair.isSame()
        ? new RuleProof(null, null, null, null)
        : DeepStack.call(
            () -> new DifferenceQuestion(new RulePair(pair.a(), pair.b())).answer(finding));
  }
}
