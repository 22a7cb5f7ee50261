package dev.houserules.internal.bind;

import dev.houserules.internal.bytecode.Carrier;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.run.Answer;
import dev.houserules.internal.run.CallableRule;
import dev.houserules.internal.run.Mode;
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
record SlowCall(CallableRule rule, List<String> passed, Carrier result, Mode mode, Host host) {
  private static final MethodHandle CALL =
      Handles.virtual(SlowCall.class, "call", Object.class, long.class, Object[].class);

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
      Num value = mode == Mode.MVEL ? rule.call(inputs, seed, mode) : rule.fallBack(inputs, seed);
      Answer answer = new Answer(rule, inputs, value);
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
