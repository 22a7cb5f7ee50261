package dev.houserules.tools.site;

import dev.houserules.internal.backend.script.JavaScriptWriter;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The script that defines every rule that a site's calculators can reach, each meaning once. */
final class RulesScript {
  private RulesScript() {}

  static String of(SetAncestry ancestry) {
    Deque<CheckedRule> waiting = new ArrayDeque<>();
    for (String name : ancestry.set().rules().keySet()) {
      ancestry.sides(name).forEach(side -> waiting.add(side.rule(name).definition().whole()));
    }
    Set<String> defined = new HashSet<>();
    StringBuilder script = new StringBuilder("\"use strict\";\n");
    while (!waiting.isEmpty()) {
      CheckedRule rule = waiting.remove();
      if (defined.add(rule.fingerprint())) {
        script.append(
            "\ndefineRule(\"%s\", %s, () => {\n%s});\n"
                .formatted(
                    rule.fingerprint(),
                    signature(rule).script(),
                    new JavaScriptWriter(rule).function()));
        waiting.addAll(rule.callees());
      }
    }
    return script.toString();
  }

  private static JsonObject signature(CheckedRule rule) {
    List<Type.Member> members =
        rule.type().is(Type.Kind.GROUP)
            ? rule.type().members()
            : List.of(new Type.Member("", rule.type(), null));
    return new JsonObject()
        .with("name", rule.name())
        .with("results", members.stream().map(RulesScript::result).toList())
        .with("dice", rule.rollsDice())
        .with("inputs", rule.inputs().stream().map(RulesScript::input).toList());
  }

  private static JsonObject result(Type.Member member) {
    return new JsonObject()
        .with("name", member.name())
        .with("bool", member.type().is(Type.Kind.BOOL));
  }

  /** Numbers go as text, which JavaScript would otherwise round. */
  private static JsonObject input(RuleInput input) {
    Type type = input.type();
    return new JsonObject()
        .with("name", input.name())
        .with("type", type.is(Type.Kind.CHOICE) ? "choice" : type.declared())
        .withAny("values", type.is(Type.Kind.CHOICE) ? type.values().values() : null)
        .withAny("default", text(input.fallback(), type))
        .withAny("min", text(input.min(), Type.FRACTION))
        .withAny("above", text(input.above(), Type.FRACTION))
        .withAny("max", text(input.max(), Type.FRACTION))
        .withAny("min_items", input.minItems() == 0 ? null : input.minItems());
  }

  private static @Nullable String text(@Nullable Value value, Type type) {
    return value == null ? null : type.typed(value);
  }
}
