package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CallableRule;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Answers a bound method's refused calls from another set. The method is matched to that set's rule
 * afresh, since it may read inputs from the host's objects that the first rule does not.
 */
final class BoundFallback {
  private static final MethodHandle ANSWER =
      BindingHandles.virtual(
          BoundFallback.class,
          "answer",
          Object.class,
          RuntimeException.class,
          long.class,
          Object[].class);

  /** Lets a Refusal through as it is, so that another set can be tried. */
  record Refusing(BindingHost host) implements BindingHost {
    @Override
    public Optional<String> givenName(AnnotatedElement element) {
      return host.givenName(element);
    }

    @Override
    public Optional<GivenKeys> givenKeys(AnnotatedElement element) {
      return host.givenKeys(element);
    }

    @Override
    public void warn(String message) {
      host.warn("in the fallback, " + message);
    }

    @Override
    public RuntimeException exception(Refusal refusal) {
      return refusal;
    }
  }

  private final Method method;
  private final String rule;
  private final List<PassedInput> first;
  private final boolean hasSeed;
  private final SpareRules spares;
  private final BindingHost host;
  private final Map<CallableRule, BoundMethod> matched = new ConcurrentHashMap<>();

  /**
   * @param first what the method passes to the rule that it is bound to
   * @param hasSeed whether that rule takes a seed from the host's generator
   */
  BoundFallback(
      Method method,
      String rule,
      List<PassedInput> first,
      boolean hasSeed,
      SpareRules spares,
      BindingHost host) {
    this.method = method;
    this.rule = rule;
    this.first = first;
    this.hasSeed = hasSeed;
    this.spares = spares;
    this.host = host;
  }

  /** Takes what the first rule threw, the seed, and the method's parameters. */
  MethodHandle handle() {
    MethodType type = MethodBinder.typeOf(method);
    return ANSWER
        .bindTo(this)
        .asCollector(Object[].class, type.parameterCount())
        .asType(type.insertParameterTypes(0, RuntimeException.class, long.class));
  }

  Object answer(RuntimeException thrown, long seed, @Nullable Object[] arguments) {
    if (!(thrown instanceof Refusal why)) {
      throw thrown;
    }
    List<Long> drawn = new ArrayList<>(hasSeed ? List.of(seed) : List.of());
    try {
      return spares.rebound(why, rule, (set, rules) -> call(match(set, rules), drawn, arguments));
    } catch (Refusal refusal) {
      throw host.exception(refusal);
    }
  }

  private BoundMethod match(String set, Map<String, CallableRule> rules) {
    CallableRule spare = rules.get(rule);
    if (spare == null) {
      throw Refusal.ofCall("it has no rule '" + rule + "'", "add one");
    }
    return matched.computeIfAbsent(
        spare,
        key ->
            new MethodBinder(method, new Refusing(host), new Problems()).spare(set, rules, first));
  }

  private static Object call(BoundMethod spare, List<Long> drawn, @Nullable Object[] arguments) {
    spare
        .nulls()
        .forEach(
            (position, refusal) -> {
              if (arguments[position] == null) {
                throw refusal.get();
              }
            });
    if (spare.dice() >= 0 && drawn.isEmpty()) {
      drawn.add(((RandomGenerator) Objects.requireNonNull(arguments[spare.dice()])).nextLong());
    }
    try {
      List<@Nullable Object> values = new ArrayList<>();
      values.add(drawn.isEmpty() ? 0L : drawn.get(0));
      for (PassedInput each : spare.sources()) {
        values.add(each.fetch(arguments));
      }
      return spare.slow().invokeWithArguments(values);
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable fromAnAccessor) {
      throw new UndeclaredThrowableException(fromAnAccessor);
    }
  }
}
