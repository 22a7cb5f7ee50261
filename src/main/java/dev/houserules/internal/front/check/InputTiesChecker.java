package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks what the {@code same_as} and the {@code result_of} of a set's inputs name. */
final class InputTiesChecker {
  private final Problems problems;
  private final Map<String, InputText> inputs;
  private final Set<String> results = new LinkedHashSet<>();

  InputTiesChecker(MergedSet set, Problems problems) {
    this.problems = problems;
    inputs = new LinkedHashMap<>(set.inputs());
    for (RuleText rule : set.rules().values()) {
      rule.inputs()
          .forEach((name, input) -> inputs.put(rule.name() + "." + name, set.describe(input)));
      if (rule.hasFormula()) {
        results.add(rule.name());
      }
      rule.results().stream()
          .filter(result -> result.traits().per() == null)
          .forEach(result -> results.add(rule.name() + "." + result.name()));
    }
  }

  void check() {
    for (InputText input : inputs.values()) {
      Scalar twin = input.ties().sameAs();
      if (twin != null) {
        checkTwin(input, twin);
      }
      input.ties().resultOf().forEach(result -> checkResult(input, result));
    }
  }

  private void checkTwin(InputText input, Scalar name) {
    InputText twin = inputs.get(name.text());
    if (twin == null) {
      problems.error(
          name.position(),
          "'" + name.text() + "' is neither one of the set's inputs nor RULE.INPUT",
          NameMatching.suggest(name.text(), inputs.keySet(), "inputs"));
    } else if (!kind(input).isEmpty() && !kind(twin).isEmpty() && !kind(input).equals(kind(twin))) {
      problems.error(
          name.position(),
          "'"
              + input.name()
              + "' is "
              + kind(input)
              + ", but '"
              + name.text()
              + "' is "
              + kind(twin),
          "name an input of the same type, or remove 'same_as'");
    }
  }

  private void checkResult(InputText input, Scalar name) {
    if (!results.contains(name.text())) {
      problems.error(
          name.position(),
          "'" + name.text() + "' is neither a rule with a formula nor RULE.RESULT, with no 'per'",
          NameMatching.suggest(name.text(), results, "results"));
    } else if (!kind(input).matches("int|decimal|")) {
      problems.error(
          name.position(),
          "'result_of' is for one number, and '" + input.name() + "' is " + kind(input),
          "remove it");
    }
  }

  /** Empty for a description of the set's that leaves the type to each rule. */
  private static String kind(InputText input) {
    String per = word(input.settings().get("per"));
    String type = word(input.settings().get("type"));
    return per.isEmpty() || type.isEmpty() ? type : type + " per " + per;
  }

  private static String word(@Nullable YamlNode setting) {
    return setting instanceof Scalar word ? word.text().toLowerCase(Locale.ROOT) : "";
  }
}
