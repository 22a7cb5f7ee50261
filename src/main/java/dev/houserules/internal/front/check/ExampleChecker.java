package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.ExampleText;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.front.input.InputsByChoice;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads an example's values as the types of its rule. It does not run the example. */
final class ExampleChecker {
  private final RuleMeaning meaning;
  private final Problems problems;

  ExampleChecker(RuleMeaning meaning, Problems problems) {
    this.meaning = meaning;
    this.problems = problems;
  }

  /** An inherited example needs no seed: the dice may have come with the overlay. */
  Optional<CheckedExample> check(ExampleText text, boolean isOwn) {
    CheckedRule rule = meaning.result(text.result(), text.position(), problems).orElse(null);
    if (rule != null && rule.type().is(Type.Kind.GROUP)) {
      problems.error(
          text.expect().position(),
          "'" + rule.name() + "' has several results, and this example names none",
          "write "
              + (text.result().isEmpty() ? "expect" : text.result())
              + ": {"
              + rule.type().memberNames().get(0)
              + ": "
              + text.expect().text()
              + "}");
      return Optional.empty();
    }
    return Optional.ofNullable(rule).map(found -> check(found, text, isOwn));
  }

  private List<YamlNode.Entry> spread(
      CheckedRule rule, List<YamlNode.Entry> given, List<String> missing) {
    List<YamlNode.Entry> all = new ArrayList<>();
    for (YamlNode.Entry entry : given) {
      try {
        InputsByChoice.spread(
            rule.inputs(),
            entry.name(),
            entry.value(),
            (name, value) ->
                all.add(
                    new YamlNode.Entry(
                        YamlNode.Scalar.of(name, entry.position()),
                        (YamlNode) Objects.requireNonNull(value))));
      } catch (Fault fault) {
        problems.error(
            entry.position(), "input '" + entry.name() + "': " + fault.reason(), fault.fix());
        missing.clear();
      }
    }
    return all;
  }

  private CheckedExample check(CheckedRule rule, ExampleText text, boolean isOwn) {
    Map<String, Value> given = new LinkedHashMap<>();
    List<String> missing = new ArrayList<>();
    for (RuleInput input : rule.inputs()) {
      if (input.fallback() == null && !input.type().is(Type.Kind.INVALID)) {
        missing.add(input.name());
      }
    }
    for (YamlNode.Entry entry : spread(rule, text.given(), missing)) {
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
