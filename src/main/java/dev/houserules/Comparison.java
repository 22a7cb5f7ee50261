package dev.houserules;

import dev.houserules.internal.analysis.compare.ComparisonRunner;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.SetPair;
import java.util.List;
import java.util.Map;

/**
 * How two sets differ, over each input's typical values.
 *
 * <pre>{@code
 * for (Difference rule : official.compare(house).differences()) {
 *   System.out.println(rule.rule() + " changes at " + rule.changed() + " of " + rule.points());
 * }
 * }</pre>
 */
public final class Comparison {
  private final SetPair sets;
  private final List<Difference> differences;

  Comparison(SetPair sets) {
    this.sets = sets;
    differences = run(sets.differing(), Map.of());
  }

  static List<Difference> run(List<RulePair> pairs, Map<String, ? extends List<?>> values) {
    try (ComparisonRunner runner =
        new ComparisonRunner(Runtime.getRuntime().availableProcessors())) {
      return pairs.stream().map(pair -> new Difference(runner.find(pair, values))).toList();
    }
  }

  /**
   * The rules whose meaning differs, whether or not a typical point shows it. Each result that
   * differs is one, named {@code RULE.RESULT} or {@code RULE.RESULT.VALUE}.
   */
  public List<Difference> differences() {
    return differences;
  }

  /** The names of the rules that mean the same in both sets. */
  public List<String> unchanged() {
    return sets.unchanged();
  }

  /** The names of the rules, and results, that only the first set has. */
  public List<String> onlyInA() {
    return sets.onlyInA();
  }

  /** The names of the rules, and results, that only the second set has. */
  public List<String> onlyInB() {
    return sets.onlyInB();
  }
}
