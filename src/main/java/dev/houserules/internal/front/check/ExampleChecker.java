package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.ExampleText;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads an example's values as the types of its rule. It does not run the example. */
final class ExampleChecker {
  private final CheckedRule rule;
  private final Problems problems;

  ExampleChecker(CheckedRule rule, Problems problems) {
    this.rule = rule;
    this.problems = problems;
  }

  /** An inherited example needs no seed: the dice may have come with the overlay. */
  CheckedExample check(ExampleText text, boolean isOwn) {
    Map<String, Value> given = new LinkedHashMap<>();
    List<String> missing = new ArrayList<>();
    for (RuleInput input : rule.inputs()) {
      if (input.fallback() == null && !input.type().is(Type.Kind.INVALID)) {
        missing.add(input.name());
      }
    }
    for (YamlNode.Entry entry : text.given()) {
      int index = rule.indexOf(entry.name());
      if (index >= 0) {
        given.put(entry.name(), value(rule.inputs().get(index).type(), entry.value()));
        missing.remove(entry.name());
      } else {
        problems.error(
            entry.position(),
            "rule '" + rule.name() + "' has no input '" + entry.name() + "'",
            NameMatching.suggest(entry.name(), rule.inputNames(), "inputs"));
        NameMatching.close(entry.name(), missing).ifPresent(missing::remove);
      }
    }
    if (isOwn && !missing.isEmpty()) {
      problems.error(
          text.position(),
          "this example gives no value for " + NameMatching.list(missing),
          "add it under 'given'");
    }
    if (isOwn && rule.rollsDice() && text.seed() == null) {
      problems.error(
          text.position(),
          "rule '" + rule.name() + "' rolls dice, and this example has no seed",
          "add 'seed: 1'");
    }
    Type expected = rule.type().isNumber() ? Type.FRACTION : rule.type();
    return new CheckedExample(text, given, (Num) value(expected, text.expect()));
  }

  private Value value(Type type, YamlNode node) {
    try {
      return type.is(Type.Kind.INVALID) ? Num.ONE : InputValues.of(type, node);
    } catch (Fault fault) {
      problems.add(Problem.error(node.position(), fault));
      return Num.ONE;
    }
  }
}
