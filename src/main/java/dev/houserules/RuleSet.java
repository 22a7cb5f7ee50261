package dev.houserules;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.houserules.internal.analysis.compare.SetPair;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.bind.HostInterface;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.runtime.call.CallSampler;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.sets.live.GivenParams;
import dev.houserules.internal.sets.load.LoadedSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A set of rules, with all that it inherits. Immutable and thread-safe.
 *
 * <pre>{@code
 * interface Costs {
 *   int levelUpCost(int level);
 * }
 *
 * int quick = set.bind(Costs.class).levelUpCost(12);
 * long same = set.evaluate("level_up_cost", Map.of("level", 12)).asLong();
 * }</pre>
 */
public final class RuleSet {
  private static final int MOST_BINDINGS = 1_000;

  private record Binding(Class<?> type, EngineChoice mode) {}

  private final LoadedSet set;
  private final EngineChoice mode;
  private final Cache<Binding, Object> bindings;
  private final @Nullable CallSampler tap;
  private final Fallback fallback;
  private final PublicBindingHost host;
  private final Consumer<Class<?>> onBind;

  RuleSet(LoadedSet set) {
    this(set, null, Fallback.NONE, new PublicBindingHost(), type -> {});
  }

  /** The consumer hears of each interface that the host binds. */
  RuleSet(
      LoadedSet set,
      @Nullable CallSampler tap,
      Fallback fallback,
      PublicBindingHost host,
      Consumer<Class<?>> onBind) {
    this.set = set;
    this.tap = tap;
    this.fallback = fallback;
    this.host = host;
    this.onBind = onBind;
    mode = EngineChoice.AUTOMATIC;
    bindings = Caffeine.newBuilder().maximumSize(MOST_BINDINGS).executor(Runnable::run).build();
  }

  private RuleSet(RuleSet other, EngineChoice mode) {
    this.mode = mode;
    set = other.set;
    tap = other.tap;
    fallback = other.fallback;
    host = other.host;
    onBind = other.onBind;
    bindings = other.bindings;
  }

  /** Its path under the rules folder, with {@code @N} for a release. */
  public String name() {
    return set.name();
  }

  /** The names of its rules, inherited ones included. */
  public List<String> ruleNames() {
    return List.copyOf(set.rules().keySet());
  }

  /** A hash of the meaning of all its rules, the same on every machine. */
  public String fingerprint() {
    return set.fingerprint();
  }

  /** What looks wrong in its files but does not stop it. */
  public List<Diagnostic> warnings() {
    return Diagnostic.of(set.warnings());
  }

  /**
   * Calls a rule that rolls no dice.
   *
   * @param inputs by name: a Number, Boolean, String, enum, List or array. Those left out take
   *     their defaults. A double is read to 15 significant digits, and a float as the shortest
   *     decimal that gives it.
   * @throws RuleException if the inputs are wrong, or the rule has no answer for them
   */
  public Result evaluate(String rule, Map<String, ?> inputs) {
    return call(rule, inputs, null);
  }

  /**
   * Calls any rule. One that rolls dice takes a single {@code nextLong()} from the generator, and
   * any other takes nothing.
   *
   * @throws RuleException if the inputs are wrong, or the rule has no answer for them
   */
  public Result evaluate(String rule, Map<String, ?> inputs, RandomGenerator dice) {
    return call(rule, inputs, Objects.requireNonNull(dice, "dice"));
  }

  /**
   * Calls any rule. The same seed gives the same result, here and with {@code houserules eval
   * --seed}. A rule with no dice ignores it.
   *
   * @throws RuleException if the inputs are wrong, or the rule has no answer for them
   */
  public Result evaluate(String rule, Map<String, ?> inputs, long seed) {
    return call(rule, inputs, () -> seed);
  }

  /**
   * Calls a rule that rolls no dice, and keeps its workings.
   *
   * @throws RuleException as {@link #evaluate(String, Map)} does
   */
  public Explanation explain(String rule, Map<String, ?> inputs) {
    if (describe(rule).rollsDice()) {
      throw new RuleException(needsDice(rule, "a seed"));
    }
    return explain(rule, inputs, 0);
  }

  /**
   * Calls any rule with that seed, and keeps its workings.
   *
   * @throws RuleException as {@link #evaluate(String, Map, long)} does
   */
  public Explanation explain(String rule, Map<String, ?> inputs, long seed) {
    return new Explanation(
        RuleException.guard(() -> fallback.call(set, rule, inputs, seed, mode, false)));
  }

  /**
   * A rule's titles, inputs, params, results and origin.
   *
   * @throws RuleException if there is no such rule
   */
  public RuleDescription describe(String rule) {
    return new RuleDescription(RuleException.guard(() -> set.rule(rule)));
  }

  /**
   * A new set of the same name, with some params changed, as a config's {@code params} would. This
   * one stays as it is. Making one takes as long as loading a set, so keep it.
   *
   * <pre>{@code
   * RuleSet weekend = set.withParams(Map.of("level_up_cost.rate", 0.5));
   * }</pre>
   *
   * @param params by {@code RULE.NAME}, or by {@code NAME} for a set-wide one: a Number, a Boolean
   *     or a String
   * @throws RuleException if a name or a value is wrong
   */
  public RuleSet withParams(Map<String, ?> params) {
    RuleSet changed =
        new RuleSet(
            RuleException.guard(() -> GivenParams.over(set, "withParams", params)),
            tap,
            fallback,
            host,
            onBind);
    return new RuleSet(changed, mode);
  }

  /**
   * Works out every result that a call can give, with its chance.
   *
   * @throws RuleException if the inputs are wrong, some draw leads to an error, or there are more
   *     than a million states
   */
  public Odds odds(String rule, Map<String, ?> inputs) {
    return RuleException.guard(
        () -> {
          CallableRule callable = set.rule(rule);
          return new Odds(set, callable, callable.inputs(inputs));
        });
  }

  /**
   * Compares every rule of this set, A, with B's, on each input's typical values and on every core.
   */
  public Comparison compare(RuleSet b) {
    return RuleException.guard(() -> new Comparison(new SetPair(set, b.set)));
  }

  /**
   * Compares one rule of this set, A, with B's, on every combination of the values.
   *
   * @param rule {@code RULE} for its formula, or {@code RULE.RESULT} for one result
   * @param values for some inputs, what {@link #evaluate} takes, or ranges such as {@code
   *     "0..600:50"}. Another input takes its default, or else its typical values. With none given,
   *     all take their typical values.
   * @throws RuleException if either set lacks the rule, if it stands for several results, or if a
   *     name or a value is wrong
   */
  public Difference compare(RuleSet b, String rule, Map<String, ? extends List<?>> values) {
    return RuleException.guard(
        () -> Comparison.run(List.of(new SetPair(set, b.set).rule(rule)), values).get(0));
  }

  /** The same set, held to one engine. */
  public RuleSet on(Engine engine) {
    return new RuleSet(this, engine == Engine.MVEL ? EngineChoice.MVEL : EngineChoice.BYTECODE);
  }

  /**
   * Implements an interface with this set's rules: the fast way to call them. Names map from
   * camelCase to snake_case, so compile with {@code -parameters}, or use {@link Rule} and {@link
   * Input}. Binding an interface again gives the same object.
   *
   * @throws RuleException with every name, input and type that does not fit
   */
  public <T> T bind(Class<T> type) {
    return RuleException.guard(() -> implementation(type));
  }

  /**
   * Binds an interface, and tells where each input of each method comes from: a parameter, an
   * accessor, a key or its default. The text is for people, and its layout may change.
   *
   * <pre>{@code
   * System.out.print(set.describeBinding(Costs.class));
   * }</pre>
   *
   * @throws RuleException as {@link #bind} does
   */
  public String describeBinding(Class<?> type) {
    bind(type);
    return new HostInterface<>(type, new PublicBindingHost()).describe(set.name(), set.rules());
  }

  /**
   * How many calls the bytecode engine has handed to MVEL because their numbers, or the rule, were
   * too large for it. They were answered exactly, but slowly.
   */
  public long fallbacks() {
    return set.rules().values().stream().mapToLong(CallableRule::fallbacks).sum();
  }

  @Override
  public String toString() {
    return name();
  }

  LoadedSet loaded() {
    return set;
  }

  /** As {@link #bind}, but throws a Refusal. */
  <T> T implementation(Class<T> type) {
    EngineChoice engine = mode == EngineChoice.MVEL ? mode : EngineChoice.BYTECODE;
    return type.cast(bindings.get(new Binding(type, engine), key -> implement(type, engine)));
  }

  private <T> T implement(Class<T> type, EngineChoice engine) {
    HostInterface<T> contract = new HostInterface<>(type, host);
    T bound =
        contract.implement(
            set.name(), set.rules(), engine, tap, fallback.sets().isEmpty() ? null : fallback);
    onBind.accept(type);
    return bound;
  }

  private Result call(String name, Map<String, ?> given, @Nullable RandomGenerator dice) {
    long seed = 0;
    boolean drawn = false;
    try {
      CallableRule rule = set.rule(name);
      Value[] inputs = rule.inputs(given);
      if (tap != null && tap.isDue()) {
        tap.record(rule, given);
      }
      if (rule.definition().whole().rollsDice()) {
        if (dice == null) {
          throw needsDice(name, "a RandomGenerator");
        }
        seed = dice.nextLong();
        drawn = true;
      }
      return new Result(
          set, fallback, new CallAnswer(rule, inputs, rule.value(inputs, seed, mode), seed, mode));
    } catch (Refusal refusal) {
      return refused(refusal, name, given, drawn ? always(seed) : dice);
    }
  }

  private Result refused(
      Refusal why, String name, Map<String, ?> given, @Nullable RandomGenerator dice) {
    return new Result(
        RuleException.guard(() -> fallback.answer(why, set, name, given, dice, mode)));
  }

  private static RandomGenerator always(long seed) {
    return () -> seed;
  }

  private static Refusal needsDice(String rule, String what) {
    return Refusal.ofCall(
        "rule '" + rule + "' rolls dice", "pass " + what + " as the third argument");
  }
}
