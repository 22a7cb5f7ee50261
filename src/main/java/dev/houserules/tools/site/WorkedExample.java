package dev.houserules.tools.site;

import dev.houserules.internal.analysis.explain.Explainer;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.analysis.notation.Notation;
import dev.houserules.internal.analysis.notation.Notation.Tightness;
import dev.houserules.internal.analysis.notation.NotationBuilder;
import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * One call of a rule, step by step with its numbers.
 *
 * @param lines in MathML, the result last
 */
record WorkedExample(
    String caption, List<Given> given, boolean dice, List<String> lines, String explanation) {
  record Given(String label, String value) {}

  static WorkedExample of(LoadedSet set, CallableRule rule, SampleCall sample, SiteWording words) {
    WorkedSteps workings = new WorkedSteps(set, rule.definition(), words);
    Term formula = rule.checked().formula();
    rule.walking(
        sample.inputs(),
        () ->
            new Interpreter(rule.checked(), sample.inputs(), workings)
                .evaluate(formula, new EvaluationState(sample.seed())));
    workings.add(
        rule.definition().text().formula(), formula, rule.definition().text().prose().unit());
    return new WorkedExample(
        words.text(sample.title()),
        given(set, rule.definition(), sample, words),
        rule.checked().rollsDice(),
        workings.lines,
        Explainer.of(
                set,
                rule,
                sample.inputs(),
                sample.given().keySet(),
                sample.seed(),
                sample.result(),
                words.wording())
            .text());
  }

  private static List<Given> given(
      LoadedSet set, RuleDefinition rule, SampleCall sample, SiteWording words) {
    List<Given> given = new ArrayList<>();
    for (int i = 0; i < rule.inputs().size(); i++) {
      InputText input = rule.inputs().get(i);
      if (sample.given().containsKey(input.name())) {
        String value = words.typed(set, sample.inputs()[i], rule.checked().inputs().get(i).type());
        given.add(new Given(words.title(input), (value + " " + words.text(input.unit())).strip()));
      }
    }
    return given;
  }

  /** Writes a line as each step is finished. */
  private static final class WorkedSteps implements CallObserver {
    private static final int MOST_ROUNDS = 24;

    private final RuleDefinition rule;
    private final SiteWording words;
    private final IdentityHashMap<Term, Value> values = new IdentityHashMap<>();
    private final Typesetter typesetter;
    private final NotationBuilder numbers;
    private final NotationBuilder names;
    private final List<String> lines = new ArrayList<>();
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
    public void finishedStep(int index, Value value) {
      CheckedRule.CheckedStep step = rule.checked().steps().get(index);
      add(rule.text().step(step.name()), step.body(), Translations.NONE);
    }

    void add(RulePart.StepText step, Term body, Translations unit) {
      Num value = (Num) Objects.requireNonNull(values.get(body));
      MathRow result = typesetter.value(value, body.type());
      Notation working = numbers.opened(body).orElseGet(() -> Typesetter.body(numbers, step, body));
      MathRow filled = working.print(typesetter);
      MathRow line = typesetter.title(rule, step);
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
              MathRow.infix(ExplanationWording.printsInFull(value) ? "=" : "≈"),
              unit.isEmpty() ? total : total.gluedTo(MathRow.word(words.text(unit))));
      Optional<MathRow> reason =
          reason(body).map(test -> Typesetter.body(names, step, test).print(typesetter).whole());
      lines.add(
          (reason.isEmpty()
                  ? line
                  : line.then(MathRow.word(words.say("math.because")), reason.get()))
              .math());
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
      while (shown > 1
          && shown <= MOST_ROUNDS
          && after.get(shown - 1).equals(after.get(shown - 2))) {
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
}
