package dev.houserules.tools.report;

import dev.houserules.internal.compare.Finding;
import java.util.List;

/**
 * A finished comparison.
 *
 * @param b its name, with any params that were tried on it
 */
public record Report(
    String a,
    String b,
    List<Finding> findings,
    List<String> unchanged,
    List<Lone> onlyInA,
    List<Lone> onlyInB) {

  /** A rule that only one set has. */
  public record Lone(String name, String title) {}

  /** A difference that no point could test counts, so that a gate never passes blind. */
  public boolean showsAChange() {
    return !onlyInA.isEmpty()
        || !onlyInB.isEmpty()
        || findings.stream()
            .anyMatch(finding -> finding.tally().changed() > 0 || finding.isUntested());
  }
}
