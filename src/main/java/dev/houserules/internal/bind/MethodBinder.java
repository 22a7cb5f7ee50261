package dev.houserules.internal.bind;

import dev.houserules.internal.bytecode.Carrier;
import dev.houserules.internal.bytecode.Shape;
import dev.houserules.internal.diagnostic.Names;
import dev.houserules.internal.diagnostic.Problems;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.run.CallableRule;
import dev.houserules.internal.run.Mode;
import dev.houserules.internal.run.Tap;
import dev.houserules.internal.tree.CheckedRule;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Builds the handle that one method of an interface calls: fetch the inputs, run the rule's
 * bytecode, and on any exception from that, ask MVEL. The JIT flattens the whole chain.
 */
final class MethodBinder {
  /** A method handle takes 255 slots, and a long takes two. */
  private static final int MOST_ARGUMENTS = 120;

  private final Method method;
  private final Host host;
  private final Problems problems;

  MethodBinder(Method method, Host host, Problems problems) {
    this.method = method;
    this.host = host;
    this.problems = problems;
  }

  /** The method's type, with every class as Object so that the handle is tied to no loader. */
  static MethodType typeOf(Method method) {
    return MethodType.methodType(method.getReturnType(), method.getParameterTypes()).erase();
  }

  /** Nothing where the method does not fit its rule, as reported. */
  Optional<MethodHandle> bind(LoadedSet set, Mode mode, @Nullable Tap tap) {
    String name = host.givenName(method).orElse(method.getName());
    CallableRule rule = JavaNames.match(name, set.rules().keySet()).map(set::rule).orElse(null);
    if (rule == null) {
      String wanted = JavaNames.snakeCase(name);
      error(
          set.name() + " has no rule '" + wanted + "'",
          Names.suggest(wanted, set.rules().keySet(), "rules"));
      return Optional.empty();
    }
    int errorsBefore = problems.errorsReported();
    CheckedRule checked = rule.checked();
    Sources sources = new Sources(method, checked, host, this::error);
    Map<Integer, Source> fetched = new TreeMap<>(sources.found());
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
    MethodHandle call =
        fromParameters(call(rule, fetched, mode), List.copyOf(fetched.values()), dice);
    return Optional.of(tap == null ? call : new Sampling(tap, rule, sources.found()).before(call));
  }

  /** Takes the seed and the fetched inputs. */
  private MethodHandle call(CallableRule rule, Map<Integer, Source> fetched, Mode mode) {
    List<Carrier> carriers = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<MethodHandle> conversions = new ArrayList<>();
    Carrier result = JavaTypes.resultCarrier(method.getReturnType());
    MethodType type = MethodType.methodType(result.type(), long.class);
    for (int i = 0; i < rule.checked().inputs().size(); i++) {
      Source source = fetched.get(i);
      carriers.add(source == null ? Carrier.ABSENT : JavaTypes.carrier(source));
      if (source != null) {
        names.add(rule.checked().inputs().get(i).name());
        conversions.add(Handles.conversion(source, rule.checked().inputs().get(i).type()));
        type = type.appendParameterTypes(Handles.erased(source.type()));
      }
    }
    MethodHandle slow = new SlowCall(rule, names, result, mode, host).handle(type);
    Optional<MethodHandle> kernel =
        mode == Mode.MVEL ? Optional.empty() : rule.compiled().kernel(new Shape(carriers, result));
    MethodHandle call =
        kernel
            .map(
                fast ->
                    MethodHandles.filterArguments(
                        fast, 1, conversions.toArray(MethodHandle[]::new)))
            .map(
                fast ->
                    MethodHandles.catchException(
                        fast,
                        RuntimeException.class,
                        MethodHandles.dropArguments(slow, 0, RuntimeException.class)))
            .orElse(slow);
    return result == Carrier.NUM
        ? MethodHandles.filterReturnValue(call, Handles.TO_BIG_INTEGER)
        : call;
  }

  /** The seed and the accessors' values are fetched once, outside what may be run again on MVEL. */
  private MethodHandle fromParameters(MethodHandle call, List<Source> sources, int dice) {
    MethodType type = typeOf(method);
    MethodHandle handle = call;
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      MethodHandle accessor = sources.get(i).accessor();
      if (accessor != null) {
        handle =
            MethodHandles.filterArguments(handle, i + 1, accessor.asType(accessor.type().erase()));
      }
      order.add(sources.get(i).parameter());
    }
    if (dice < 0) {
      handle = MethodHandles.insertArguments(handle, 0, 0L);
    } else {
      handle =
          MethodHandles.filterArguments(
              handle, 0, Handles.NEXT_LONG.asType(Handles.NEXT_LONG.type().erase()));
      order.add(0, dice);
    }
    handle = handle.asType(handle.type().changeReturnType(type.returnType()));
    return MethodHandles.permuteArguments(
        handle, type, order.stream().mapToInt(Integer::intValue).toArray());
  }

  private void error(String message, String fix) {
    String owner = method.getDeclaringClass().getSimpleName();
    problems.error(null, "cannot bind " + owner + "." + method.getName() + ": " + message, fix);
  }
}
