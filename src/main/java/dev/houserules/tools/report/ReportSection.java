package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import dev.houserules.internal.base.number.Num;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a report tells under one heading: one finding, or those of a result by choice. Of these it
 * tells one in full, and gives the others a line each.
 */
public record ReportSection(List<RuleFinding> findings) {
  public static List<ReportSection> of(List<RuleFinding> findings) {
    Map<String, List<RuleFinding>> byResult = new LinkedHashMap<>();
    for (RuleFinding finding : findings) {
      byResult
          .computeIfAbsent(RulePair.withoutValue(finding.pair().name()), key -> new ArrayList<>())
          .add(finding);
    }
    List<ReportSection> sections = new ArrayList<>();
    for (List<RuleFinding> values : byResult.values()) {
      ReportSection section = new ReportSection(values);
      if (sections.stream().noneMatch(section::addsNothingTo)) {
        sections.add(section);
      }
    }
    return sections;
  }

  /** A new input, say, is a change to every result, and is told once if it moves none. */
  private boolean addsNothingTo(ReportSection earlier) {
    RuleFinding told = earlier.findings.get(0);
    return told.pair().ruleName().equals(findings.get(0).pair().ruleName())
        && findings.stream()
            .noneMatch(finding -> finding.showsAChange() || finding.tally().failed() > 0)
        && told.changes().containsAll(findings.get(0).changes());
  }

  boolean onlyFollows() {
    return findings.get(0).changes().stream()
        .allMatch(line -> line.kind() == RuleTextLine.LineKind.CALL);
  }

  /** The first of those that change most often, and then by most. */
  public RuleFinding lead() {
    return findings.stream()
        .max(
            Comparator.<RuleFinding>comparingLong(finding -> finding.tally().changed())
                .thenComparing(
                    finding ->
                        finding
                            .tally()
                            .largestGap()
                            .map(point -> point.gap().abs())
                            .orElse(Num.ZERO))
                .thenComparing(RuleFinding::showsAChange)
                .thenComparing(
                    finding -> finding.proof() != null && finding.proof().open() != null))
        .orElseThrow();
  }

  /** The other values that change at some point, or that no point could test. */
  public List<RuleFinding> others() {
    RuleFinding lead = lead();
    return findings.stream()
        .filter(finding -> finding.showsAChange() && !finding.equals(lead))
        .toList();
  }

  /** How many other values are the same at every point. */
  public int steady() {
    return findings.size() - 1 - others().size();
  }
}
