package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.front.declare.BodyText.Formula;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.syntax.Syntax;
import dev.houserules.internal.tree.FormulaId;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Checks what a step computes: a formula, cases or a repeat. */
final class BodyChecker {
  private final RuleChecker rule;
  private final RulePart.StepText step;
  private final String fullName;
  private final TypeDemands types;
  private final IdentityHashMap<Formula, FormulaId> sites;

  /** The full name has the choice's value after it, or the repeat's name before it. */
  BodyChecker(RuleChecker rule, RulePart.StepText step, String fullName) {
    this(rule, step, fullName, new IdentityHashMap<>());
    step.body()
        .formulas()
        .forEach(each -> sites.put(each, new FormulaId(step.name(), sites.size())));
  }

  private BodyChecker(
      RuleChecker rule,
      RulePart.StepText step,
      String fullName,
      IdentityHashMap<Formula, FormulaId> sites) {
    this.rule = rule;
    this.step = step;
    this.fullName = fullName;
    this.sites = sites;
    types = new TypeDemands(rule.set().problems());
  }

  Term check(Map<String, LocalName> locals) {
    if (step.body() instanceof Formula formula
        && (rule.isReadInParts(step.writtenName()) || holdsOnlyResults(formula))
        && step.traits().per() == null) {
      return at(formula, new FormulaChecker(rule, formula, locals).check(true));
    }
    return check(step.body(), locals);
  }

  /** A step that calls a rule with no formula is sound even where nothing reads it any more. */
  private boolean holdsOnlyResults(Formula formula) {
    RuleText callee =
        formula.syntax() instanceof Syntax.Invocation call
            ? rule.set().text().rules().get(call.name())
            : null;
    return callee != null
        && !callee.hasFormula()
        && !step.traits().isResult()
        && !step.writtenName().equals(RulePart.StepText.RESULT);
  }

  /** Checks a step of this repeat's rounds, and adds it to the rule. */
  Term roundStep(RulePart.StepText inner, Map<String, LocalName> locals) {
    String name = fullName + "." + inner.name();
    return rule.added(name, new BodyChecker(rule, inner, name, sites).check(locals));
  }

  Term check(BodyText body, Map<String, LocalName> locals) {
    if (body instanceof BodyText.Cases cases) {
      return cases(cases, locals);
    }
    if (body instanceof BodyText.RepeatText repeat) {
      return repeat(repeat, locals);
    }
    if (body instanceof BodyText.RoundsText rounds) {
      return new RoundsChecker(rule, this, rounds, locals).check();
    }
    Formula formula = (Formula) body;
    return at(formula, new FormulaChecker(rule, formula, locals).check(false));
  }

  private Term cases(BodyText.Cases cases, Map<String, LocalName> locals) {
    List<Term> tests = new ArrayList<>();
    List<Term> values = new ArrayList<>();
    List<SourcePosition> positions = new ArrayList<>();
    rule.set().descend(cases.cases().size(), step.position());
    for (BodyText.Case each : cases.cases()) {
      tests.add(types.bool(check(each.when(), locals), start(each.when()), "'when'"));
      values.add(check(each.then(), locals));
      positions.add(start(each.then()));
    }
    values.add(check(cases.otherwise(), locals));
    positions.add(start(cases.otherwise()));
    rule.set().descend(-cases.cases().size(), step.position());
    Type type = types.common(values, positions);
    Term rest = TypeDemands.widened(values.get(tests.size()), type);
    for (int i = tests.size() - 1; i >= 0; i--) {
      rest =
          new Term.If(
              tests.get(i),
              TypeDemands.widened(values.get(i), type),
              rest,
              Term.If.Form.CASE,
              type);
    }
    return rest;
  }

  /** The value so far takes the wider type of start and next, which next itself depends on. */
  private Term repeat(BodyText.RepeatText repeat, Map<String, LocalName> locals) {
    Term count = types.whole(check(repeat.count(), locals), start(repeat.count()), "'repeat'");
    Term start = check(repeat.start(), locals);
    Term.LocalRef soFar = rule.newLocal(step.writtenName(), start.type());
    while (true) {
      Term current = soFar;
      Map<String, LocalName> inRound = new HashMap<>(locals);
      inRound.put(step.writtenName(), at -> current);
      Term next = check(repeat.next(), inRound);
      Type type =
          types.common(List.of(soFar, next), List.of(start(repeat.start()), start(repeat.next())));
      if (type.equals(soFar.type()) || type.is(Type.Kind.INVALID)) {
        Term rounds =
            new Term.Repeat(
                soFar,
                count,
                TypeDemands.widened(start, type),
                TypeDemands.widened(next, type),
                null);
        rule.notePosition(rounds, start(repeat.next()));
        return type.is(Type.Kind.INVALID)
            ? RuleChecker.INVALID
            : at(repeat.formulas().get(0), rounds);
      }
      soFar = new Term.LocalRef(soFar.index(), soFar.name(), type);
    }
  }

  Term at(Formula formula, Term term) {
    return new Term.Clause(Objects.requireNonNull(sites.get(formula)), term);
  }

  static SourcePosition start(BodyText body) {
    return body.formulas().get(0).source().position();
  }
}
