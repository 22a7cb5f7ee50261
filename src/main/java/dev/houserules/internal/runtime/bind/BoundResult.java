package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.runtime.call.CallableRule;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a bound method returns, and the rule that works it out on either engine.
 *
 * @param maker takes the parts, where the carrier is {@link JavaCarrier#MADE}
 * @param members each of the rule's members as a rule of its own, to name it in an error
 */
record BoundResult(
    CallableRule rule,
    JavaCarrier carrier,
    List<CallShape.Part> parts,
    @Nullable MethodHandle maker,
    List<CallableRule> members) {

  /**
   * The rule's value as the carrier's type, or else an array of what the maker takes. Throws a
   * Refusal where a type cannot hold its value.
   */
  Object converted(Value[] inputs, Value value) {
    if (maker == null) {
      return as(carrier, new CallAnswer(rule, inputs, value));
    }
    List<Num> values = value instanceof NumList group ? group.items() : List.of((Num) value);
    return parts.stream().map(part -> part(part, inputs, values)).toArray();
  }

  private Object part(CallShape.Part part, Value[] inputs, List<Num> values) {
    Object array = Array.newInstance(part.carrier().type(), part.members().size());
    for (int i = 0; i < part.members().size(); i++) {
      int member = part.members().get(i);
      CallAnswer answer = new CallAnswer(members.get(member), inputs, values.get(member));
      Array.set(array, i, as(part.carrier(), answer));
    }
    return part.isArray() ? array : Array.get(array, 0);
  }

  private static Object as(JavaCarrier carrier, CallAnswer answer) {
    return switch (carrier) {
      case INT -> (Object) answer.asInt();
      case LONG -> (Object) answer.asLong();
      case DOUBLE -> (Object) answer.asDouble();
      case BOOL -> (Object) answer.asBoolean();
      default -> answer.value();
    };
  }
}
