package dev.houserules.internal.front.check;

import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.tree.CheckedRule;
import java.util.List;

/**
 * All that a set knows of a rule: its text, its meaning, and what the tools need beside them.
 *
 * @param inputs by position, completed by the set's descriptions
 * @param typical by position; empty for an input that has none
 */
public record RuleDefinition(
    RuleText text,
    CheckedRule checked,
    List<InputText> inputs,
    List<ValueSeries> typical,
    List<CheckedExample> examples) {

  public String name() {
    return text.name();
  }
}
