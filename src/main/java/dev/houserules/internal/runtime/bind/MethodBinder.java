package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CallSampler;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks one method of an interface against its rule, and gathers what its code will call. */
final class MethodBinder {
  /** A method handle takes 255 slots, and a long takes two. */
  private static final int MOST_ARGUMENTS = 120;

  private final Method method;
  private final BindingHost host;
  private final Problems problems;

  MethodBinder(Method method, BindingHost host, Problems problems) {
    this.method = method;
    this.host = host;
    this.problems = problems;
  }

  /** The method's type, with every class as Object so that the handle is tied to no loader. */
  static MethodType typeOf(Method method) {
    return MethodType.methodType(method.getReturnType(), method.getParameterTypes()).erase();
  }

  /** Nothing where the method does not fit its rule, as reported. */
  Optional<MethodBody> bind(
      String set, Map<String, CallableRule> rules, EngineChoice mode, @Nullable CallSampler tap) {
    String name = host.givenName(method).orElse(method.getName());
    CallableRule rule = JavaNames.match(name, rules.keySet()).map(rules::get).orElse(null);
    if (rule == null) {
      String wanted = JavaNames.snakeCase(name);
      error(
          set + " has no rule '" + wanted + "'",
          NameMatching.suggest(wanted, rules.keySet(), "rules"));
      return Optional.empty();
    }
    int errorsBefore = problems.errorsReported();
    CheckedRule checked = rule.checked();
    InputMatcher sources = new InputMatcher(method, checked, host, this::error);
    Map<Integer, InputSource> fetched = new TreeMap<>(sources.found());
    fetched
        .entrySet()
        .removeIf(each -> each.getValue().accessor() != null && !checked.reads(each.getKey()));
    fetched.forEach(
        (input, source) -> JavaTypes.check(source, checked.inputs().get(input), this::error));
    JavaTypes.checkResult(method.getReturnType(), checked.name(), checked.type(), this::error);
    if (Math.max(fetched.size(), method.getParameterCount()) > MOST_ARGUMENTS) {
      error("it passes more than " + MOST_ARGUMENTS + " inputs", "call the rule with evaluate");
    }
    if (problems.errorsReported() > errorsBefore) {
      return Optional.empty();
    }
    int dice = checked.rollsDice() ? sources.dice() : -1;
    List<InputSource> passed = List.copyOf(fetched.values());
    List<String> names = fetched.keySet().stream().map(checked.inputNames()::get).toList();
    MethodType type =
        MethodType.methodType(typeOf(method).returnType(), long.class)
            .appendParameterTypes(
                passed.stream()
                    .<Class<?>>map(source -> BindingHandles.erased(source.type()))
                    .toList());
    JavaCarrier result = JavaTypes.resultCarrier(method.getReturnType());
    MethodHandle slow =
        new MvelHandover(rule, names, result, mode, host)
            .handle(type.changeReturnType(result.type()));
    return Optional.of(
        new BoundMethod(
            method,
            passed,
            dice,
            nulls(checked, fetched, dice),
            tap == null
                ? null
                : new BoundCallSampling(tap, rule, sources.found()).handle(typeOf(method)),
            mode == EngineChoice.MVEL
                ? null
                : kernel(rule, fetched, result).map(fast -> as(type, fast)).orElse(null),
            as(type, slow)));
  }

  /** Takes the seed and the fetched inputs. */
  private static Optional<MethodHandle> kernel(
      CallableRule rule, Map<Integer, InputSource> fetched, JavaCarrier result) {
    List<RuleInput> inputs = rule.checked().inputs();
    List<JavaCarrier> carriers =
        new ArrayList<>(Collections.nCopies(inputs.size(), JavaCarrier.ABSENT));
    List<@Nullable MethodHandle> conversions = new ArrayList<>();
    fetched.forEach(
        (input, source) -> {
          carriers.set(input, JavaTypes.carrier(source));
          conversions.add(BindingHandles.conversion(source, inputs.get(input).type()));
        });
    return rule.compiled()
        .kernel(new CallShape(carriers, result))
        .map(
            fast ->
                MethodHandles.filterArguments(fast, 1, conversions.toArray(new MethodHandle[0])));
  }

  private static MethodHandle as(MethodType type, MethodHandle call) {
    boolean isNum = call.type().returnType() == JavaCarrier.NUM.type();
    return (isNum ? MethodHandles.filterReturnValue(call, BindingHandles.TO_BIG_INTEGER) : call)
        .asType(type);
  }

  /** What to throw where the generator, or an object that supplies inputs, is null. */
  private Map<Integer, Supplier<RuntimeException>> nulls(
      CheckedRule rule, Map<Integer, InputSource> fetched, int dice) {
    Map<Integer, List<String>> supplied = new TreeMap<>();
    fetched.forEach(
        (input, source) -> {
          if (source.accessor() != null) {
            supplied
                .computeIfAbsent(source.parameter(), key -> new ArrayList<>())
                .add(rule.inputs().get(input).name());
          }
        });
    Map<Integer, Supplier<RuntimeException>> nulls = new TreeMap<>();
    String start = "rule '" + rule.name() + "' ";
    supplied.forEach(
        (parameter, names) ->
            nulls.put(
                parameter,
                whenNull(parameter, start + "reads " + NameMatching.list(names) + " from it")));
    if (dice >= 0) {
      nulls.put(dice, whenNull(dice, start + "rolls dice"));
    }
    return nulls;
  }

  private Supplier<RuntimeException> whenNull(int position, String need) {
    Parameter parameter = method.getParameters()[position];
    String type = parameter.getType().getSimpleName();
    String message =
        "the "
            + type
            + " passed to "
            + name()
            + " as argument "
            + (position + 1)
            + " is null, and "
            + need;
    BindingHost thrower = host;
    return () -> thrower.exception(Refusal.ofCall(message, "pass the " + type + " itself"));
  }

  private String name() {
    return method.getDeclaringClass().getSimpleName() + "." + method.getName();
  }

  private void error(String message, String fix) {
    problems.error(null, "cannot bind " + name() + ": " + message, fix);
  }
}
