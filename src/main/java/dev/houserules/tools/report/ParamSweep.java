package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One rule or result, under each trial of the params in turn. */
public record ParamSweep(Map<ParamTrial, RuleFinding> rows) {
  /** One for each rule or result that was run. Those that read a param themselves come first. */
  public static List<ParamSweep> of(List<ComparisonReport> trials) {
    Map<String, Map<ParamTrial, RuleFinding>> byRule = new LinkedHashMap<>();
    for (ComparisonReport report : trials) {
      for (RuleFinding finding : report.findings()) {
        byRule
            .computeIfAbsent(finding.pair().name(), name -> new LinkedHashMap<>())
            .put(report.trial(), finding);
      }
    }
    return byRule.values().stream()
        .map(ParamSweep::new)
        .sorted(Comparator.comparing(sweep -> !sweep.readsAParam()))
        .toList();
  }

  private boolean readsAParam() {
    RulePair ends = new RulePair(first().pair().b(), last().pair().b());
    return RuleTextLine.of(ends).stream()
        .anyMatch(line -> line.differs() && line.kind() == RuleTextLine.LineKind.PARAM);
  }

  public RuleFinding first() {
    return rows.values().iterator().next();
  }

  RuleFinding last() {
    return new ArrayList<>(rows.values()).get(rows.size() - 1);
  }

  public boolean hasFailures() {
    return rows.values().stream().anyMatch(finding -> finding.tally().failed() > 0);
  }

  /** The row whose margin holds for all. */
  RuleFinding leastSure() {
    return rows.values().stream()
        .max(Comparator.comparing(finding -> finding.tally().meanError()))
        .orElseThrow();
  }

  /** For each param, its values in the order that they were tried. */
  Map<String, List<String>> values() {
    Map<String, List<String>> values = new LinkedHashMap<>();
    for (String name : rows.keySet().iterator().next().params().keySet()) {
      values.put(name, rows.keySet().stream().map(trial -> trial.value(name)).distinct().toList());
    }
    return values;
  }
}
