package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import dev.houserules.internal.tree.ValueRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a repeat that has several values, an index, steps of its own or an end. */
final class RoundsChecker {
  private final RuleChecker rule;
  private final BodyChecker bodies;
  private final BodyText.RoundsText text;
  private final Map<String, LocalName> outer;
  private final Problems problems;
  private final TypeDemands types;
  private final List<String> names;
  private final Map<String, Term> steps = new LinkedHashMap<>();
  private final Set<String> underWay = new LinkedHashSet<>();
  private boolean readsIndex;

  RoundsChecker(
      RuleChecker rule,
      BodyChecker bodies,
      BodyText.RoundsText text,
      Map<String, LocalName> outer) {
    this.rule = rule;
    this.bodies = bodies;
    this.text = text;
    this.outer = outer;
    problems = rule.set().problems();
    types = new TypeDemands(problems);
    names = List.copyOf(text.start().keySet());
  }

  /** Each value takes the wider type of its start and its next, which themselves depend on it. */
  Term check() {
    Term count =
        types.whole(bodies.check(text.count(), outer), BodyChecker.start(text.count()), "'repeat'");
    List<Term> start =
        text.start().values().stream().map(value -> bodies.check(value, outer)).toList();
    resolveOuterNames();
    int stepsBefore = rule.stepCount();
    int slot = rule.newLocal("", Type.INVALID).index();
    Term.LocalRef index =
        rule.newLocal(text.index() == null ? "" : text.index().text(), Type.WHOLE);
    rule.noteRange(index, new ValueRange(Num.ONE, null, true));
    List<Type> kinds = start.stream().map(Term::type).toList();
    while (true) {
      rule.keepSteps(stepsBefore);
      steps.clear();
      Term.LocalRef soFar = new Term.LocalRef(slot, "", group(names, kinds));
      Map<String, LocalName> locals = inRound(soFar, index);
      Term until =
          text.until() == null
              ? Term.Constant.FALSE
              : types.bool(
                  bodies.check(text.until(), locals), BodyChecker.start(text.until()), "'until'");
      List<Term> next =
          IntStream.range(0, names.size()).mapToObj(i -> next(soFar, i, locals)).toList();
      List<Type> wider =
          IntStream.range(0, names.size())
              .mapToObj(i -> common(new Term.MemberRef(soFar, i), next.get(i)))
              .toList();
      if (wider.equals(kinds)) {
        List<Integer> own =
            steps.values().stream()
                .flatMap(step -> step.as(Term.StepRef.class).stream())
                .map(Term.StepRef::index)
                .toList();
        checkUnread(locals);
        return names.isEmpty() || kinds.contains(Type.INVALID)
            ? RuleChecker.INVALID
            : bodies.at(
                text.formulas().get(0),
                new Term.Repeat(
                    soFar,
                    count,
                    widened(start, soFar),
                    widened(next, soFar),
                    new Term.RoundControl(index, readsIndex, until, own, result(kinds, index))));
      }
      kinds = wider;
    }
  }

  /** So that the only steps which a second pass checks again are the rounds' own. */
  private void resolveOuterNames() {
    Set<String> hidden = new HashSet<>(outer.keySet());
    addOwnNames(text, hidden);
    text.names()
        .map(name -> name.split("\\.", 2)[0])
        .distinct()
        .filter(name -> !hidden.contains(name))
        .forEach(name -> rule.excuse(name, BodyChecker.start(text)));
  }

  private static void addOwnNames(BodyText body, Set<String> names) {
    if (body instanceof BodyText.RoundsText rounds) {
      names.addAll(rounds.start().keySet());
      Stream.ofNullable(rounds.index()).forEach(index -> names.add(index.text()));
      for (RulePart.StepText step : rounds.steps()) {
        names.add(step.name());
        addOwnNames(step.body(), names);
      }
    }
  }

  private Map<String, LocalName> inRound(Term.LocalRef soFar, Term.LocalRef index) {
    Map<String, LocalName> locals = new HashMap<>(outer);
    names.forEach(name -> locals.put(name, at -> new Term.MemberRef(soFar, names.indexOf(name))));
    if (text.index() != null) {
      locals.put(
          index.name(),
          at -> {
            readsIndex = true;
            return index;
          });
    }
    text.steps().forEach(step -> locals.put(step.name(), at -> step(step, locals, at)));
    return locals;
  }

  private Term step(RulePart.StepText step, Map<String, LocalName> locals, SourcePosition at) {
    Term known = steps.get(step.name());
    if (known != null) {
      return known;
    }
    if (!underWay.add(step.name())) {
      problems.error(
          at,
          "steps need each other in a circle: " + NameMatching.cycle(underWay, step.name()),
          "to carry a value from one round to the next, put it under 'start' and 'next'");
      return RuleChecker.INVALID;
    }
    Term reference = bodies.roundStep(step, locals);
    underWay.remove(step.name());
    steps.put(step.name(), reference);
    return reference;
  }

  private Term next(Term.LocalRef soFar, int value, Map<String, LocalName> locals) {
    BodyText next = text.next().get(names.get(value));
    return next == null ? new Term.MemberRef(soFar, value) : bodies.check(next, locals);
  }

  private Type common(Term.MemberRef value, Term next) {
    BodyText start = Objects.requireNonNull(text.start().get(value.name()));
    return types.common(
        List.of(value, next),
        List.of(
            BodyChecker.start(start),
            BodyChecker.start(text.next().getOrDefault(value.name(), start))));
  }

  /** They may hold mistakes too, but are no part of the rule's meaning. */
  private void checkUnread(Map<String, LocalName> locals) {
    int reached = rule.stepCount();
    List<RulePart.StepText> unread =
        text.steps().stream().filter(step -> !steps.containsKey(step.name())).toList();
    for (RulePart.StepText step : unread) {
      problems.warning(
          step.position(),
          "nothing reads step '" + step.name() + "' of this repeat",
          "use it in 'next' or 'until', or remove it");
      step(step, locals, step.position());
    }
    rule.keepSteps(reached);
  }

  /** The one value of a repeat goes by the step's name alone. */
  private Type result(List<Type> kinds, Term.LocalRef index) {
    List<String> members = new ArrayList<>(text.ofOneValue() ? List.of("") : names);
    members.add(index.name());
    return group(members, Stream.concat(kinds.stream(), Stream.of(Type.WHOLE)).toList());
  }

  private static Term widened(List<Term> values, Term.LocalRef soFar) {
    return new Term.Group(
        IntStream.range(0, values.size())
            .mapToObj(i -> TypeDemands.widened(values.get(i), soFar.type().members().get(i).type()))
            .toList(),
        soFar.type());
  }

  private static Type group(List<String> names, List<Type> kinds) {
    return Type.group(
        IntStream.range(0, names.size())
            .mapToObj(i -> new Type.Member(names.get(i), kinds.get(i), null))
            .toList());
  }
}
