package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.FormulaId;
import dev.houserules.internal.tree.RuleResults;
import dev.houserules.internal.tree.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that a set knows of a rule: its text, its meaning, and what the tools need beside them.
 *
 * @param text with the set-wide params and tables that it reads
 * @param checked what its name alone gives: its formula, or all its results where it has none
 * @param inputs by position, completed by the set's descriptions; one by choice is there once a
 *     value
 * @param typical by position; empty for an input that has none
 */
public record RuleDefinition(
    RuleText text,
    CheckedRule checked,
    List<InputText> inputs,
    List<ValueSeries> typical,
    List<CheckedExample> examples,
    List<CheckedGuarantee> guarantees,
    List<CheckedWarning> warnings,
    Set<String> ownParts,
    @Nullable RuleResults results) {

  /** Whether a part of its text is the rule's own, and not one that its set shares. */
  public boolean owns(RulePart part) {
    return ownParts.contains(part.name());
  }

  /** Its text without what its set shares. */
  public RuleText ownText() {
    Map<String, RulePart> parts = new LinkedHashMap<>(text.parts());
    parts.keySet().retainAll(ownParts);
    return text.with(text.layers(), parts);
  }

  public String name() {
    return text.name();
  }

  public SourcePosition position(FormulaId site) {
    return text.step(site.step()).body().formulas().get(site.formula()).source().position();
  }

  /** Its formula and its results together. */
  public CheckedRule whole() {
    return results == null ? checked : results.all();
  }

  /** Its steps, without the results that it gives. */
  public List<RulePart.StepText> plainSteps() {
    return text.all(RulePart.StepText.class).stream()
        .filter(step -> results == null || !step.traits().isResult())
        .toList();
  }

  /** A result that it has or, where that is by choice, its first value. */
  public Type.Member firstValue(String result) {
    return whole().type().members().stream()
        .filter(
            member ->
                member.name().equals(result) || member.name().split("\\.", 2)[0].equals(result))
        .findFirst()
        .orElseThrow();
  }

  /** RESULT or RESULT.VALUE, as a rule of its own. */
  public Optional<RuleDefinition> result(String name) {
    return Optional.ofNullable(results)
        .flatMap(all -> all.named(name))
        .map(
            one ->
                new RuleDefinition(
                    text.ofResult(one.name().substring(name().length() + 1)),
                    one,
                    inputs,
                    typical,
                    List.of(),
                    List.of(),
                    List.of(),
                    ownParts,
                    null));
  }
}
