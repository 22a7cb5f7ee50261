package dev.houserules.internal.runtime.call;

import dev.houserules.internal.backend.jvm.linked.GeneratedRule;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.input.InputsByChoice;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.LocatedFault;
import dev.houserules.internal.tree.RuleResults;
import dev.houserules.internal.tree.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A rule of one set, ready to call. Its methods throw a Refusal that names files and lines. */
public final class CallableRule {
  private final RuleDefinition definition;
  private final Map<String, RuleDefinition> set;
  private final CheckedRule rule;
  private final CompiledRule compiled;
  private final CallErrors errors;
  private final NamedInputs named;
  private final CompiledRuleCache cache;
  private CallableRule owner = this;
  private final Map<String, CallableRule> results = new ConcurrentHashMap<>();
  private final LongAdder fallbacks = new LongAdder();

  /** The set's other rules are there to place a failure in one that this rule calls. */
  public CallableRule(
      RuleDefinition definition, Map<String, RuleDefinition> set, CompiledRuleCache cache) {
    this.definition = definition;
    this.set = set;
    this.cache = cache;
    rule = definition.checked();
    compiled = cache.get(rule);
    cache.prepareStackFor(definition.whole());
    errors = new CallErrors(definition, set);
    named = new NamedInputs(rule.inputs());
  }

  /** Reads the given inputs, checks their ranges and fills in the defaults. */
  public Value[] inputs(Map<String, ? extends @Nullable Object> given) {
    Value[] values = named.read(given);
    return values != null ? values : respelt(given);
  }

  /** Tries again with the names spelt as the rule does, or says what is wrong. */
  private Value[] respelt(Map<String, ? extends @Nullable Object> given) {
    Map<String, @Nullable Object> spelt = spelt(given);
    Value[] values = named.read(spelt);
    if (values == null) {
      throw errors.ofInputs(spelt);
    }
    return values;
  }

  /** With the names' accents composed, and each input by choice as NAME.VALUE. */
  public Map<String, @Nullable Object> spelt(Map<String, ? extends @Nullable Object> given) {
    Map<String, @Nullable Object> spelt = new LinkedHashMap<>();
    given.forEach(
        (typed, whole) -> {
          try {
            InputsByChoice.spread(
                rule.inputs(),
                typed,
                whole,
                (name, value) -> {
                  if (spelt.containsKey(name)) {
                    throw new Fault("'" + name + "' is given twice", "keep one of the two");
                  }
                  spelt.put(name, value);
                });
          } catch (Fault fault) {
            throw Refusal.ofCall(
                "input '" + typed + "' of rule '" + rule.name() + "': " + fault.reason(),
                fault.fix());
          }
        });
    return spelt;
  }

  /** As {@link #value}, for a rule that gives one. */
  public Num call(Value[] inputs, long seed, EngineChoice mode) {
    requireOneResult();
    return (Num) value(inputs, seed, mode);
  }

  public void requireOneResult() {
    if (rule.type().is(Type.Kind.GROUP)) {
      List<String> names = rule.type().memberNames();
      throw Refusal.ofCall(
          "rule '" + rule.name() + "' has several results: " + NameMatching.list(names),
          "name one, as in " + rule.name() + "." + names.get(0));
    }
  }

  /** RESULT or RESULT.VALUE, as a rule of its own. Throws a Refusal where there is none. */
  public CallableRule result(String name) {
    CallableRule known = results.get(name);
    if (known != null) {
      return known;
    }
    RuleResults all = definition.results();
    RuleDefinition one =
        definition
            .result(NameMatching.composed(name))
            .orElseThrow(
                () ->
                    Refusal.ofCall(
                        "rule '" + rule.name() + "' has no result '" + name + "'",
                        all == null
                            ? "it gives one value: name the rule alone"
                            : NameMatching.suggest(
                                name,
                                name.contains(".")
                                    ? all.names()
                                    : definition.text().results().stream()
                                        .map(RulePart::name)
                                        .toList(),
                                "results")));
    return results.computeIfAbsent(
        one.name().substring(rule.name().length() + 1), key -> part(one));
  }

  private CallableRule part(RuleDefinition part) {
    CallableRule rule = new CallableRule(part, set, cache);
    rule.owner = owner;
    return rule;
  }

  /** The rule that this is a result of, or else this. */
  public CallableRule owner() {
    return owner;
  }

  /** The rule that gives its formula and all its results together. */
  public CallableRule whole() {
    return definition.whole().equals(rule) ? this : giving(".", definition.whole());
  }

  /** As {@link #whole}, but it may leave out the members that are not at these positions. */
  public CallableRule keeping(Set<Integer> members) {
    RuleResults all = definition.results();
    if (all == null) {
      return this;
    }
    CheckedRule kept = all.keeping(members);
    return giving("." + kept.fingerprint(), kept);
  }

  private CallableRule giving(String key, CheckedRule group) {
    return results.computeIfAbsent(
        key,
        absent ->
            part(
                new RuleDefinition(
                    definition.text(),
                    group,
                    definition.inputs(),
                    definition.typical(),
                    List.of(),
                    List.of(),
                    List.of(),
                    definition.ownParts(),
                    definition.results())));
  }

  /** The inputs must be in range. A rule with no dice ignores the seed. A group comes as a list. */
  public Value value(Value[] inputs, long seed, EngineChoice mode) {
    if (mode == EngineChoice.MVEL || (mode == EngineChoice.AUTOMATIC && compiled.isCold())) {
      return onMvel(inputs, seed);
    }
    GeneratedRule kernel = compiled.kernel();
    if (kernel != null) {
      try {
        return kernel.run(seed, inputs);
      } catch (RuntimeException handedOver) {
        return fallBack(inputs, seed);
      }
    }
    return fallBack(inputs, seed);
  }

  /** Takes a call that bytecode could not finish. One that MVEL refuses too is not counted. */
  public Value fallBack(Value[] inputs, long seed) {
    Value result = onMvel(inputs, seed);
    fallbacks.increment();
    return result;
  }

  private Value onMvel(Value[] inputs, long seed) {
    try {
      return compiled.runOnMvel(inputs, seed);
    } catch (LocatedFault failure) {
      throw errors.of(failure, inputs);
    }
  }

  /** Runs work that walks this rule's tree, on a stack deep enough, and places its failures. */
  public <T> T walking(Value[] inputs, Supplier<T> work) {
    try {
      return compiled.withStack(work);
    } catch (LocatedFault failure) {
      throw errors.of(failure, inputs);
    }
  }

  /** Runs work on a stack deep enough for another tree, such as that of a guarantee. */
  public <T> T withStackFor(CheckedRule tree, Supplier<T> work) {
    return cache.withStackFor(tree, work);
  }

  /** Runs another tree on MVEL. Throws a LocatedFault where it has no answer. */
  public Value replay(CheckedRule tree, Value[] inputs, long seed) {
    return cache.get(tree).runOnMvel(inputs, seed);
  }

  public RuleDefinition definition() {
    return definition;
  }

  /** A rule of the same set that this one calls. */
  public RuleDefinition sibling(String name) {
    String[] path = name.split("\\.", 2);
    RuleDefinition sibling = Objects.requireNonNull(set.get(path[0]));
    return path.length == 1 ? sibling : sibling.result(path[1]).orElseThrow();
  }

  public CheckedRule checked() {
    return rule;
  }

  public CompiledRule compiled() {
    return compiled;
  }

  public CallErrors errors() {
    return errors;
  }

  public long fallbacks() {
    return fallbacks.sum() + results.values().stream().mapToLong(CallableRule::fallbacks).sum();
  }
}
