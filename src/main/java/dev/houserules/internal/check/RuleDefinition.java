package dev.houserules.internal.check;

import dev.houserules.internal.input.Series;
import dev.houserules.internal.read.InputText;
import dev.houserules.internal.read.RuleText;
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
    List<Series> typical,
    List<Example> examples) {

  public String name() {
    return text.name();
  }
}
