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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks one method of an interface against its rule, and gathers what its code will call. */
final class MethodBinder {
  /** A method handle takes 255 slots, and a long takes two. */
  static final int MOST_ARGUMENTS = 120;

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
  Optional<BoundMethod> bind(
      String set,
      Map<String, CallableRule> rules,
      EngineChoice mode,
      @Nullable CallSampler tap,
      @Nullable SpareRules spares) {
    return bind(set, rules, mode, tap, spares, List.of());
  }

  /**
   * The method on a fallback's rule, which need not have every input that the first rule was
   * passed. Throws a Refusal where it does not fit.
   */
  BoundMethod spare(String set, Map<String, CallableRule> rules, List<PassedInput> first) {
    return bind(set, rules, EngineChoice.MVEL, null, null, first)
        .orElseThrow(() -> new Refusal(Refusal.Blame.CALL, problems.sorted()));
  }

  private Optional<BoundMethod> bind(
      String set,
      Map<String, CallableRule> rules,
      EngineChoice mode,
      @Nullable CallSampler tap,
      @Nullable SpareRules spares,
      List<PassedInput> first) {
    CallableRule named = named(set, rules);
    if (named == null) {
      return Optional.empty();
    }
    int errorsBefore = problems.errorsReported();
    BoundResult result = new ResultMatcher(named, host, this::error).match(method);
    CheckedRule checked = result.rule().checked();
    InputMatcher sources =
        new InputMatcher(
            method, checked, first.stream().map(PassedInput::name).toList(), host, this::error);
    List<PassedInput> sampled = new ArrayList<>();
    List<PassedInput> passed = new ArrayList<>();
    sources
        .found()
        .forEach(
            (input, source) -> {
              boolean isPassed = source.accessor() == null || sources.isRead(input);
              PassedInput each =
                  checked(
                      checked,
                      input,
                      sources.positions(input),
                      source,
                      isPassed ? this::error : (message, fix) -> {});
              sampled.add(each);
              if (isPassed) {
                passed.add(each);
              }
            });
    if (Math.max(passed.size(), method.getParameterCount()) > MOST_ARGUMENTS) {
      error("it passes more than " + MOST_ARGUMENTS + " inputs", "call the rule with evaluate");
    }
    if (problems.errorsReported() > errorsBefore) {
      return Optional.empty();
    }
    sources.warnings().forEach(warning -> host.warn(name() + ": " + warning));
    int dice = checked.rollsDice() ? sources.dice() : -1;
    MethodType type =
        MethodType.methodType(typeOf(method).returnType(), long.class)
            .appendParameterTypes(passed.stream().<Class<?>>map(PassedInput::type).toList());
    MethodHandle slow =
        new MvelHandover(
                passed, result, mode, spares == null ? host : new BoundFallback.Refusing(host))
            .handle(type.changeReturnType(result.carrier().type()));
    return Optional.of(
        new BoundMethod(
            method,
            passed,
            dice,
            nulls(checked, passed, dice),
            tap == null
                ? null
                : new BoundCallSampling(tap, named.owner(), sampled).handle(typeOf(method)),
            mode == EngineChoice.MVEL
                ? null
                : kernel(passed, result).map(fast -> as(type, fast)).orElse(null),
            as(type, slow),
            spares == null
                ? null
                : new BoundFallback(
                        method, named.owner().checked().name(), passed, dice >= 0, spares, host)
                    .handle()));
  }

  /** A line for the rule, and one for where each input comes from. The method must bind. */
  String describe(String set, Map<String, CallableRule> rules) {
    CallableRule named = Objects.requireNonNull(named(set, rules));
    CheckedRule rule = new ResultMatcher(named, host, this::error).match(method).rule().checked();
    Map<String, String> origins =
        new InputMatcher(method, rule, List.of(), host, this::error).origins();
    int width = origins.keySet().stream().mapToInt(String::length).max().orElse(0);
    StringBuilder text = new StringBuilder(name() + " calls " + named.checked().name() + "\n");
    origins.forEach(
        (input, origin) -> text.append(("  %-" + width + "s  %s\n").formatted(input, origin)));
    return text.toString();
  }

  /** The method's RULE or RULE.RESULT. Null where there is none, as reported. */
  private @Nullable CallableRule named(String set, Map<String, CallableRule> rules) {
    String[] path = host.givenName(method).orElse(method.getName()).split("\\.", 2);
    CallableRule rule = JavaNames.match(path[0], rules.keySet()).map(rules::get).orElse(null);
    if (rule == null) {
      String wanted = JavaNames.snakeCase(path[0]);
      error(
          set + " has no rule '" + wanted + "'",
          NameMatching.suggest(wanted, rules.keySet(), "rules"));
      return null;
    }
    try {
      return path.length == 1 ? rule : rule.result(path[1]);
    } catch (Refusal none) {
      none.problems().forEach(problem -> error(problem.message(), problem.fix()));
      return null;
    }
  }

  private PassedInput checked(
      CheckedRule rule,
      String name,
      List<Integer> positions,
      InputSource source,
      BiConsumer<String, String> errors) {
    List<RuleInput> inputs = positions.stream().map(rule.inputs()::get).toList();
    ChoiceArgument byChoice = null;
    if (inputs.get(0).name().equals(name)) {
      JavaTypes.check(source, inputs.get(0), errors);
    } else {
      byChoice = ChoiceArgument.of(source, inputs, name(), host, errors);
    }
    return new PassedInput(positions.get(0), inputs.get(0), source, byChoice);
  }

  /** Takes the seed and the fetched inputs. */
  private static Optional<MethodHandle> kernel(List<PassedInput> passed, BoundResult result) {
    List<JavaCarrier> carriers =
        new ArrayList<>(
            Collections.nCopies(result.rule().checked().inputs().size(), JavaCarrier.ABSENT));
    Map<Integer, Integer> items = new HashMap<>();
    List<@Nullable MethodHandle> conversions = new ArrayList<>();
    for (PassedInput each : passed) {
      ChoiceArgument byChoice = each.byChoice();
      if (byChoice == null) {
        carriers.set(each.position(), JavaTypes.carrier(each.source()));
        conversions.add(BindingHandles.conversion(each.source(), each.input().type()));
      } else {
        for (int i = 0; i < byChoice.width(); i++) {
          carriers.set(each.position() + i, byChoice.carrier());
          items.put(each.position() + i, i);
        }
        conversions.add(null);
      }
    }
    MethodHandle maker = result.maker();
    return result
        .rule()
        .compiled()
        .kernel(new CallShape(carriers, items, result.carrier(), result.parts()))
        .map(
            fast ->
                maker == null
                    ? fast
                    : MethodHandles.insertArguments(fast, 1 + passed.size(), maker))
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
      CheckedRule rule, List<PassedInput> passed, int dice) {
    Map<Integer, List<String>> supplied = new TreeMap<>();
    for (PassedInput each : passed) {
      if (each.source().accessor() != null) {
        supplied
            .computeIfAbsent(each.source().parameter(), key -> new ArrayList<>())
            .add(each.name());
      }
    }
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
    return JavaNames.of(method);
  }

  private void error(String message, String fix) {
    problems.error(null, "cannot bind " + name() + ": " + message, fix);
  }
}
