package dev.houserules.tools.cli;

import dev.houserules.internal.analysis.compare.OpenReason;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleProof;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.tools.prove.Prover;
import dev.houserules.tools.terminal.Terminal;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Adds the prover's verdicts to a comparison. Z3 is only loaded once a rule needs it. */
final class ComparisonProofs {
  private final Terminal terminal;
  private final boolean ofAll;
  private final boolean ofUnmoved;
  private @Nullable Prover prover;
  private boolean isMissing;

  /**
   * Throws a Refusal where all are wanted and Z3 cannot be loaded.
   *
   * @param ofUnmoved whether to ask about a rule whose text differs while no point changes
   */
  ComparisonProofs(Terminal terminal, boolean ofAll, boolean ofUnmoved) {
    this.terminal = terminal;
    this.ofAll = ofAll;
    this.ofUnmoved = ofUnmoved;
    prover = ofAll ? Prover.load() : null;
  }

  List<RuleFinding> added(List<RuleFinding> findings) {
    // A result by choice has changed once one of its values has.
    Set<String> moved =
        findings.stream()
            .filter(RuleFinding::showsAChange)
            .map(finding -> RulePair.withoutValue(finding.pair().name()))
            .collect(Collectors.toSet());
    return findings.stream()
        .map(
            finding ->
                ofAll
                        || (ofUnmoved
                            && !finding.pair().isSame()
                            && !moved.contains(RulePair.withoutValue(finding.pair().name())))
                    ? finding.with(proof(finding))
                    : finding)
        .toList();
  }

  private RuleProof proof(RuleFinding finding) {
    if (prover == null && !isMissing) {
      try {
        prover = Prover.load();
      } catch (Refusal missing) {
        isMissing = true;
        missing
            .problems()
            .forEach(
                problem ->
                    terminal.report(
                        List.of(Problem.warning(null, problem.message(), problem.fix()))));
      }
    }
    return prover == null
        ? new RuleProof(null, null, null, OpenReason.NO_SOLVER)
        : prover.compare(finding);
  }
}
