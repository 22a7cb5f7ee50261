package dev.houserules.internal.load;

import dev.houserules.internal.check.RuleDefinition;
import dev.houserules.internal.diagnostic.Names;
import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Problems;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.merge.MergedSet;
import dev.houserules.internal.number.DeepStack;
import dev.houserules.internal.read.ReleaseHeader;
import dev.houserules.internal.read.SetReader;
import dev.houserules.internal.run.CallableRule;
import dev.houserules.internal.run.CompiledRules;
import dev.houserules.internal.store.Digest;
import dev.houserules.internal.yaml.Node.Entry;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A set with no error, ready to call. Immutable. */
public final class LoadedSet {
  private final String name;
  private final MergedSet text;
  private final Draft draft;
  private final CompiledRules cache;
  private final Map<String, CallableRule> rules = new LinkedHashMap<>();
  private volatile @Nullable List<ExampleRun> examples;

  LoadedSet(String name, MergedSet text, Draft draft, CompiledRules cache) {
    this.name = name;
    this.text = text;
    this.draft = draft;
    this.cache = cache;
    draft
        .rules()
        .forEach(
            (rule, definition) ->
                // Interned, so that a caller's literal is found with no comparison of letters.
                rules.put(rule.intern(), new CallableRule(definition, draft.rules(), cache)));
  }

  public String name() {
    return name;
  }

  public MergedSet text() {
    return text;
  }

  public Map<String, CallableRule> rules() {
    return Collections.unmodifiableMap(rules);
  }

  /** Throws a Refusal where there is no such rule. */
  public CallableRule rule(String wanted) {
    CallableRule rule = rules.get(wanted);
    rule = rule != null ? rule : rules.get(Names.composed(wanted));
    if (rule == null) {
      throw Refusal.ofCall(
          name + " has no rule '" + wanted + "'", Names.suggest(wanted, rules.keySet(), "rules"));
    }
    return rule;
  }

  /** How all its examples come out. They are run when first asked for. */
  List<ExampleRun> examples() {
    List<ExampleRun> runs = examples;
    if (runs == null) {
      runs = rules.values().stream().flatMap(rule -> ExampleRun.all(this, rule).stream()).toList();
      examples = runs;
    }
    return runs;
  }

  public List<Problem> warnings() {
    return draft.problems();
  }

  /** Present where this is a release. */
  public Optional<ReleaseHeader> release() {
    return Optional.ofNullable(draft.release());
  }

  /**
   * This set under the same name, with some params changed. Throws a Refusal as an override would.
   *
   * @param origin what results and messages call the overlay
   * @param params for each rule, its params and their values
   */
  public LoadedSet withParams(String origin, List<Entry> params) {
    if (params.isEmpty()) {
      return this;
    }
    Problems problems = new Problems();
    SetReader reader = new SetReader(origin, problems);
    reader.readParams(params);
    return DeepStack.call(() -> draft.overlaid(reader.text(), problems)).finish(name, cache);
  }

  /** A hash of the meaning of all its rules. */
  public String fingerprint() {
    return fingerprint(draft.rules().values());
  }

  static String fingerprint(Collection<RuleDefinition> rules) {
    return Digest.hex(
        rules.stream()
            .map(rule -> rule.checked().fingerprint())
            .sorted()
            .collect(Collectors.joining()));
  }
}
