package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleResults;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A rule once checked.
 *
 * @param rule what its name alone gives: its formula, or all its results where it has none
 */
record RuleMeaning(CheckedRule rule, @Nullable RuleResults results) {
  CheckedRule whole() {
    return results == null ? rule : results.all();
  }

  /** One result, or the rule itself for an empty name; nothing where there is none, as reported. */
  Optional<CheckedRule> result(String name, SourcePosition at, Problems problems) {
    Optional<CheckedRule> found =
        name.isEmpty()
            ? Optional.of(rule)
            : Optional.ofNullable(results).flatMap(all -> all.named(name));
    if (found.isEmpty()) {
      problems.error(
          at,
          "rule '" + rule.name() + "' has no result '" + name + "'",
          results == null
              ? "it gives one value, which has no name"
              : NameMatching.suggest(name, results.names(), "results"));
    }
    return found;
  }
}
