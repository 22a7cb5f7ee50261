package dev.houserules.internal.backend.script;

import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a script's runtime knows of a rule besides its code. Numbers go as text, unrounded. */
final class RuleSignature {
  private RuleSignature() {}

  static Map<String, Object> of(CheckedRule rule) {
    List<Type.Member> members =
        rule.type().is(Type.Kind.GROUP)
            ? rule.type().members()
            : List.of(new Type.Member("", rule.type(), null));
    Map<String, Object> signature = new LinkedHashMap<>();
    signature.put("name", rule.name());
    signature.put(
        "results",
        IntStream.range(0, members.size()).mapToObj(i -> result(rule, members.get(i), i)).toList());
    signature.put("dice", rule.rollsDice());
    signature.put("inputs", rule.inputs().stream().map(RuleSignature::input).toList());
    return signature;
  }

  private static Map<String, Object> result(CheckedRule rule, Type.Member member, int position) {
    Term formula = rule.formula();
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("name", member.name());
    result.put("bool", member.type().is(Type.Kind.BOOL));
    result.put(
        "dice",
        rule.rollsDice(formula.is(Term.Group.class) ? formula.operands().get(position) : formula));
    return result;
  }

  private static Map<String, Object> input(RuleInput input) {
    Type type = input.type();
    Map<String, Object> described = new LinkedHashMap<>();
    described.put("name", input.name());
    described.put("type", type.is(Type.Kind.CHOICE) ? "choice" : type.declared());
    if (type.is(Type.Kind.CHOICE)) {
      described.put("values", type.values().values());
    }
    putAny(described, "default", input.fallback(), type);
    putAny(described, "min", input.min(), Type.FRACTION);
    putAny(described, "above", input.above(), Type.FRACTION);
    putAny(described, "max", input.max(), Type.FRACTION);
    if (input.minItems() > 0) {
      described.put("min_items", input.minItems());
    }
    return described;
  }

  private static void putAny(
      Map<String, Object> map, String key, @Nullable Value value, Type type) {
    if (value != null) {
      map.put(key, type.typed(value));
    }
  }
}
