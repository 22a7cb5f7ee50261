package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ComparisonRunner;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.SetPair;
import dev.houserules.internal.sets.load.LoadedSet;
import java.util.List;
import java.util.Map;

/**
 * A finished comparison.
 *
 * @param b its name, with any params that were tried on it
 */
public record ComparisonReport(
    String a,
    String b,
    List<RuleFinding> findings,
    List<String> unchanged,
    List<Lone> onlyInA,
    List<Lone> onlyInB) {

  /** A rule, or a result, that only one set has. */
  public record Lone(String name, String title) {
    public static List<Lone> of(LoadedSet set, List<String> names, String language) {
      return names.stream()
          .map(
              name ->
                  new Lone(
                      name, set.rule(name).definition().text().prose().title().in(language, name)))
          .toList();
    }
  }

  /** Every rule that differs, on one thread. */
  public static ComparisonReport onTypicalValues(SetPair sets, String language) {
    List<RuleFinding> findings;
    try (ComparisonRunner runner = new ComparisonRunner(1)) {
      findings = sets.differing().stream().map(pair -> runner.find(pair, Map.of())).toList();
    }
    return new ComparisonReport(
        sets.a().name(),
        sets.b().name(),
        findings,
        sets.unchanged(),
        Lone.of(sets.a(), sets.onlyInA(), language),
        Lone.of(sets.b(), sets.onlyInB(), language));
  }

  public List<ReportSection> sections() {
    return ReportSection.of(findings);
  }

  public boolean showsAChange() {
    return !onlyInA.isEmpty()
        || !onlyInB.isEmpty()
        || findings.stream().anyMatch(RuleFinding::showsAChange);
  }
}
