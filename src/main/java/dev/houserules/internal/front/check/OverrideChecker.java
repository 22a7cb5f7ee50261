package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Makes sure that whatever called a rule in the parent can call it in the overlay. */
final class OverrideChecker {
  private final RuleDefinition parent;
  private final RuleDefinition rule;
  private final Problems problems;

  OverrideChecker(RuleDefinition parent, RuleDefinition rule, Problems problems) {
    this.parent = parent;
    this.rule = rule;
    this.problems = problems;
  }

  void check() {
    CheckedRule before = parent.checked();
    CheckedRule after = rule.checked();
    if (differ(before.type(), after.type())) {
      YamlNode returns = rule.text().returns();
      problems.error(
          returns == null ? rule.text().formula().position() : returns.position(),
          "an override cannot change what '"
              + rule.name()
              + "' returns, which is "
              + before.type().declared(),
          "keep the parent's kind of result, or add a new rule under 'rules:'");
    }
    checkResults();
    for (int i = 0; i < after.inputs().size(); i++) {
      RuleInput input = after.inputs().get(i);
      InputText text = rule.inputs().get(i);
      int was = before.indexOf(input.name());
      if (was < 0
          && before.inputs().stream()
              .anyMatch(
                  old ->
                      old.declaredName().equals(input.declaredName())
                          && !perName(old).equals(perName(input)))) {
        problems.error(
            text.position(),
            "an overlay cannot change the 'per' of input '" + input.declaredName() + "'",
            "remove it, or add a new input with a default");
      } else if (was < 0) {
        checkAdded(text);
      } else if (differ(before.inputs().get(was).type(), input.type())) {
        problems.error(
            Objects.requireNonNull(text.settings().get("type")).position(),
            "an overlay cannot retype input '"
                + input.name()
                + "', which is "
                + before.inputs().get(was).type().declared(),
            "remove the type, or add a new input with a default");
      } else if (input.per() != null && hasDefault(parent.inputs().get(was)) && !hasDefault(text)) {
        problems.error(
            text.position(),
            "this leaves input '"
                + input.name()
                + "' without the default that it has in the parent",
            "name every " + perName(input) + " in its 'default'");
      }
    }
  }

  private void checkAdded(InputText input) {
    if (!hasDefault(input) && input.settings().containsKey("type")) {
      problems.error(
          input.position(),
          "this override adds input '"
              + input.name()
              + "' with no default, and the server does not pass it",
          NameMatching.close(input.name(), parent.checked().inputNames())
              .map(meant -> "did you mean '" + meant + "'?")
              .orElse("give it a default"));
    }
  }

  private static boolean hasDefault(InputText input) {
    return input.settings().containsKey("default");
  }

  private static boolean differ(Type before, Type after) {
    return !before.is(Type.Kind.INVALID)
        && !after.is(Type.Kind.INVALID)
        && !before.declared().equals(after.declared());
  }

  private static String perName(RuleInput input) {
    return input.per() == null ? "" : input.per().name();
  }

  private void checkResults() {
    Map<String, Type> now = new HashMap<>();
    rule.whole().type().members().forEach(member -> now.put(member.name(), member.type()));
    for (Type.Member was : parent.whole().type().members()) {
      Type type = now.get(was.name());
      if (!was.name().isEmpty() && (type == null || differ(was.type(), type))) {
        RulePart.StepText result = rule.text().step(was.name());
        problems.error(
            result.position(),
            "an override cannot change the 'per' or the kind of result '"
                + result.name()
                + "', which is "
                + was.type().declared(),
            "keep the parent's, or add a new result");
      }
    }
  }
}
