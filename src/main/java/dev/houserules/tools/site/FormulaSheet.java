package dev.houserules.tools.site;

import dev.houserules.internal.analysis.notation.Notation;
import dev.houserules.internal.analysis.notation.Notation.Tightness;
import dev.houserules.internal.analysis.notation.NotationBuilder;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A rule's formula and then its steps, as one set has them.
 *
 * @param heading empty where no other sheet stands beside it
 */
record FormulaSheet(String heading, String tone, List<Equation> equations) {
  /** One step, with the params whose numbers it shows. */
  record Equation(String math, List<ParamValue> params, boolean differs) {}

  record ParamValue(String value, String title) {}

  /** The set's own sheet; for an override, the parent's too, with what differs marked in both. */
  static List<FormulaSheet> of(SetAncestry ancestry, String rule, SiteWording words) {
    LoadedSet set = ancestry.set();
    Set<String> pages = set.rules().keySet();
    LoadedSet parent = ancestry.overridden(rule).orElse(null);
    if (parent == null) {
      return List.of(new FormulaSheet("", "", equations(set, set, rule, words, pages)));
    }
    return List.of(
        new FormulaSheet(
            ancestry.label(set, words),
            ancestry.tone(set),
            equations(set, parent, rule, words, pages)),
        new FormulaSheet(
            ancestry.label(parent, words),
            ancestry.tone(parent),
            equations(parent, set, rule, words, pages)));
  }

  private static List<Equation> equations(
      LoadedSet set, LoadedSet other, String name, SiteWording words, Set<String> pages) {
    RuleDefinition rule = set.rule(name).definition();
    Typesetter typesetter = new Typesetter(set, words, pages);
    Typesetter beside = new Typesetter(other, words, pages);
    Map<String, Notation> own = bodies(typesetter, name);
    Map<String, Notation> others = other.equals(set) ? own : bodies(beside, name);
    List<Equation> equations = new ArrayList<>();
    terms(rule.checked())
        .forEach(
            (step, term) -> {
              Notation body = Objects.requireNonNull(own.get(step));
              Notation theirs = others.get(step);
              // A test on the right would read as a chain of equalities.
              Notation right =
                  body.tightness() == Tightness.PHRASE || !term.type().is(Type.Kind.BOOL)
                      ? body
                      : body.atLeast(Tightness.SUM);
              equations.add(
                  new Equation(
                      typesetter
                          .title(rule, rule.text().step(step))
                          .then(MathRow.infix("="), right.print(typesetter).whole())
                          .math(),
                      params(set, rule.text(), term, words),
                      !other.equals(set)
                          && (theirs == null
                              || !body.print(typesetter).equals(theirs.print(beside)))));
            });
    return equations;
  }

  private static Map<String, Notation> bodies(Typesetter typesetter, String name) {
    RuleDefinition rule = typesetter.set().rule(name).definition();
    NotationBuilder builder = typesetter.builder(rule, Map.of());
    Map<String, Notation> bodies = new HashMap<>();
    terms(rule.checked())
        .forEach(
            (step, term) ->
                bodies.put(step, Typesetter.body(builder, rule.text().step(step), term)));
    return bodies;
  }

  private static Map<String, Term> terms(CheckedRule rule) {
    Map<String, Term> terms = new LinkedHashMap<>();
    terms.put(RulePart.StepText.RESULT, rule.formula());
    rule.steps().forEach(step -> terms.put(step.name(), step.body()));
    return terms;
  }

  private static List<ParamValue> params(
      LoadedSet set, RuleText rule, Term body, SiteWording words) {
    return TermSearch.under(body, Term.ParamRef.class).stream()
        .distinct()
        .map(
            param ->
                new ParamValue(
                    words.typed(set, param.value(), param.type()),
                    words.title(Objects.requireNonNull(rule.parts().get(param.name())))))
        .toList();
  }
}
