package dev.houserules.tools.site;

import dev.houserules.internal.check.RuleDefinition;
import dev.houserules.internal.explain.Explanation;
import dev.houserules.internal.explain.Wording;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.read.InputText;
import dev.houserules.internal.read.Part;
import dev.houserules.internal.read.Text;
import dev.houserules.internal.run.CallableRule;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Evaluation;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import dev.houserules.internal.walk.Observer;
import dev.houserules.internal.walk.Walk;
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

  static WorkedExample of(LoadedSet set, CallableRule rule, Sample sample, Words words) {
    Workings workings = new Workings(set, rule.definition(), words);
    Term formula = rule.checked().formula();
    rule.walking(
        sample.inputs(),
        () ->
            new Walk(rule.checked(), sample.inputs(), workings)
                .evaluate(formula, new Evaluation(sample.seed())));
    workings.add(
        rule.definition().text().formula(), formula, rule.definition().text().prose().unit());
    return new WorkedExample(
        words.text(sample.title()),
        given(set, rule.definition(), sample, words),
        rule.checked().rollsDice(),
        workings.lines,
        Explanation.of(
            set,
            rule,
            sample.inputs(),
            sample.given().keySet(),
            sample.seed(),
            sample.result(),
            words.wording()));
  }

  private static List<Given> given(LoadedSet set, RuleDefinition rule, Sample sample, Words words) {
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
  private static final class Workings implements Observer {
    private static final int MOST_ROUNDS = 24;

    private final RuleDefinition rule;
    private final Words words;
    private final IdentityHashMap<Term, Value> values = new IdentityHashMap<>();
    private final Typesetter typesetter;
    private final Typesetter unfilled;
    private final List<String> lines = new ArrayList<>();
    private final IdentityHashMap<Term, List<Value>> rounds = new IdentityHashMap<>();

    Workings(LoadedSet set, RuleDefinition rule, Words words) {
      this.rule = rule;
      this.words = words;
      typesetter = new Typesetter(set, rule, words, values, Set.of());
      unfilled = new Typesetter(set, rule, words, Map.of(), Set.of());
    }

    @Override
    public void saw(Term term, Value value) {
      values.put(term, value);
    }

    @Override
    public void finishedRound(Term loop, Value value) {
      List<Value> kept = rounds.computeIfAbsent(loop, key -> new ArrayList<>());
      if (kept.size() <= MOST_ROUNDS) {
        kept.add(value);
      }
    }

    @Override
    public void finishedStep(int index, Value value) {
      CheckedRule.CheckedStep step = rule.checked().steps().get(index);
      add(rule.text().step(step.name()), step.body(), Text.NONE);
    }

    void add(Part.Step step, Term body, Text unit) {
      Num value = (Num) Objects.requireNonNull(values.get(body));
      Row result = typesetter.value(value, body.type());
      Row filled = typesetter.working(step, body);
      Row line = typesetter.title(step);
      if (Typesetter.bare(body) instanceof Term.Repeat repeat) {
        line = line.then(Row.infix("="), progress(repeat).whole());
      } else if (!filled.isOneValue()) {
        line =
            line.then(
                Row.infix("="),
                body.type().is(Type.Kind.BOOL)
                    ? filled.atLeast(Row.Tightness.SUM)
                    : filled.whole());
      }
      if (Typesetter.bare(body) instanceof Term.Apply apply
          && apply.builtin().typing() == Builtin.Typing.ROUNDING
          && values.get(apply.operands().get(0)) instanceof Num unrounded
          && !unrounded.isWhole()) {
        Row digits =
            Row.token("mn", "", words.wording().beforeRounding(unrounded).replace('-', '−'));
        Row rounding = new Notation(words).apply(apply.builtin(), List.of(digits));
        line = rounding.equals(filled) ? line : line.then(Row.infix("="), rounding);
      }
      Row total = Row.of("<mrow class=\"total\">" + result.markup() + "</mrow>");
      line =
          line.then(
              Row.infix(Wording.printsInFull(value) ? "=" : "≈"),
              unit.isEmpty() ? total : total.gluedTo(Row.word(words.text(unit))));
      Optional<Row> reason = typesetter.reason(body).map(test -> unfilled.body(step, test).whole());
      lines.add(
          (reason.isEmpty() ? line : line.then(Row.word(words.say("math.because")), reason.get()))
              .math());
    }

    /** The value at the start, and after each round until it stays as it is. */
    private Row progress(Term.Repeat repeat) {
      Row row = typesetter.value(Objects.requireNonNull(values.get(repeat.start())), repeat.type());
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
                Row.infix("→"),
                i == MOST_ROUNDS
                    ? Row.token("mi", "", "…")
                    : typesetter.value(after.get(i), repeat.type()));
      }
      return row.bracketed();
    }
  }
}
