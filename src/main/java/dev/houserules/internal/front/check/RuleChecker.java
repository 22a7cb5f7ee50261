package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.CheckedRule.CheckedStep;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.RuleResults;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import dev.houserules.internal.tree.ValueRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one rule: what its names stand for, what it returns, and what nothing reads. */
final class RuleChecker {
  /** Stands for a term whose mistake has been reported. */
  static final Term INVALID = new Term.Constant(Num.ONE, Type.INVALID);

  private static final List<String> RETURNS = List.of("int", "decimal", "bool");

  private final SetChecker set;
  private final Problems problems;
  private final RuleText text;
  private final List<RuleInput> inputs;
  private final Map<String, Term> known = new HashMap<>();
  private final List<CheckedStep> steps = new ArrayList<>();
  private final Set<String> stepsUnderWay = new LinkedHashSet<>();
  private final Set<String> read = new HashSet<>();
  private final IdentityHashMap<Term, SourcePosition> positions = new IdentityHashMap<>();
  private final Map<Term, ValueRange> localRanges = new HashMap<>();
  private @Nullable Set<String> owners;
  private int locals;

  RuleChecker(SetChecker set, RuleText text, List<RuleInput> inputs) {
    this.set = set;
    this.text = text;
    this.inputs = inputs;
    problems = set.problems();
    read.addAll(new ParamDefaults(set.text(), text).named());
    for (int i = 0; i < inputs.size(); i++) {
      known.put(inputs.get(i).name(), new Term.InputRef(i, inputs.get(i).type()));
    }
  }

  RuleMeaning check() {
    int errorsBefore = problems.errorsReported();
    refuseClashes();
    List<Term> values = new ArrayList<>();
    List<Type.Member> members = new ArrayList<>();
    if (text.hasFormula()) {
      Term formula =
          new BodyChecker(this, text.formula(), RulePart.StepText.RESULT).check(Map.of());
      values.add(formula);
      members.add(
          new Type.Member(
              "",
              returned(
                  formula.type(), text.returns(), "rule '" + text.name() + "'", text.formula()),
              null));
    } else if (text.returns() != null) {
      problems.error(
          text.returns().position(),
          "'returns' is about the formula, and this rule has none",
          "move it under each result that it is meant for");
    }
    List<CheckedStep> underFormula = List.copyOf(steps);
    Set<String> readByFormula = Set.copyOf(read);
    text.results().forEach(result -> addResult(result, values, members));
    RangeAnalysis analysis = ranges();
    List<ValueRange> ranges = values.stream().map(analysis::of).toList();
    if (problems.errorsReported() == errorsBefore) {
      analysis
          .risks()
          .forEach(
              risk -> problems.warning(positions.get(risk.term()), risk.message(), risk.fix()));
    }
    Type group = Type.group(members);
    RuleResults results =
        text.results().isEmpty()
            ? null
            : new RuleResults(
                new CheckedRule(
                    text.name(),
                    inputs,
                    steps,
                    read,
                    new Term.Group(values, group),
                    group,
                    ranges));
    Set<String> readByRule = Set.copyOf(read);
    text.guarantees()
        .values()
        .forEach(
            guarantee ->
                guarantee
                    .test()
                    .names()
                    .forEach(name -> excuse(name.split("\\.", 2)[0], guarantee.position())));
    text.prose().warnings().values().stream()
        .flatMap(warning -> Stream.ofNullable(warning.when()))
        .forEach(
            when ->
                when.names()
                    .forEach(name -> excuse(name.split("\\.", 2)[0], when.source().position())));
    checkUnread(readByRule);
    return new RuleMeaning(
        results != null && !text.hasFormula()
            ? results.all()
            : new CheckedRule(
                text.name(),
                inputs,
                underFormula,
                readByFormula,
                values.get(0),
                members.get(0).type(),
                ranges.subList(0, 1)),
        results);
  }

  /** A rule that gives this test, on the steps checked so far. */
  CheckedRule giving(Term test) {
    return new CheckedRule(
        text.name(), inputs, steps, read, test, Type.BOOL, List.of(ValueRange.ANY));
  }

  private void addResult(RulePart.StepText result, List<Term> values, List<Type.Member> members) {
    read.add(result.name());
    Choice per = per(result.name()).orElse(null);
    for (String name :
        per == null
            ? List.of(result.name())
            : per.values().stream().map(value -> result.name() + "." + value).toList()) {
      Term value =
          GroupMembers.single(
              resolve(name, result.position()).orElse(INVALID), name, result.position(), problems);
      values.add(value);
      members.add(
          new Type.Member(
              name,
              returned(
                  value.type(),
                  result.traits().returns(),
                  "result '" + result.name() + "'",
                  result),
              per));
    }
  }

  /** Present where the input or the step of that name has one value for each value of a choice. */
  Optional<Choice> per(String name) {
    return text.parts().get(name) instanceof RulePart.StepText step
        ? Optional.ofNullable(step.traits().per()).flatMap(set::choice)
        : inputs.stream()
            .filter(input -> input.per() != null && input.declaredName().equals(name))
            .findFirst()
            .map(RuleInput::per);
  }

  /** Whether a formula of this rule reads a part of that step, as in fight.turn. */
  boolean isReadInParts(String step) {
    if (owners == null) {
      owners =
          text.parts().values().stream()
              .filter(RulePart.StepText.class::isInstance)
              .flatMap(part -> ((RulePart.StepText) part).body().names())
              .filter(name -> name.contains("."))
              .map(name -> name.substring(0, name.indexOf('.')))
              .collect(Collectors.toSet());
    }
    return owners.contains(step);
  }

  /** Adds a step that has been checked, and gives what stands for it. */
  Term added(String name, Term body) {
    if (body.type().is(Type.Kind.LIST)) {
      return body.as(Term.Clause.class).map(Term.Clause::body).orElse(body);
    }
    steps.add(new CheckedStep(name, body));
    return new Term.StepRef(steps.size() - 1, body.type());
  }

  int stepCount() {
    return steps.size();
  }

  /** Drops the steps after so many, which were checked for types that turned out too narrow. */
  void keepSteps(int count) {
    steps.subList(count, steps.size()).clear();
    known
        .values()
        .removeIf(
            term -> term.as(Term.StepRef.class).filter(step -> step.index() >= count).isPresent());
  }

  /**
   * What a name stands for; a step is checked the first time that it is named. What has a {@link
   * #per} goes by NAME.VALUE.
   */
  Optional<Term> resolve(String name, SourcePosition at) {
    String declared = name.split("\\.", 2)[0];
    read.add(declared);
    RulePart part = part(declared);
    if (known.containsKey(name)) {
      return Optional.of(known.get(name));
    }
    if (part instanceof RulePart.ParamText param) {
      Type type = param.isBool() ? Type.BOOL : Type.ofExact(param.value());
      return Optional.of(new Term.ParamRef(name, param.value(), type));
    }
    return part instanceof RulePart.StepText step
        ? Optional.of(step(step, name, at))
        : Optional.empty();
  }

  /** Counts a name as read by a formula that has a mistake, so that it causes no second message. */
  void excuse(String name, SourcePosition at) {
    if (!stepsUnderWay.contains(name)) {
      resolve(name, at);
    }
  }

  Optional<RulePart.TableText> table(String name) {
    read.add(name);
    return part(name) instanceof RulePart.TableText table ? Optional.of(table) : Optional.empty();
  }

  /** The rule's own part of that name, or else the set's, unless an input hides it. */
  private @Nullable RulePart part(String name) {
    return text.parts().containsKey(name) || text.inputs().containsKey(name)
        ? text.parts().get(name)
        : set.text().shared().parts().get(name);
  }

  /** The tables that a formula of this rule may read. */
  List<String> tableNames() {
    return Stream.concat(
            text.parts().keySet().stream(), set.text().shared().parts().keySet().stream())
        .distinct()
        .filter(name -> part(name) instanceof RulePart.TableText)
        .toList();
  }

  /** The rule's own names, which hide the set's. */
  List<String> names() {
    List<String> names = new ArrayList<>(text.inputs().keySet());
    names.addAll(text.parts().keySet());
    names.remove(RulePart.StepText.RESULT);
    names.removeIf(name -> ParentCall.depth(name) > 0);
    return names;
  }

  /** The step whose text is being checked, or else the formula. */
  RulePart.StepText current() {
    return text.step(currentName());
  }

  /** With the choice's value after it, where that step has a {@link #per}. */
  String currentName() {
    return stepsUnderWay.stream().reduce(RulePart.StepText.RESULT, (outer, inner) -> inner);
  }

  Optional<Term> input(String name) {
    return Optional.ofNullable(known.get(name)).filter(term -> term.is(Term.InputRef.class));
  }

  Term.LocalRef newLocal(String name, Type type) {
    return new Term.LocalRef(locals++, name, type);
  }

  /** The bounds of an item or an index, so that a power of it can count as whole. */
  void noteRange(Term.LocalRef local, ValueRange range) {
    localRanges.put(local, range);
  }

  void notePosition(Term term, SourcePosition at) {
    positions.put(term, at);
  }

  RangeAnalysis ranges() {
    return new RangeAnalysis(inputs, steps, localRanges);
  }

  SetChecker set() {
    return set;
  }

  RuleText text() {
    return text;
  }

  TableChecker tables() {
    return set.tables();
  }

  private Term step(RulePart.StepText step, String name, SourcePosition at) {
    Map<String, LocalName> current = new HashMap<>();
    Scalar per = step.traits().per();
    if (per != null) {
      Choice choice = set.choice(per).orElse(null);
      if (choice == null || name.equals(step.name())) {
        return INVALID;
      }
      current.put(
          per.text(),
          where ->
              new Term.Constant(
                  Num.of(choice.find(name.substring(step.name().length() + 1))), Type.of(choice)));
    }
    if (!stepsUnderWay.add(name)) {
      problems.error(
          at,
          "steps need each other in a circle: " + NameMatching.cycle(stepsUnderWay, name),
          step.equals(current()) && !step.origin().equals(text.origins().get(0))
              ? "for the value of the step that this one replaces, write parent()"
              : "give each stage of the calculation a name of its own; only a repeat's 'next' can name its own step");
      return INVALID;
    }
    Term reference = added(name, new BodyChecker(this, step, name).check(current));
    stepsUnderWay.remove(name);
    known.put(name, reference);
    return reference;
  }

  private void refuseClashes() {
    for (InputText input : text.inputs().values()) {
      RulePart part = text.parts().get(input.name());
      if (part != null) {
        problems.error(
            part.position(),
            "'" + part.name() + "' is already an input, at " + input.position(),
            "rename the " + part.kind() + "; to change an input's default, set it under 'inputs:'");
      }
    }
  }

  /** The type that callers see. A decimal rule is never whole, since an override need not be. */
  private Type returned(Type type, @Nullable Scalar returns, String owner, RulePart.StepText step) {
    if (returns != null && !RETURNS.contains(returns.text())) {
      problems.error(
          returns.position(),
          "a rule cannot return '" + returns.text() + "'",
          NameMatching.suggest(returns.text(), RETURNS, "kinds"));
      return Type.INVALID;
    }
    String wanted = returns != null ? returns.text() : type.is(Type.Kind.BOOL) ? "bool" : "decimal";
    Type seen =
        switch (wanted) {
          case "int" -> Type.WHOLE;
          case "bool" -> Type.BOOL;
          default -> type.isNumber() ? type.wider(Type.FRACTION) : Type.INVALID;
        };
    boolean fits = wanted.equals("decimal") ? type.isNumber() : type.equals(seen);
    if (!fits && !type.is(Type.Kind.INVALID)) {
      problems.error(
          step.body().formulas().get(0).source().position(),
          owner + " returns " + wanted + ", but its formula gives " + type.described(),
          wanted.equals("int") && type.isNumber()
              ? "say how to round: put floor(...), ceil(...), round(...) or trunc(...) around it"
              : "make the formula give "
                  + (wanted.equals("bool")
                      ? "a test, as in x > 0"
                      : "a number, as in if(test, 1, 0)"));
    }
    return seen;
  }

  /** An inherited part is left alone: an override may well have no more use for it. */
  private void checkUnread(Set<String> readByFormula) {
    List<RulePart> unread =
        text.parts().values().stream()
            .filter(
                part ->
                    !part.name().equals(RulePart.StepText.RESULT) && !read.contains(part.name()))
            .filter(part -> part.origin().equals(text.origin()))
            .filter(part -> part.origin().set().equals(set.text().name()))
            .toList();
    Map<String, List<String>> inUse =
        text.parts().values().stream()
            .filter(part -> readByFormula.contains(part.name()))
            .collect(
                Collectors.groupingBy(
                    RulePart::kind, Collectors.mapping(RulePart::name, Collectors.toList())));
    for (RulePart part : unread) {
      List<String> siblings = inUse.getOrDefault(part.kind(), List.of());
      String message =
          "nothing reads " + part.kind() + " '" + part.name() + "' of rule '" + text.name() + "'";
      String fix = "use it in the formula, or remove it";
      boolean overrides = text.origins().size() > 1;
      if (overrides && !siblings.isEmpty()) {
        fix = NameMatching.suggest(part.name(), siblings, part.kind() + "s in use");
      }
      if (overrides && part instanceof RulePart.ParamText) {
        problems.error(part.position(), message + ", so setting it changes nothing", fix);
      } else {
        problems.warning(part.position(), message, fix);
      }
    }
    unread.forEach(part -> resolve(part.name(), part.position()));
  }
}
