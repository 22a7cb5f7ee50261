package dev.houserules.tools.site;

import dev.houserules.internal.analysis.notation.Notation;
import dev.houserules.internal.analysis.notation.Notation.Compound;
import dev.houserules.internal.analysis.notation.Notation.Role;
import dev.houserules.internal.analysis.notation.Notation.Token;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.tree.CheckedRule.CheckedStep;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A rule's formula, or one of its steps or results, as its file has it.
 *
 * @param checked one; or, for a step by choice, one for each value that the rule reads
 */
record DeclaredStep(RulePart.StepText text, List<CheckedStep> checked) {
  /** By name: the formula, the results, then the other steps. A round's are its repeat's. */
  static Map<String, DeclaredStep> of(RuleDefinition rule) {
    Map<String, DeclaredStep> steps = new LinkedHashMap<>();
    if (rule.text().hasFormula()) {
      Term all = rule.whole().formula();
      String name = RulePart.StepText.RESULT;
      CheckedStep formula =
          new CheckedStep(name, rule.results() == null ? all : all.operands().get(0));
      steps.put(name, new DeclaredStep(rule.text().formula(), List.of(formula)));
    }
    rule.text()
        .results()
        .forEach(result -> steps.put(result.name(), new DeclaredStep(result, new ArrayList<>())));
    for (CheckedStep step : rule.whole().steps()) {
      RulePart.StepText text = rule.text().step(step.name());
      if (text.equals(rule.text().parts().get(text.name()))) {
        steps
            .computeIfAbsent(text.name(), name -> new DeclaredStep(text, new ArrayList<>()))
            .checked()
            .add(step);
      }
    }
    return steps;
  }

  /** Its body, and those of its rounds' steps. */
  Stream<Term> bodies(RuleDefinition rule) {
    return withRounds(rule, checked.get(0).body());
  }

  private static Stream<Term> withRounds(RuleDefinition rule, Term body) {
    return Stream.concat(
        Stream.of(body),
        TermSearch.under(body, Term.Repeat.class).stream()
            .flatMap(repeat -> repeat.roundSteps().stream())
            .flatMap(step -> withRounds(rule, rule.whole().steps().get(step).body())));
  }

  /** One notation for all the values of its choice. */
  Notation once(Function<CheckedStep, Notation> notation) {
    Notation first = notation.apply(checked.get(0));
    return checked.size() == 1 ? first : common(first, notation.apply(checked.get(1)));
  }

  /** Both come from one text, so they differ only where it names the choice. */
  private Notation common(Notation one, Notation other) {
    if (one instanceof Compound left && other instanceof Compound right) {
      return new Compound(
          left.shape(),
          left.tightness(),
          IntStream.range(0, left.parts().size())
              .mapToObj(i -> common(left.parts().get(i), right.parts().get(i)))
              .toList());
    }
    return one.equals(other)
        ? one
        : new Token(Role.STEP, Objects.requireNonNull(text.traits().per()).text());
  }
}
