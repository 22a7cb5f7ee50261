package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.GuaranteeText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.FormulaId;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks one guarantee, on a checker of its own, so that it adds nothing to its rule's tree. */
final class GuaranteeChecker {
  private static final String RESULT = "result";

  private final RuleChecker rule;
  private final RuleMeaning meaning;
  private final GuaranteeText text;
  private final Problems problems;

  GuaranteeChecker(SetChecker set, RuleText owner, RuleMeaning meaning, GuaranteeText text) {
    rule = new RuleChecker(set, owner, meaning.rule().inputs());
    this.meaning = meaning;
    this.text = text;
    problems = set.problems();
  }

  CheckedGuarantee check() {
    return check(text.trend() == null ? "a guarantee" : "'when'");
  }

  /** The test is what messages call the formula. */
  CheckedGuarantee check(String calledTest) {
    Map<String, LocalName> locals = new HashMap<>();
    List<Term> given = new ArrayList<>();
    if (rule.text().hasFormula()) {
      Term result =
          rule.added(
              RESULT,
              new BodyChecker(rule, rule.text().formula(), RulePart.StepText.RESULT)
                  .check(Map.of()));
      locals.put(RESULT, at -> result);
      given.add(result);
    }
    GuaranteeText.Trend trend = text.trend();
    Term test =
        new TypeDemands(problems)
            .bool(
                new FormulaChecker(rule, text.test(), locals).check(false),
                text.test().source().position(),
                calledTest);
    if (meaning.whole().rollsDice()
        && !given.containsAll(TermSearch.under(test, Term.StepRef.class))) {
      test = afterTheCall(given, test);
    }
    return new CheckedGuarantee(
        text,
        rule.giving(new Term.Clause(new FormulaId(text.name(), 0), test)),
        meaning.rule(),
        trend == null ? -1 : input(trend));
  }

  /** The dice then fall in the order of a real call, so that a seed means the same to both. */
  private Term afterTheCall(List<Term> formula, Term test) {
    List<Term> terms = new ArrayList<>(formula);
    meaning.whole().type().memberNames().stream()
        .filter(name -> !name.isEmpty())
        .forEach(
            name -> terms.add(rule.resolve(name, text.position()).orElse(RuleChecker.INVALID)));
    terms.add(test);
    Type group =
        Type.group(terms.stream().map(term -> new Type.Member("", term.type(), null)).toList());
    return new Term.MemberRef(new Term.Group(terms, group), terms.size() - 1);
  }

  private int input(GuaranteeText.Trend trend) {
    CheckedRule checked = meaning.rule();
    String name = trend.input().text();
    SourcePosition at = trend.input().position();
    int input = checked.indexOf(name);
    if (!rule.text().hasFormula()) {
      problems.error(
          at,
          "'" + trend.key() + "' is about the formula, and this rule has none",
          "write a rule whose formula is the result that you mean, and put the guarantee there");
    } else if (input < 0) {
      problems.error(
          at,
          "rule '" + checked.name() + "' has no input '" + name + "'",
          NameMatching.suggest(name, checked.inputNames(), "inputs"));
    } else {
      Type type = checked.inputs().get(input).type();
      if (type.is(Type.Kind.CHOICE) || type.is(Type.Kind.LIST)) {
        problems.error(
            at,
            "'" + name + "' is " + type.described() + ", which cannot grow",
            "name an input that is a number");
      }
    }
    return input;
  }
}
