package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.tree.RuleInput;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A bound method's way to MVEL, for the calls that bytecode hands over or is not to take. */
record MvelHandover(
    List<PassedInput> passed, BoundResult result, EngineChoice mode, BindingHost host) {
  private static final MethodHandle CALL =
      BindingHandles.virtual(MvelHandover.class, "call", Object.class, long.class, Object[].class);

  /** The type takes the seed, then the arguments. */
  MethodHandle handle(MethodType type) {
    MethodHandle call = CALL.bindTo(this).asCollector(Object[].class, passed.size());
    MethodHandle maker = result.maker();
    if (maker != null) {
      MethodHandle spread = maker.asSpreader(Object[].class, result.parts().size());
      call = MethodHandles.filterReturnValue(call, spread.asType(spread.type().generic()));
    }
    return call.asType(type);
  }

  Object call(long seed, @Nullable Object[] arguments) {
    CallableRule rule = result.rule();
    Map<String, @Nullable Object> given = new HashMap<>();
    for (RuleInput input : rule.checked().inputs()) {
      if (input.fallback() == null) {
        given.put(input.name(), input.anyValue());
      }
    }
    for (int i = 0; i < arguments.length; i++) {
      passed.get(i).addTo(given, arguments[i]);
    }
    try {
      Value[] inputs = rule.inputs(given);
      return result.converted(
          inputs,
          mode == EngineChoice.MVEL ? rule.value(inputs, seed, mode) : rule.fallBack(inputs, seed));
    } catch (Refusal refusal) {
      throw host.exception(refusal);
    }
  }
}
