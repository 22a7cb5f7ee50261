package dev.houserules.internal.load;

import dev.houserules.internal.check.RuleDefinition;
import dev.houserules.internal.diagnostic.Names;
import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.merge.MergedSet;
import dev.houserules.internal.run.CallableRule;
import dev.houserules.internal.run.CompiledRules;
import dev.houserules.internal.tree.Fingerprint;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A set with no error, ready to call. Immutable. */
public final class LoadedSet {
  private final MergedSet text;
  private final Map<String, CallableRule> rules = new LinkedHashMap<>();
  private final List<Problem> warnings;

  LoadedSet(
      MergedSet text,
      Map<String, RuleDefinition> definitions,
      List<Problem> warnings,
      CompiledRules cache) {
    this.text = text;
    this.warnings = warnings;
    definitions.forEach(
        (name, rule) -> rules.put(name, new CallableRule(rule, definitions, cache)));
  }

  public String name() {
    return text.name();
  }

  public MergedSet text() {
    return text;
  }

  public Map<String, CallableRule> rules() {
    return Collections.unmodifiableMap(rules);
  }

  /** Throws a Refusal where there is no such rule. */
  public CallableRule rule(String name) {
    CallableRule rule = rules.get(name);
    rule = rule != null ? rule : rules.get(Names.composed(name));
    if (rule == null) {
      throw Refusal.ofCall(
          name() + " has no rule '" + name + "'", Names.suggest(name, rules.keySet(), "rules"));
    }
    return rule;
  }

  public List<Problem> warnings() {
    return warnings;
  }

  /** A hash of the meaning of all its rules. */
  public String fingerprint() {
    return Fingerprint.of(
        rules.values().stream()
            .map(rule -> rule.checked().fingerprint())
            .sorted()
            .collect(Collectors.joining()));
  }
}
