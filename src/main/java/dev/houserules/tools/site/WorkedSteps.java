package dev.houserules.tools.site;

import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.analysis.notation.Notation;
import dev.houserules.internal.analysis.notation.Notation.Tightness;
import dev.houserules.internal.analysis.notation.NotationBuilder;
import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.ListFolding;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Writes a line as each step is finished. */
final class WorkedSteps implements CallObserver {
  /** Its text is MathML. */
  record WorkedLine(String math, boolean isResult) {}

  private static final int MOST_ROUNDS = 24;
  private static final int MOST_ROWS = 8;

  private final RuleDefinition rule;
  private final SiteWording words;
  private final IdentityHashMap<Term, Value> values = new IdentityHashMap<>();
  private final Typesetter typesetter;
  private final NotationBuilder numbers;
  private final NotationBuilder names;

  /** By step. One by choice has the line of one value, and under its bare name, all of them. */
  private final Map<String, WorkedLine> lines = new LinkedHashMap<>();

  private final Map<String, List<MathRow>> byChoice = new HashMap<>();
  private final IdentityHashMap<Term, List<MathRow>> addends = new IdentityHashMap<>();
  private final IdentityHashMap<Term, List<Value>> rounds = new IdentityHashMap<>();

  WorkedSteps(LoadedSet set, RuleDefinition rule, SiteWording words) {
    this.rule = rule;
    this.words = words;
    typesetter = new Typesetter(set, words, Set.of());
    numbers = typesetter.builder(rule, values);
    names = typesetter.builder(rule, Map.of());
  }

  @Override
  public void saw(Term term, Value value) {
    values.put(term, value);
  }

  @Override
  public void finishedRound(Term.Repeat loop, Value value) {
    List<Value> kept = rounds.computeIfAbsent(loop, key -> new ArrayList<>());
    if (kept.size() <= MOST_ROUNDS) {
      kept.add(value);
    }
  }

  @Override
  public void finishedItem(Term.Fold fold, Num item) {
    if (fold.folding() == ListFolding.SUM
        && !fold.isOfItems()
        && values.get(fold.filter()) instanceof Num kept
        && kept.isTrue()
        && values.get(fold.value()) instanceof Num value
        && value.signum() != 0) {
      List<MathRow> earlier = addends.computeIfAbsent(fold, key -> new ArrayList<>());
      if (earlier.size() <= MOST_ROWS) {
        earlier.add(
            earlier.size() == MOST_ROWS
                ? MathRow.token("mi", "", "…")
                : numbers.of(fold.value()).atLeast(Tightness.PRODUCT).print(typesetter));
      }
    }
  }

  /** The steps of a repeat's rounds are left to the explanation in words. */
  @Override
  public void finishedStep(int index, Value value) {
    CheckedRule.CheckedStep step = rule.checked().steps().get(index);
    RulePart.StepText text = rule.text().step(step.name());
    if (!text.equals(rule.text().parts().get(text.name()))) {
      return;
    }
    if (text.traits().per() != null && value instanceof Num number) {
      addByChoice(text, step, number);
    } else {
      add(text, step);
    }
  }

  void finishedRule() {
    DeclaredStep formula = DeclaredStep.of(rule).get(RulePart.StepText.RESULT);
    if (formula != null) {
      add(formula.text(), formula.checked().get(0));
    }
  }

  List<WorkedLine> lines() {
    return List.copyOf(lines.values());
  }

  /** Works through its first value that is not zero, and lists all those. */
  private void addByChoice(RulePart.StepText text, CheckedRule.CheckedStep step, Num value) {
    List<MathRow> listed = byChoice.computeIfAbsent(text.name(), name -> new ArrayList<>());
    Type type = step.body().type();
    if (value.signum() != 0 || type.is(Type.Kind.CHOICE)) {
      if (listed.isEmpty()) {
        add(text, step);
      }
      String choice = Objects.requireNonNull(text.traits().per()).text();
      String dotted = choice + step.name().substring(text.name().length());
      listed.add(
          typesetter
              .token(new Notation.Token(Notation.Role.CHOICE_VALUE, dotted))
              .gluedTo(MathRow.infix(equality(value)))
              .gluedTo(typesetter.value(value, type)));
    }
    lines.remove(text.name());
    // Only some of a step's values may be read, and "none" would speak for the others.
    if (listed.size() > 1 || (listed.isEmpty() && text.traits().isResult())) {
      MathRow all =
          listed.isEmpty()
              ? MathRow.word(words.say("math.none"))
              : typesetter.compound(Notation.Shape.LISTED, listed);
      MathRow title = typesetter.title(rule, text, names.stepName(text.name()));
      keep(text.name(), text, title.gluedTo(MathRow.infix(":")).then(all));
    }
  }

  private void add(RulePart.StepText text, CheckedRule.CheckedStep step) {
    MathRow title = typesetter.title(rule, text, names.stepName(step.name()));
    keep(
        step.name(),
        text,
        Objects.requireNonNull(values.get(step.body())) instanceof NumList held
            ? title.gluedTo(MathRow.infix(":")).then(several(step.body(), held))
            : worked(title, text, step.body()));
  }

  private void keep(String name, RulePart.StepText text, MathRow line) {
    lines.put(name, new WorkedLine(line.math(), name.isEmpty() || text.traits().isResult()));
  }

  /** The results of a call; or a repeat's values at the start, after each round, and in the end. */
  private MathRow several(Term body, NumList held) {
    MathRow last = names.members(body, held).print(typesetter);
    Term.Repeat repeat = NotationBuilder.bare(body).as(Term.Repeat.class).orElse(null);
    if (repeat == null) {
      return last.whole();
    }
    List<Value> states = new ArrayList<>(rounds.getOrDefault(repeat, List.of()));
    states.add(0, Objects.requireNonNull(values.get(repeat.start())));
    List<MathRow> rows = new ArrayList<>();
    for (int i = 0; i < Math.min(states.size(), MOST_ROWS + 1); i++) {
      rows.add(
          MathRow.word(words.say(i == 0 ? "math.at_first" : "math.after_round", i))
              .then(names.members(repeat.soFar(), (NumList) states.get(i)).print(typesetter)));
    }
    if (states.size() > rows.size()) {
      rows.add(MathRow.token("mi", "", "…"));
    }
    rows.add(MathRow.word(words.say("math.at_last")).then(last));
    return typesetter.compound(Notation.Shape.STACKED, rows);
  }

  private static String equality(Value value) {
    return ExplanationWording.printsInFull(value) ? "=" : "≈";
  }

  private MathRow worked(MathRow title, RulePart.StepText step, Term body) {
    Translations unit = step.name().isEmpty() ? rule.text().prose().unit() : step.traits().unit();
    Num value = (Num) Objects.requireNonNull(values.get(body));
    MathRow result = typesetter.value(value, body.type());
    Notation working = numbers.opened(body).orElseGet(() -> Typesetter.body(numbers, step, body));
    MathRow filled =
        addends.getOrDefault(NotationBuilder.bare(body), List.of()).stream()
            .reduce((sum, next) -> sum.then(MathRow.infix("+"), next))
            .orElseGet(() -> working.print(typesetter));
    MathRow line = title;
    Optional<Term.Repeat> repeat = NotationBuilder.bare(body).as(Term.Repeat.class);
    if (repeat.isPresent()) {
      line = line.then(MathRow.infix("="), progress(repeat.get()).whole());
    } else if (!filled.isOneValue()) {
      line =
          line.then(
              MathRow.infix("="),
              body.type().is(Type.Kind.BOOL)
                  ? working.atLeast(Tightness.SUM).print(typesetter)
                  : filled.whole());
    }
    Optional<MathRow> rounding = numbers.rounding(body).map(each -> each.print(typesetter));
    if (rounding.isPresent() && !rounding.get().equals(filled)) {
      line = line.then(MathRow.infix("="), rounding.get());
    }
    MathRow total = MathRow.of("<mrow class=\"total\">" + result.markup() + "</mrow>");
    line =
        line.then(
            MathRow.infix(equality(value)),
            unit.isEmpty() ? total : total.gluedTo(MathRow.word(words.text(unit))));
    Optional<MathRow> reason =
        reason(body).map(test -> Typesetter.body(names, step, test).print(typesetter).whole());
    return reason.isEmpty()
        ? line
        : line.then(MathRow.word(words.say("math.because")), reason.get());
  }

  /** The test of the case that was taken; none for an "otherwise", or a step with no cases. */
  private Optional<Term> reason(Term body) {
    Optional<Term.If> next = NotationBuilder.choice(body);
    while (next.isPresent()
        && !(values.get(next.get().test()) instanceof Num holds && holds.isTrue())) {
      next = NotationBuilder.choice(next.get().otherwise());
    }
    return next.map(Term.If::test);
  }

  /** The value at the start, and after each round until it stays as it is. */
  private MathRow progress(Term.Repeat repeat) {
    MathRow row =
        typesetter.value(Objects.requireNonNull(values.get(repeat.start())), repeat.type());
    List<Value> after = rounds.getOrDefault(repeat, List.of());
    int shown = after.size();
    while (shown > 1 && shown <= MOST_ROUNDS && after.get(shown - 1).equals(after.get(shown - 2))) {
      shown--;
    }
    for (int i = 0; i < shown; i++) {
      row =
          row.then(
              MathRow.infix("→"),
              i == MOST_ROUNDS
                  ? MathRow.token("mi", "", "…")
                  : typesetter.value(after.get(i), repeat.type()));
    }
    return row.bracketed();
  }
}
