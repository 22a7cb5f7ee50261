package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.Sha256;
import dev.houserules.internal.base.number.DeepStack;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.check.SetChecker;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.ReleaseHeader;
import dev.houserules.internal.front.declare.SetReader;
import dev.houserules.internal.front.declare.SetText;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.internal.front.merge.SetLayer;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.tree.DeclaredInput;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A set with no error, ready to call. Immutable. */
public final class LoadedSet {
  private final String name;
  private final MergedSet text;
  private final DraftSet draft;
  private final CompiledRuleCache cache;
  private final Map<String, CallableRule> rules = new LinkedHashMap<>();
  private volatile @Nullable List<ExampleRun> examples;

  LoadedSet(String name, MergedSet text, DraftSet draft, CompiledRuleCache cache) {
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

  /** The names of the sets that it extends, in the order that they apply. */
  public List<String> parents() {
    return draft.parents();
  }

  /** Its parents stacked, without its own changes. Nothing where only those make them load. */
  public Optional<LoadedSet> bareStack() {
    List<SetLayer> layers = draft.layers();
    MergedSet below = layers.get(layers.size() - 1).parent();
    Problems found = new Problems();
    Map<String, RuleDefinition> checked =
        DeepStack.call(() -> SetChecker.check(below, draft.rules(), found));
    return found.hasErrors()
        ? Optional.empty()
        : Optional.of(
            new DraftSet(
                    below,
                    layers.subList(0, layers.size() - 1),
                    List.of(),
                    checked,
                    List.of(),
                    Map.of(),
                    null)
                .finish(String.join(" + ", parents()), cache));
  }

  public Map<String, CallableRule> rules() {
    return Collections.unmodifiableMap(rules);
  }

  /** A rule, or RULE.RESULT. Throws a Refusal where there is none. */
  public CallableRule rule(String wanted) {
    CallableRule rule = rules.get(wanted);
    rule = rule != null ? rule : rules.get(NameMatching.composed(wanted));
    int dot = wanted.indexOf('.');
    if (rule == null && dot > 0 && dot < wanted.length() - 1) {
      return rule(wanted.substring(0, dot)).result(wanted.substring(dot + 1));
    }
    if (rule == null) {
      throw Refusal.ofCall(
          name + " has no rule '" + wanted + "'",
          NameMatching.suggest(wanted, rules.keySet(), "rules"));
    }
    return rule;
  }

  /** What a rule and this set say of an input, without the choice's value in its title. */
  public InputText described(RuleDefinition rule, DeclaredInput input) {
    if (input.first().per() == null) {
      return rule.inputs().get(input.position());
    }
    InputText own = Objects.requireNonNull(rule.text().inputs().get(input.name()));
    return own.over(text.inputs().getOrDefault(input.name(), own));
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
   * This set under the same name and title, with some params changed. Throws a Refusal as an
   * override would.
   *
   * @param origin what results and messages call the overlay
   * @param params set-wide params with their values, and rules with their own
   */
  public LoadedSet withParams(String origin, List<Entry> params) {
    if (params.isEmpty()) {
      return this;
    }
    Problems problems = new Problems();
    SetReader reader = new SetReader(origin, problems);
    reader.readParams(params);
    SetText overlay = reader.text().describedAs(text.title(), text.description());
    return DeepStack.call(() -> draft.overlaid(overlay, problems)).finish(name, cache);
  }

  /** One rule and those that it may call, on which {@link #withParams} is much faster. */
  public LoadedSet around(String rule) {
    MergedSet part = text.around(rule);
    Map<String, RuleDefinition> kept = new LinkedHashMap<>(draft.rules());
    kept.keySet().retainAll(part.rules().keySet());
    return new DraftSet(part, draft.layers(), draft.parents(), kept, List.of(), Map.of(), null)
        .finish(name, cache);
  }

  /** A hash of the meaning of all its rules. */
  public String fingerprint() {
    return fingerprint(draft.rules().values());
  }

  static String fingerprint(Collection<RuleDefinition> rules) {
    return Sha256.hex(
        rules.stream()
            .map(rule -> rule.whole().fingerprint())
            .sorted()
            .collect(Collectors.joining()));
  }
}
