package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.runtime.call.CallSampler;
import dev.houserules.internal.runtime.call.CallableRule;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hands a tap the inputs of a bound method's sampled calls. It fetches those that the rule never
 * reads too, since the set that they will be compared on may read them.
 */
record BoundCallSampling(CallSampler tap, CallableRule rule, List<PassedInput> sources) {
  private static final MethodHandle IS_DUE =
      BindingHandles.virtual(CallSampler.class, "isDue", boolean.class);
  private static final MethodHandle SAMPLE =
      BindingHandles.virtual(BoundCallSampling.class, "sample", void.class, Object[].class);

  /** A handle that takes the parameters of a method of this type, and samples them when due. */
  MethodHandle handle(MethodType method) {
    MethodType type = method.changeReturnType(void.class);
    MethodHandle sample =
        SAMPLE.bindTo(this).asCollector(Object[].class, type.parameterCount()).asType(type);
    return MethodHandles.guardWithTest(IS_DUE.bindTo(tap), sample, MethodHandles.empty(type));
  }

  void sample(@Nullable Object[] arguments) {
    Map<String, @Nullable Object> inputs = new HashMap<>();
    for (PassedInput each : sources) {
      ChoiceArgument byChoice = each.byChoice();
      try {
        each.addTo(inputs, each.fetch(arguments));
      } catch (Throwable failing) {
        // A sample must not fail a call. If the rule reads this input, the call will say so itself.
        (byChoice == null ? List.of(each.input()) : byChoice.inputs())
            .forEach(input -> inputs.put(input.name(), null));
      }
    }
    tap.record(rule, inputs);
  }
}
