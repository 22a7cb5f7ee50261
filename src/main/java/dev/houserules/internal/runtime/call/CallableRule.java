package dev.houserules.internal.runtime.call;

import dev.houserules.internal.backend.jvm.linked.GeneratedRule;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.LocatedFault;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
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
  private final LongAdder fallbacks = new LongAdder();

  /** The set's other rules are there to place a failure in one that this rule calls. */
  public CallableRule(
      RuleDefinition definition, Map<String, RuleDefinition> set, CompiledRuleCache cache) {
    this.definition = definition;
    this.set = set;
    rule = definition.checked();
    compiled = cache.get(rule);
    errors = new CallErrors(definition, set);
    named = new NamedInputs(rule.inputs());
  }

  /** Reads the given inputs, checks their ranges and fills in the defaults. */
  public Value[] inputs(Map<String, ? extends @Nullable Object> given) {
    Value[] values = named.read(given);
    return values != null ? values : respelt(given);
  }

  /** Tries again with the names' accents composed, or says what is wrong. */
  private Value[] respelt(Map<String, ? extends @Nullable Object> given) {
    Map<String, @Nullable Object> composed = new LinkedHashMap<>();
    given.forEach((name, value) -> composed.put(NameMatching.composed(name), value));
    if (composed.size() == given.size() && !composed.keySet().equals(given.keySet())) {
      return inputs(composed);
    }
    throw errors.ofInputs(given);
  }

  /** The inputs must be in range. A rule with no dice ignores the seed. */
  public Num call(Value[] inputs, long seed, EngineChoice mode) {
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
  public Num fallBack(Value[] inputs, long seed) {
    Num result = onMvel(inputs, seed);
    fallbacks.increment();
    return result;
  }

  private Num onMvel(Value[] inputs, long seed) {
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

  public RuleDefinition definition() {
    return definition;
  }

  /** A rule of the same set that this one calls. */
  public RuleDefinition sibling(String name) {
    return Objects.requireNonNull(set.get(name));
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
    return fallbacks.sum();
  }
}
