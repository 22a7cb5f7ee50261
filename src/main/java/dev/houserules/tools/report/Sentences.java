package dev.houserules.tools.report;

import dev.houserules.internal.compare.Answered;
import dev.houserules.internal.compare.Axis;
import dev.houserules.internal.compare.Finding;
import dev.houserules.internal.compare.Grid;
import dev.houserules.internal.compare.Point;
import dev.houserules.internal.compare.RulePair;
import dev.houserules.internal.compare.Tally;
import dev.houserules.internal.explain.Wording;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.read.InputText;
import dev.houserules.internal.read.Text;
import java.util.ArrayList;
import java.util.List;

/** Says what a change does, in a player's words and language. */
final class Sentences {
  private final Wording wording;
  private final String language;

  Sentences(String language) {
    this.language = language;
    wording = new Wording(language, Sentences.class);
  }

  Wording wording() {
    return wording;
  }

  String text(Text text, String otherwise) {
    return text.in(language, otherwise).replaceAll("\\s*\\R\\s*", " ");
  }

  String title(RulePair pair) {
    return text(pair.prose().title(), pair.name());
  }

  /** B's reason, where it is one that A does not already have. */
  String why(RulePair pair) {
    Text why = pair.prose().why();
    return why.equals(pair.a().definition().text().prose().why()) ? "" : text(why, "");
  }

  List<String> effects(Finding finding) {
    RulePair pair = finding.pair();
    Tally tally = finding.tally();
    List<String> lines = new ArrayList<>();
    lines.add(
        tally.changed() == 0
            ? wording.say(tally.answered() == 0 ? "untested" : "no_effect", tally.answered())
            : wording.say(
                "effect",
                Figures.share(tally.changed(), tally.points()),
                tally.points(),
                Figures.share(tally.up(), tally.points()),
                Figures.share(tally.down(), tally.points())));
    tally
        .largestGap()
        .ifPresent(
            point -> {
              if (pair.type().isNumber()) {
                lines.add(
                    wording.say(
                        "on_average",
                        amount(pair, tally.meanA(), tally.meanB()),
                        amount(pair, tally.meanB(), tally.meanA())));
              }
              lines.add(
                  wording.say(
                      pair.rollsDice() ? "largest_mean" : "largest",
                      value(pair, point.a(), point.b()),
                      value(pair, point.b(), point.a()),
                      where(pair, point)));
            });
    tally
        .largestShift()
        .ifPresent(
            largest ->
                lines.add(
                    wording.say(
                        "largest_shift",
                        wording.value(largest.shift().outcome(), pair.outcomeType()),
                        wording.decimal(Figures.chance(largest.shift().a(), largest.shift().b())),
                        wording.decimal(Figures.chance(largest.shift().b(), largest.shift().a())),
                        where(pair, largest.point()))));
    tally
        .firstFailure()
        .ifPresent(
            point ->
                lines.add(
                    wording.say(
                        "failures",
                        tally.failedInA(),
                        tally.failedInB(),
                        tally.failedInBoth(),
                        where(pair, point))));
    Grid grid = finding.grid();
    if (grid != null && grid.isSampled()) {
      lines.add(wording.say("sampled", grid.combinations()));
    }
    if (!finding.heldAtDefault().isEmpty()) {
      lines.add(wording.say("held", String.join(", ", finding.heldAtDefault())));
    }
    List<String> guessed = finding.inputsFrom(Axis.Source.GUESSED);
    if (!guessed.isEmpty()) {
      lines.add(wording.say("guessed", String.join(", ", guessed)));
    }
    return lines;
  }

  /** A point's inputs under their titles, without those that sit at their default. */
  String where(RulePair pair, Point point) {
    List<String> inputs = new ArrayList<>();
    for (int i = 0; i < point.inputs().length; i++) {
      Value value = point.inputs()[i];
      if (value != null && !value.equals(pair.inputs().get(i).fallback())) {
        inputs.add(input(pair, i, value));
      }
    }
    return inputs.isEmpty() ? wording.say("all_defaults") : wording.list(inputs);
  }

  String input(RulePair pair, int index, Value value) {
    InputText input = pair.described(index);
    return text(input.title(), input.name())
        + " = "
        + wording.value(value, pair.inputs().get(index).type(), input.unit());
  }

  private String value(RulePair pair, Answered side, Answered other) {
    return pair.type().isNumber()
        ? amount(pair, side.value(), other.value())
        : wording.value(side.value(), pair.type());
  }

  private String amount(RulePair pair, Num number, Num beside) {
    return (wording.decimal(Figures.brief(number, beside)) + " " + text(pair.prose().unit(), ""))
        .strip();
  }
}
