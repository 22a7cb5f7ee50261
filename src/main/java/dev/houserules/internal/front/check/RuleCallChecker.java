package dev.houserules.internal.front.check;

import static dev.houserules.internal.front.check.RuleChecker.INVALID;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.syntax.Syntax;
import dev.houserules.internal.front.syntax.Syntax.Argument;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Matches a call's arguments, which are not too many, to the inputs of a rule. */
final class RuleCallChecker {
  private final RuleChecker rule;
  private final FormulaChecker formula;
  private final Syntax.Invocation call;
  private final Problems problems;
  private final SourcePosition at;

  RuleCallChecker(RuleChecker rule, FormulaChecker formula, Syntax.Invocation call) {
    this.rule = rule;
    this.formula = formula;
    this.call = call;
    problems = rule.set().problems();
    at = formula.at(call);
  }

  /** The function picks what is wanted of the rule: its formula, one result, or all. */
  Term check(RuleText callee, Function<RuleMeaning, Optional<CheckedRule>> wanted) {
    List<RuleInput> inputs = rule.set().inputs(callee);
    List<String> names = inputs.stream().map(RuleInput::declaredName).distinct().toList();
    int errorsBefore = problems.errorsReported();
    Map<Integer, Term> values = written(inputs, names);
    boolean misread =
        values.keySet().stream().map(i -> inputs.get(i).declaredName()).distinct().count()
            < call.arguments().size();
    int written = values.size();
    for (int i = 0; call.passesOn() && i < inputs.size(); i++) {
      Optional<Term> same = rule.input(inputs.get(i).name());
      if (same.isPresent() && !values.containsKey(i)) {
        values.put(i, fitting(inputs.get(i), same.get(), at));
      }
    }
    int given = values.size();
    doubtComma(inputs);
    doubtOrder(names);
    List<String> missing = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      Value fallback = inputs.get(i).fallback();
      if (fallback != null) {
        values.putIfAbsent(i, new Term.Constant(fallback, inputs.get(i).type()));
      } else if (!values.containsKey(i) && !inputs.get(i).type().is(Type.Kind.INVALID)) {
        missing.add(inputs.get(i).declaredName());
      }
    }
    if (!missing.isEmpty() && !misread) {
      problems.error(
          at,
          "this call to '"
              + callee.name()
              + "' gives no value for "
              + NameMatching.list(missing.stream().distinct().toList()),
          "add "
              + missing.get(0)
              + " = ...; a final '...' passes on this rule's inputs of the same names");
    }
    Set<Integer> approximate = new HashSet<>(values.keySet());
    approximate.removeIf(i -> !values.getOrDefault(i, INVALID).type().is(Type.Kind.APPROXIMATE));
    boolean sound = problems.errorsReported() == errorsBefore;
    return rule.set()
        .variant(callee, sound ? approximate : Set.of(), at)
        .flatMap(wanted)
        .<Term>map(
            checked ->
                new Term.Call(
                    checked,
                    List.copyOf(values.values()),
                    List.copyOf(values.keySet()),
                    written,
                    given,
                    checked.type()))
        .orElse(INVALID);
  }

  /** In {@code bonus(1,5)}, the 5 may have slipped into an input that has a default. */
  private void doubtComma(List<RuleInput> inputs) {
    int last = call.arguments().size() - 1;
    Syntax.DecimalComma comma = call.decimalComma();
    if (comma != null
        && inputs.get(last).fallback() != null
        && inputs.get(comma.argument()).type().is(Type.Kind.FRACTION)) {
      problems.add(comma.warning(formula.at(comma.at())));
    }
  }

  /** A formatter that sorts a rule's inputs changes where values with no name go. */
  private void doubtOrder(List<String> inputs) {
    List<Argument> arguments = call.arguments();
    for (int i = 0; i < arguments.size() && arguments.get(i).name() == null; i++) {
      if (arguments.get(i).value() instanceof Syntax.Name given
          && inputs.contains(given.name())
          && !reachesItsNamesake(given.name(), inputs)) {
        String name = given.name();
        problems.warning(
            formula.at(given),
            "'"
                + name
                + "' goes to input '"
                + inputs.get(i)
                + "' of '"
                + call.name()
                + "', which also has an input '"
                + name
                + "'",
            "name the arguments: write "
                + name
                + " = "
                + name
                + ", or "
                + inputs.get(i)
                + " = "
                + name
                + " if that is meant");
        return;
      }
    }
  }

  private boolean reachesItsNamesake(String name, List<String> inputs) {
    for (int i = 0; i < call.arguments().size(); i++) {
      Argument argument = call.arguments().get(i);
      Syntax.Name label = argument.name();
      if (label != null
          ? label.name().equals(name)
          : inputs.get(i).equals(name)
              && argument.value() instanceof Syntax.Name given
              && given.name().equals(name)) {
        return true;
      }
    }
    return false;
  }

  /** The arguments that the formula shows, by the position of the input that takes each. */
  private Map<Integer, Term> written(List<RuleInput> inputs, List<String> names) {
    Map<Integer, Term> values = new LinkedHashMap<>();
    boolean named = false;
    for (int i = 0; i < call.arguments().size(); i++) {
      Argument argument = call.arguments().get(i);
      Syntax.Name name = argument.name();
      int target =
          inputs.stream()
              .map(RuleInput::declaredName)
              .toList()
              .indexOf(name == null ? names.get(i) : name.name());
      List<Term> given =
          target < 0
              ? List.of(formula.check(argument.value(), Type.INVALID))
              : valuesFor(inputs.get(target), argument.value());
      SourcePosition position = formula.at(name == null ? argument.value() : name);
      if (name != null && target < 0) {
        problems.error(
            position,
            "rule '" + call.name() + "' has no input '" + name.name() + "'",
            NameMatching.suggest(name.name(), names, "inputs"));
      } else if (name == null && named) {
        problems.error(
            position,
            "an argument with no name follows a named one",
            "name it too, or put it first");
      } else if (values.containsKey(target)) {
        problems.error(
            position,
            "input '" + inputs.get(target).declaredName() + "' is given twice",
            "keep one of the two");
      } else {
        for (int each = 0; each < given.size(); each++) {
          values.put(
              target + each,
              fitting(inputs.get(target + each), given.get(each), formula.at(argument.value())));
        }
      }
      named |= name != null;
    }
    return values;
  }

  /** One value; or, for an input by choice, one for each of the choice's. */
  private List<Term> valuesFor(RuleInput input, Syntax argument) {
    Choice per = input.per();
    SourcePosition position = formula.at(argument);
    if (per == null) {
      return List.of(formula.check(argument, input.type()));
    }
    if (argument instanceof Syntax.Name name
        && formula.scope().per(name.name(), position).filter(per::equals).isPresent()) {
      return IntStream.range(0, per.values().size())
          .mapToObj(i -> formula.scope().element(name.name(), per, i, position))
          .toList();
    }
    problems.error(
        position,
        "input '"
            + input.declaredName()
            + "' of '"
            + call.name()
            + "' takes one value for each "
            + per.name(),
        "name an input or a step that has 'per: " + per.name() + "'");
    return Collections.nCopies(per.values().size(), INVALID);
  }

  private Term fitting(RuleInput input, Term value, SourcePosition position) {
    String user = "input '" + input.name() + "' of '" + call.name() + "'";
    return new TypeDemands(problems).fitting(input.type(), value, position, user);
  }
}
