package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.syntax.Syntax;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.ListFolding;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks a count, a sum, a product, a least or a greatest over a list, a choice or a range. */
final class FoldChecker {
  private final RuleChecker rule;
  private final FormulaChecker formula;
  private final Problems problems;
  private final TypeDemands types;

  FoldChecker(RuleChecker rule, FormulaChecker formula) {
    this.rule = rule;
    this.formula = formula;
    problems = rule.set().problems();
    types = new TypeDemands(problems);
  }

  Term check(Syntax.Each each) {
    Optional<ListFolding> named = ListFolding.named(each.function());
    String name = each.item().name();
    if (named.isEmpty()) {
      problems.error(
          formula.at(each),
          "'" + each.function() + "' cannot go through a list",
          "use the built-in count, sum, product, min or max");
    } else if (rule.names().contains(name)) {
      problems.error(
          formula.at(each.item()),
          "'" + name + "' already has a meaning in this rule",
          "call the item something else, such as each");
    }
    ListFolding folding = named.orElse(ListFolding.COUNT);
    Choice choice = choice(each.source());
    List<Term> source =
        choice != null
            ? positions(choice)
            : each.source().size() == 1
                ? List.of(
                    each.value() == null
                        ? list(folding, each.source().get(0))
                        : source((Syntax.Name) each.source().get(0)))
                : each.source().stream()
                    .map(end -> types.whole(formula.check(end, null), formula.at(end), "a range"))
                    .toList();
    Term.LocalRef item =
        rule.newLocal(
            name,
            choice != null
                ? Type.of(choice)
                : source.get(0).type().is(Type.Kind.INVALID) ? Type.INVALID : Type.WHOLE);
    rule.noteRange(item, RangeAnalysis.ofItem(source.stream().map(rule.ranges()::of).toList()));
    Term fold = formula.scope().with(item, () -> folded(folding, source, item, each));
    rule.notePosition(fold, formula.at(each));
    return fold;
  }

  /** As in sum(levels), or sum(army) for what has one value for each value of a choice. */
  Term ofAll(ListFolding folding, Syntax items) {
    SourcePosition at = formula.at(items);
    Choice per =
        items instanceof Syntax.Name name
            ? formula.scope().per(name.name(), at).orElse(null)
            : null;
    if (per != null && folding != ListFolding.COUNT) {
      Term.LocalRef item = rule.newLocal(per.name(), Type.of(per));
      return sound(
          new Term.Fold(
              folding,
              positions(per),
              item,
              Term.Constant.TRUE,
              types.number(
                  formula.scope().pick(((Syntax.Name) items).name(), per, item, at),
                  at,
                  "'" + folding.spelling() + "'")));
    }
    Term list = list(folding, items);
    Term.LocalRef item = rule.newLocal("each", Type.WHOLE);
    return sound(new Term.Fold(folding, List.of(list), item, Term.Constant.TRUE, item));
  }

  private Term folded(
      ListFolding folding, List<Term> source, Term.LocalRef item, Syntax.Each each) {
    Syntax test = each.filter();
    Syntax written = each.value();
    Term filter =
        test == null
            ? Term.Constant.TRUE
            : types.bool(formula.check(test, null), formula.at(test), "'if'");
    Term value = written == null ? item : formula.check(written, null);
    if (folding != ListFolding.COUNT) {
      return sound(
          new Term.Fold(
              folding,
              source,
              item,
              filter,
              types.number(
                  value,
                  formula.at(written == null ? each.item() : written),
                  "'" + folding.spelling() + "'")));
    }
    // A count of tests is of those that hold.
    Term counted =
        !value.type().is(Type.Kind.BOOL)
            ? filter
            : test == null
                ? value
                : new Term.If(filter, value, Term.Constant.FALSE, Term.If.Form.AND, Type.BOOL);
    return value.type().is(Type.Kind.INVALID)
        ? value
        : sound(new Term.Fold(folding, source, item, counted, item));
  }

  private static Term sound(Term.Fold fold) {
    return fold.operands().stream().anyMatch(part -> part.type().is(Type.Kind.INVALID))
        ? RuleChecker.INVALID
        : fold;
  }

  /** An input that is a list comes before a choice of the same name. */
  private @Nullable Choice choice(List<Syntax> source) {
    if (source.size() > 1
        || !(source.get(0) instanceof Syntax.Name name)
        || rule.input(name.name()).filter(input -> input.type().is(Type.Kind.LIST)).isPresent()) {
      return null;
    }
    return rule.set().choices().stream()
        .map(Type::values)
        .filter(choice -> choice.name().equals(name.name()))
        .findFirst()
        .orElse(null);
  }

  private static List<Term> positions(Choice choice) {
    return List.of(
        new Term.Constant(Num.ZERO, Type.WHOLE),
        new Term.Constant(Num.of(choice.values().size() - 1L), Type.WHOLE));
  }

  private Term list(ListFolding folding, Syntax written) {
    Term list = formula.check(written, null);
    if (list.is(Term.InputRef.class) && list.type().is(Type.Kind.LIST)) {
      return list;
    }
    if (!list.type().is(Type.Kind.INVALID)) {
      problems.error(
          formula.at(written),
          "'" + folding.spelling() + "' needs a list here, but this is " + list.type().described(),
          folding.needsAnItem()
              ? "give it a list, or at least two numbers"
              : "name an input of type list; add numbers with +");
    }
    return RuleChecker.INVALID;
  }

  private Term source(Syntax.Name name) {
    SourcePosition at = formula.at(name);
    Optional<Term> list =
        rule.resolve(name.name(), at)
            .filter(term -> term.is(Term.InputRef.class) && term.type().is(Type.Kind.LIST));
    if (list.isEmpty()) {
      List<String> choices = rule.set().choices().stream().map(Type::declared).toList();
      problems.error(
          at,
          "'" + name.name() + "' is not a list, a choice or a range",
          formula
              .scope()
              .per(name.name(), at)
              .map(Choice::name)
              .or(() -> NameMatching.close(name.name(), choices))
              .map(choice -> "did you mean the choice '" + choice + "'?")
              .orElse("to count up to a number, write 1.." + name.name()));
    }
    return list.orElse(RuleChecker.INVALID);
  }
}
