package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ComparisonRunner;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.SetPair;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A finished comparison.
 *
 * @param trial the params that were tried on B
 * @param onlyInA the rules and results that B lacks
 * @param cases present where the points came from a file
 */
public record ComparisonReport(
    SetPair sets,
    ParamTrial trial,
    List<RuleFinding> findings,
    List<String> unchanged,
    List<String> onlyInA,
    List<String> onlyInB,
    @Nullable ComparedCases cases) {

  /** Every rule that differs, on one thread. */
  public static ComparisonReport onTypicalValues(SetPair sets) {
    List<RuleFinding> findings;
    try (ComparisonRunner runner = new ComparisonRunner(1)) {
      findings = sets.differing().stream().map(pair -> runner.find(pair, Map.of())).toList();
    }
    return new ComparisonReport(
        sets,
        new ParamTrial(Map.of()),
        findings,
        sets.unchanged(),
        sets.onlyInA(),
        sets.onlyInB(),
        null);
  }

  public String a() {
    return sets.a().name();
  }

  /** Without the params that were tried on it. */
  public String b() {
    return sets.b().name();
  }

  public List<ReportSection> sections() {
    return ReportSection.of(findings);
  }

  /** For a reader: the rules that were changed come before those that only follow them. */
  List<ReportSection> causesFirst() {
    return sections().stream().sorted(Comparator.comparing(ReportSection::onlyFollows)).toList();
  }

  public boolean showsAChange() {
    return !onlyInA.isEmpty()
        || !onlyInB.isEmpty()
        || findings.stream().anyMatch(RuleFinding::showsAChange);
  }
}
