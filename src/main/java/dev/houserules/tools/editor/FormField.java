package dev.houserules.tools.editor;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.server.HttpProblem;
import java.util.List;

/**
 * One thing that the form shows of a rule.
 *
 * @param section the key that it stands under: params, tables, steps, results, formula or why
 * @param keys of a table's cell; none for its default
 * @param shared whether it is the set's, and not one rule's
 */
record FormField(String rule, String section, String name, List<String> keys, boolean shared) {
  private static final List<String> SECTIONS =
      List.of("params", "tables", "steps", "results", "formula", "why");

  static FormField of(EditorRequest field) {
    if (!SECTIONS.contains(field.text("section"))) {
      throw HttpProblem.malformed("there is no such field", "reload the page");
    }
    return new FormField(
        field.text("rule"),
        field.text("section"),
        field.text("name"),
        field.list("keys"),
        field.flag("shared"));
  }

  static FormField of(RuleDefinition rule, RulePart part, List<String> keys) {
    String section = part.name().equals(RulePart.StepText.RESULT) ? "formula" : part.kind() + "s";
    return new FormField(
        rule.name(), section, part.name(), keys, !part.name().isEmpty() && !rule.owns(part));
  }

  JsonObject json() {
    return new JsonObject()
        .with("rule", rule)
        .with("section", section)
        .with("name", name)
        .with("keys", keys)
        .with("shared", shared);
  }
}
