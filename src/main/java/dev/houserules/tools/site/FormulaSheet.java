package dev.houserules.tools.site;

import dev.houserules.internal.analysis.notation.Notation;
import dev.houserules.internal.analysis.notation.Notation.Tightness;
import dev.houserules.internal.analysis.notation.NotationBuilder;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A rule's formula and results and then its steps, as one set has them.
 *
 * @param heading empty where no other sheet stands beside it
 */
record FormulaSheet(String heading, String tone, List<Equation> equations) {
  /** One step, with the params whose numbers it shows. */
  record Equation(
      String step, String math, List<ParamValue> params, boolean differs, boolean isFirstStep) {}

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
    RuleDefinition rule = set.rule(name).whole().definition();
    Typesetter typesetter = new Typesetter(set, words, pages);
    Typesetter beside = new Typesetter(other, words, pages);
    NotationBuilder names = typesetter.builder(rule, Map.of());
    Map<String, Notation> own = bodies(typesetter, name);
    Map<String, Notation> others = other.equals(set) ? own : bodies(beside, name);
    List<DeclaredStep> steps = List.copyOf(DeclaredStep.of(rule).values());
    int given = rule.text().results().size() + (rule.text().hasFormula() ? 1 : 0);
    List<Equation> equations = new ArrayList<>();
    for (DeclaredStep step : steps) {
      Notation body = Objects.requireNonNull(own.get(step.text().name()));
      Notation theirs = others.get(step.text().name());
      // A test on the right would read as a chain of equalities.
      Notation right =
          body.tightness() == Tightness.PHRASE
                  || !step.checked().get(0).body().type().is(Type.Kind.BOOL)
              ? body
              : body.atLeast(Tightness.SUM);
      equations.add(
          new Equation(
              step.text().name(),
              typesetter
                  .title(rule, step.text(), step.once(each -> names.stepName(each.name())))
                  .then(MathRow.infix("="), right.print(typesetter).whole())
                  .math(),
              params(set, rule, step, words),
              !other.equals(set)
                  && (theirs == null || !body.print(typesetter).equals(theirs.print(beside))),
              equations.size() == given));
    }
    return equations;
  }

  private static Map<String, Notation> bodies(Typesetter typesetter, String name) {
    RuleDefinition rule = typesetter.set().rule(name).whole().definition();
    NotationBuilder builder = typesetter.builder(rule, Map.of());
    Map<String, Notation> bodies = new HashMap<>();
    DeclaredStep.of(rule)
        .forEach(
            (key, step) ->
                bodies.put(
                    key, step.once(each -> Typesetter.body(builder, step.text(), each.body()))));
    return bodies;
  }

  private static List<ParamValue> params(
      LoadedSet set, RuleDefinition rule, DeclaredStep step, SiteWording words) {
    return step.bodies(rule)
        .flatMap(body -> TermSearch.under(body, Term.ParamRef.class).stream())
        .distinct()
        .map(
            param ->
                new ParamValue(
                    words.typed(set, param.value(), param.type()),
                    words.title(Objects.requireNonNull(rule.text().parts().get(param.name())))))
        .toList();
  }
}
