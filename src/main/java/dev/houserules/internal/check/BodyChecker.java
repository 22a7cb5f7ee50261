package dev.houserules.internal.check;

import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.read.Body;
import dev.houserules.internal.read.Body.Formula;
import dev.houserules.internal.read.Part;
import dev.houserules.internal.tree.Site;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Checks what a step computes: a formula, cases or a repeat. */
final class BodyChecker {
  private final RuleChecker rule;
  private final Part.Step step;
  private final Types types;
  private final IdentityHashMap<Formula, Site> sites = new IdentityHashMap<>();

  BodyChecker(RuleChecker rule, Part.Step step) {
    this.rule = rule;
    this.step = step;
    types = new Types(rule.set().problems());
    step.body().formulas().forEach(each -> sites.put(each, new Site(step.name(), sites.size())));
  }

  Term check() {
    return check(step.body(), Map.of());
  }

  private Term check(Body body, Map<String, Term.Local> locals) {
    if (body instanceof Body.Cases cases) {
      return cases(cases, locals);
    }
    if (body instanceof Body.Repeat repeat) {
      return repeat(repeat);
    }
    Formula formula = (Formula) body;
    return at(formula, new FormulaChecker(rule, formula, locals).check());
  }

  private Term cases(Body.Cases cases, Map<String, Term.Local> locals) {
    List<Term> tests = new ArrayList<>();
    List<Term> values = new ArrayList<>();
    List<Position> positions = new ArrayList<>();
    rule.set().descend(cases.cases().size(), step.position());
    for (Body.Case each : cases.cases()) {
      tests.add(types.bool(check(each.when(), locals), start(each.when()), "'when'"));
      values.add(check(each.then(), locals));
      positions.add(start(each.then()));
    }
    values.add(check(cases.otherwise(), locals));
    positions.add(start(cases.otherwise()));
    rule.set().descend(-cases.cases().size(), step.position());
    Type type = types.common(values, positions);
    Term rest = Types.widened(values.get(tests.size()), type);
    for (int i = tests.size() - 1; i >= 0; i--) {
      rest =
          new Term.If(
              tests.get(i), Types.widened(values.get(i), type), rest, Term.If.Form.CASE, type);
    }
    return rest;
  }

  /** The value so far takes the wider type of start and next, which next itself depends on. */
  private Term repeat(Body.Repeat repeat) {
    Term count = types.whole(check(repeat.count(), Map.of()), start(repeat.count()), "'repeat'");
    Term start = check(repeat.start(), Map.of());
    Term.Local soFar = rule.newLocal(step.name(), start.type());
    while (true) {
      Term next = check(repeat.next(), Map.of(step.name(), soFar));
      Type type =
          types.common(List.of(soFar, next), List.of(start(repeat.start()), start(repeat.next())));
      if (type.equals(soFar.type()) || type.is(Type.Kind.INVALID)) {
        Term rounds =
            new Term.Repeat(soFar, count, Types.widened(start, type), Types.widened(next, type));
        return type.is(Type.Kind.INVALID)
            ? RuleChecker.INVALID
            : at(repeat.formulas().get(0), rounds);
      }
      soFar = new Term.Local(soFar.index(), soFar.name(), type);
    }
  }

  private Term at(Formula formula, Term term) {
    return new Term.Clause(Objects.requireNonNull(sites.get(formula)), term);
  }

  private static Position start(Body body) {
    return body.formulas().get(0).source().position();
  }
}
