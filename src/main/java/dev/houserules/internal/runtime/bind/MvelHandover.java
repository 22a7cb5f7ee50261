package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.tree.RuleInput;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A bound method's way to MVEL, for the calls that bytecode hands over or is not to take.
 *
 * @param passed the names of the inputs that the arguments are for
 */
record MvelHandover(
    CallableRule rule,
    List<String> passed,
    JavaCarrier result,
    EngineChoice mode,
    BindingHost host) {
  private static final MethodHandle CALL =
      BindingHandles.virtual(MvelHandover.class, "call", Object.class, long.class, Object[].class);

  /** The type takes the seed, then the arguments. */
  MethodHandle handle(MethodType type) {
    return CALL.bindTo(this).asCollector(Object[].class, passed.size()).asType(type);
  }

  Object call(long seed, @Nullable Object[] arguments) {
    Map<String, @Nullable Object> given = new HashMap<>();
    for (RuleInput input : rule.checked().inputs()) {
      int position = passed.indexOf(input.name());
      if (position >= 0 || input.fallback() == null) {
        given.put(input.name(), position >= 0 ? arguments[position] : input.anyValue());
      }
    }
    try {
      Value[] inputs = rule.inputs(given);
      Num value =
          mode == EngineChoice.MVEL
              ? rule.call(inputs, seed, mode)
              : (Num) rule.fallBack(inputs, seed);
      CallAnswer answer = new CallAnswer(rule, inputs, value);
      return switch (result) {
        case INT -> (Object) answer.asInt();
        case LONG -> (Object) answer.asLong();
        case DOUBLE -> (Object) answer.asDouble();
        case BOOL -> (Object) answer.asBoolean();
        default -> value;
      };
    } catch (Refusal refusal) {
      throw host.exception(refusal);
    }
  }
}
