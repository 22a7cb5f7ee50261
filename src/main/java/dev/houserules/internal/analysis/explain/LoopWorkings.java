package dev.houserules.internal.analysis.explain;

import static dev.houserules.internal.analysis.explain.Explainer.indented;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.ListFolding;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The lines of a repeat or a fold, gathered round by round. */
final class LoopWorkings {
  private static final int MOST_KEPT = 100;

  /** What a repeat or a fold has done so far. */
  private static final class Rounds {
    final List<String> lines = new ArrayList<>();
    final List<Num> kept = new ArrayList<>();

    /** The steps of the round that is under way. */
    final List<String> steps = new ArrayList<>();

    List<String> lastNotes = List.of();
    int count;
    boolean cut;
  }

  private final StepWorkings terms;
  private final Explainer explanation;
  private final ExplanationWording wording;
  private final CheckedRule rule;
  private final IdentityHashMap<Term, Rounds> loops = new IdentityHashMap<>();
  private final Map<Integer, Term.Repeat> owners = new HashMap<>();

  LoopWorkings(StepWorkings terms, Explainer explanation, CheckedRule rule) {
    this.terms = terms;
    this.explanation = explanation;
    this.rule = rule;
    wording = explanation.wording();
    TermSearch.in(rule, Term.Repeat.class)
        .forEach(repeat -> repeat.roundSteps().forEach(step -> owners.put(step, repeat)));
  }

  /** Told at once, since the next round overwrites the values. */
  void finishedRound(Term.Repeat repeat) {
    Rounds rounds = nextRound(repeat);
    if (!rounds.cut) {
      rounds.lines.add(wording.say("round_of", rounds.count));
      rounds.lines.addAll(indented(rounds.steps));
      rounds.lines.addAll(
          indented(
              repeat.control() == null ? terms.working(repeat.next(), "") : nextValues(repeat)));
    }
    rounds.steps.clear();
  }

  /** False for a step that belongs to no repeat's rounds. */
  boolean finishedRoundStep(int index, String title) {
    Term.Repeat repeat = owners.get(index);
    if (repeat != null) {
      Rounds rounds = loops.computeIfAbsent(repeat, key -> new Rounds());
      if (!rounds.cut) {
        rounds.steps.add(title);
        rounds.steps.addAll(indented(terms.of(rule.steps().get(index).body())));
      }
    }
    return repeat != null;
  }

  /** Without those that the repeat leaves as they are. */
  private List<String> nextValues(Term.Repeat repeat) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < repeat.next().operands().size(); i++) {
      Term next = repeat.next().operands().get(i);
      if (!next.is(Term.MemberRef.class)) {
        lines.add(repeat.next().type().memberNames().get(i));
        lines.addAll(indented(terms.cases(next)));
      }
    }
    return lines;
  }

  void finishedItem(Term.Fold fold, Num item) {
    Rounds rounds = nextRound(fold);
    boolean kept = terms.number(fold.filter()).isTrue();
    if (kept) {
      rounds.kept.add(item);
    }
    if (!rounds.cut) {
      List<String> notes = terms.notes(fold.filter());
      // A filter often works out the same threshold for each item.
      if (!notes.equals(rounds.lastNotes) || rule.rollsDice(fold.filter())) {
        rounds.lines.addAll(notes);
      }
      rounds.lastNotes = notes;
      // Most of an army is not there.
      boolean addsNothing =
          kept
              && fold.folding() == ListFolding.SUM
              && terms.number(fold.value()).signum() == 0
              && !rule.rollsDice(fold.value());
      if (kept && !fold.value().equals(fold.item()) && !addsNothing) {
        rounds.lines.add(
            wording.say("item", fold.item().name(), wording.value(item, fold.item().type())));
        rounds.lines.addAll(indented(terms.working(fold.value(), "")));
      }
    }
  }

  private Rounds nextRound(Term loop) {
    Rounds rounds = loops.computeIfAbsent(loop, key -> new Rounds());
    rounds.count++;
    rounds.cut = !explanation.hasRoom();
    return rounds;
  }

  List<String> repeated(Term.Repeat repeat) {
    List<String> lines = terms.notes(repeat.count());
    lines.addAll(terms.notes(repeat.start()));
    Term.RoundControl control = repeat.control();
    if (control == null) {
      lines.add(
          wording.say(
              "repeat",
              terms.shown(repeat.start()),
              terms.shown(repeat.count()),
              terms.named(repeat.next())));
      lines.addAll(roundsOf(repeat));
    } else {
      boolean ends = !control.until().equals(Term.Constant.FALSE);
      lines.add(
          wording.say(
              ends ? "rounds_until" : "rounds",
              terms.shown(repeat.start()),
              terms.shown(repeat.count()),
              terms.named(control.until())));
      Rounds rounds = loops.getOrDefault(repeat, new Rounds());
      lines.addAll(roundsOf(repeat));
      if (!rounds.cut && Num.of(rounds.count).compareTo(terms.number(repeat.count())) < 0) {
        lines.addAll(rounds.steps);
        lines.addAll(terms.tests(control.until()));
      }
    }
    lines.add(terms.outcome(repeat));
    return lines;
  }

  private List<String> roundsOf(Term loop) {
    Rounds rounds = Objects.requireNonNullElseGet(loops.remove(loop), Rounds::new);
    if (rounds.cut) {
      rounds.lines.add(wording.say("left_out"));
    }
    return rounds.lines;
  }

  List<String> folded(Term.Fold fold) {
    List<Num> kept = loops.getOrDefault(fold, new Rounds()).kept;
    List<String> lines = new ArrayList<>();
    fold.source().forEach(end -> lines.addAll(terms.notes(end)));
    lines.addAll(roundsOf(fold));
    if (!fold.filter().equals(Term.Constant.TRUE) && fold.value().equals(fold.item())) {
      String items =
          "["
              + wording.list(
                  kept.stream()
                      .limit(MOST_KEPT)
                      .map(item -> wording.value(item, fold.item().type()))
                      .toList())
              + (kept.size() > MOST_KEPT ? "..." : "")
              + "]";
      lines.add(
          fold.isOfItems()
              ? wording.say(
                  "kept",
                  terms.shown(fold.source().get(0)),
                  wording.value(new NumList(kept), Type.LIST))
              : wording.say("keeps", items));
    } else if (fold.isOfItems()) {
      return List.of();
    }
    return lines;
  }
}
