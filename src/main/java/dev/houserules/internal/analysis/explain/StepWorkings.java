package dev.houserules.internal.analysis.explain;

import static dev.houserules.internal.analysis.explain.Explainer.indented;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The lines under one step: its formula; the tests, calls and draws that it took; the formula with
 * its numbers; each rounding; the value.
 */
final class StepWorkings {
  /** What a repeat or a fold has done so far. */
  private static final class Rounds {
    final List<String> lines = new ArrayList<>();
    final List<Num> kept = new ArrayList<>();
    List<String> lastNotes = List.of();
    int count;
    boolean cut;
  }

  private final Explainer explanation;
  private final ExplanationWording wording;
  private final CheckedRule rule;
  private final RuleText text;
  private final IdentityHashMap<Term, Value> values = new IdentityHashMap<>();
  private final IdentityHashMap<Term, @Nullable RuleStory> calls = new IdentityHashMap<>();
  private final IdentityHashMap<Term, Rounds> loops = new IdentityHashMap<>();
  private final FormulaPrinter named;
  private final FormulaPrinter filled;

  StepWorkings(Explainer explanation, CheckedRule rule, RuleText text) {
    this.explanation = explanation;
    this.rule = rule;
    this.text = text;
    wording = explanation.wording();
    named = new FormulaPrinter(rule, wording, Map.of());
    filled = new FormulaPrinter(rule, wording, values);
  }

  void saw(Term term, Value value) {
    values.put(term, value);
  }

  /** The story is absent where there is no room left to tell it. */
  void called(Term.Call call, @Nullable RuleStory story) {
    calls.put(call, story);
  }

  /** Told at once, since the next round overwrites the values. */
  void finishedRound(Term loop, Value value) {
    Rounds rounds = loops.computeIfAbsent(loop, key -> new Rounds());
    rounds.count++;
    if (loop instanceof Term.Fold fold && number(fold.filter()).isTrue()) {
      rounds.kept.add((Num) value);
    }
    if (!explanation.hasRoom()) {
      rounds.cut = true;
    } else if (loop instanceof Term.Repeat repeat) {
      rounds.lines.add(wording.say("round_of", rounds.count));
      rounds.lines.addAll(indented(working(repeat.next(), "")));
    } else if (loop instanceof Term.Fold fold) {
      List<String> notes = new ArrayList<>();
      note(fold.filter(), notes, notes);
      // A filter often works out the same threshold for each item.
      if (!notes.equals(rounds.lastNotes) || rule.rollsDice(fold.filter())) {
        rounds.lines.addAll(notes);
      }
      rounds.lastNotes = notes;
    }
  }

  List<String> of(Term body) {
    Term bare = body instanceof Term.Clause clause ? clause.body() : body;
    if (bare instanceof Term.Repeat repeat) {
      List<String> lines = new ArrayList<>();
      note(repeat.count(), lines, lines);
      note(repeat.start(), lines, lines);
      lines.add(
          wording.say(
              "repeat", shown(repeat.start()), shown(repeat.count()), named.text(repeat.next())));
      lines.addAll(roundsOf(repeat));
      lines.add(outcome(body));
      return lines;
    }
    Term taken = bare;
    List<String> lines = new ArrayList<>();
    while (taken instanceof Term.If branch && branch.form() == Term.If.Form.CASE) {
      test(branch.test(), lines);
      taken = side(branch);
    }
    lines.add(named.text(taken));
    lines.addAll(working(taken, named.text(taken)));
    return lines;
  }

  /** What follows a formula. A line that would only repeat the one before is left out. */
  private List<String> working(Term term, String formula) {
    List<String> lines = new ArrayList<>();
    List<String> roundings = new ArrayList<>();
    note(term, lines, roundings);
    String numbers = filled.text(term);
    if (!numbers.equals(formula) && !numbers.equals(shown(term))) {
      lines.add("= " + numbers);
    }
    lines.addAll(roundings);
    if (!shown(term).equals(formula)) {
      lines.add(outcome(term));
    }
    return lines;
  }

  private String outcome(Term term) {
    return (ExplanationWording.printsInFull(number(term)) ? "= " : "≈ ") + shown(term);
  }

  /** Notes what the filled formula hides in one list, and what follows from it in the other. */
  private void note(Term term, List<String> before, List<String> after) {
    if (term instanceof Term.If branch) {
      if (branch.form().isLogical()) {
        note(branch.test(), before, after);
      } else {
        test(branch.test(), before);
      }
      note(side(branch), before, after);
    } else if (term instanceof Term.Fold fold) {
      fold(fold, before);
    } else if (term instanceof Term.Call
        || term instanceof Term.Lookup
        || (term instanceof Term.Apply apply && apply.builtin().rollsDice())) {
      term.operands().forEach(operand -> note(operand, before, before));
      before.addAll(hidden(term));
    } else {
      term.operands().forEach(operand -> note(operand, before, after));
      if (term instanceof Term.Apply apply) {
        rounding(apply, after);
      }
    }
  }

  /** One line for each comparison that was made, with its answer. */
  private void test(Term test, List<String> lines) {
    if (test instanceof Term.Clause clause) {
      test(clause.body(), lines);
      return;
    }
    if (test instanceof Term.If branch && branch.form().isLogical()) {
      test(branch.test(), lines);
      if (!(side(branch) instanceof Term.Constant)) {
        test(side(branch), lines);
      }
      return;
    }
    note(test, lines, lines);
    if (!(test instanceof Term.Apply apply && apply.builtin().rollsDice())) {
      String reason = filled.truth(test);
      lines.add(
          wording.say("question", named.text(test), shown(test))
              + (reason.isEmpty() ? "" : " (" + reason + ")"));
    }
  }

  private void rounding(Term.Apply apply, List<String> lines) {
    Num operand = number(apply.operands().get(0));
    if (apply.builtin().typing() == Builtin.Typing.ROUNDING) {
      String key = operand.isWhole() ? "already_whole" : apply.builtin().spelling();
      lines.add(wording.say(key, wording.beforeRounding(operand), shown(apply)));
    } else if (apply.builtin() == Builtin.CLAMP && !operand.equals(number(apply))) {
      lines.add(wording.say("capped", shown(apply.operands().get(0)), shown(apply)));
    }
  }

  private List<String> hidden(Term term) {
    if (term instanceof Term.Lookup lookup) {
      List<Num> keys = lookup.operands().stream().map(this::number).toList();
      String cell = lookup.table().name() + lookup.table().print(keys);
      return List.of(wording.say("lookup", cell, shown(term)) + originOf(lookup, keys));
    }
    if (term instanceof Term.Apply draw) {
      String first = shown(draw.operands().get(0));
      return List.of(
          draw.builtin() == Builtin.RANDOM
              ? wording.say("random", first, shown(draw.operands().get(1)), shown(term))
              : wording.say(number(term).isTrue() ? "happened" : "missed", first));
    }
    RuleStory story = calls.get(term);
    if (story == null) {
      return List.of(named.text(term) + " = " + shown(term));
    }
    List<String> told = story.lines(number(term), Set.of());
    List<String> lines = new ArrayList<>(List.of("> " + told.get(0)));
    lines.addAll(indented(told.subList(1, told.size())));
    return lines;
  }

  private String originOf(Term.Lookup lookup, List<Num> keys) {
    if (text.origins().size() == 1
        || !(text.parts().get(lookup.table().name()) instanceof RulePart.TableText table)) {
      return "";
    }
    RuleOrigin origin = table.origin();
    for (RulePart.CellText cell : table.cells()) {
      boolean same =
          IntStream.range(0, keys.size())
              .allMatch(
                  i ->
                      InputValues.of(lookup.table().keyTypes().get(i), cell.keys().get(i))
                          .equals(keys.get(i)));
      origin = same ? cell.origin() : origin;
    }
    return " [" + wording.origin(origin) + "]";
  }

  private void fold(Term.Fold fold, List<String> lines) {
    List<Num> kept = loops.getOrDefault(fold, new Rounds()).kept;
    List<String> rounds = roundsOf(fold);
    if (!fold.filter().equals(Term.Constant.TRUE)) {
      lines.addAll(rounds);
      lines.add(
          wording.say("kept", shown(fold.list()), wording.value(new NumList(kept), Type.LIST)));
    }
  }

  private List<String> roundsOf(Term loop) {
    Rounds rounds = Objects.requireNonNullElseGet(loops.remove(loop), Rounds::new);
    if (rounds.cut) {
      rounds.lines.add(wording.say("left_out"));
    }
    return rounds.lines;
  }

  private Term side(Term.If branch) {
    return number(branch.test()).isTrue() ? branch.then() : branch.otherwise();
  }

  private Num number(Term term) {
    return (Num) Objects.requireNonNull(values.get(term));
  }

  private String shown(Term term) {
    return wording.value(Objects.requireNonNull(values.get(term)), term.type());
  }
}
