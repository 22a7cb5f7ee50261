package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.InputAxis;
import dev.houserules.internal.analysis.compare.PointGrid;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.SideAnswer;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.tools.prove.VerdictSentences;
import java.util.ArrayList;
import java.util.List;

/** Says what a change does, in a player's words and language. */
final class ChangeSentences {
  private final ExplanationWording wording;
  private final String language;

  ChangeSentences(String language) {
    this.language = language;
    wording = new ExplanationWording(language, ChangeSentences.class);
  }

  ExplanationWording wording() {
    return wording;
  }

  String text(Translations text, String otherwise) {
    return text.in(language, otherwise).replaceAll("\\s*\\R\\s*", " ");
  }

  String title(RulePair pair) {
    String own = text(pair.prose().title(), pair.name());
    return pair.isResult() && !pair.prose().title().isEmpty()
        ? wording.say(
            "labelled",
            text(pair.b().owner().definition().text().prose().title(), pair.ruleName()),
            own)
        : own;
  }

  /** B's reason, where it is one that A does not already have. */
  String why(RulePair pair) {
    Translations why = pair.prose().why();
    return why.equals(pair.a().definition().text().prose().why()) ? "" : text(why, "");
  }

  /** One line for each other value of a result by choice that changes. */
  List<String> otherValues(ReportSection section) {
    List<String> lines = new ArrayList<>();
    for (RuleFinding other : section.others()) {
      RulePair pair = other.pair();
      ChangeTally tally = other.tally();
      String effect =
          tally.answered() == 0
              ? wording.say("untested")
              : wording.say(
                  "value_effect",
                  SummaryFigures.share(tally.changed(), tally.points()),
                  amount(pair, tally.meanA(), tally.meanB()),
                  amount(pair, tally.meanB(), tally.meanA()));
      lines.add(
          wording.say(
              "labelled",
              text(pair.prose().title(), pair.name()),
              (effect + " " + String.join(" ", verdict(other))).strip()));
    }
    if (section.steady() > 0) {
      lines.add(wording.say("steady_values", section.steady()));
    }
    return lines;
  }

  List<String> effects(RuleFinding finding) {
    RulePair pair = finding.pair();
    ChangeTally tally = finding.tally();
    List<String> lines = new ArrayList<>();
    lines.add(
        tally.changed() == 0
            ? wording.say(tally.answered() == 0 ? "untested" : "no_effect", tally.answered())
            : wording.say(
                "effect",
                SummaryFigures.share(tally.changed(), tally.points()),
                tally.points(),
                SummaryFigures.share(tally.up(), tally.points()),
                SummaryFigures.share(tally.down(), tally.points())));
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
                        wording.decimal(
                            SummaryFigures.chance(largest.shift().a(), largest.shift().b())),
                        wording.decimal(
                            SummaryFigures.chance(largest.shift().b(), largest.shift().a())),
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
    if (finding.isEstimate()) {
      if (tally.reshaped() > 0) {
        lines.add(wording.say("too_close", tally.reshaped()));
      }
      lines.add(
          wording.say(
              "estimated",
              pair.calls(),
              wording.decimal(SummaryFigures.margin(tally.meanError())),
              wording.decimal(SummaryFigures.chanceMargin(pair.calls()))));
    }
    PointGrid grid = finding.grid();
    if (grid != null && grid.isSampled()) {
      lines.add(wording.say("sampled", grid.combinations()));
    }
    if (!finding.heldAtDefault().isEmpty()) {
      lines.add(wording.say("held", String.join(", ", finding.heldAtDefault())));
    }
    List<String> guessed = finding.inputsFrom(InputAxis.AxisSource.GUESSED);
    if (!guessed.isEmpty()) {
      lines.add(wording.say("guessed", String.join(", ", guessed)));
    }
    lines.addAll(verdict(finding));
    return lines;
  }

  private List<String> verdict(RuleFinding finding) {
    return new VerdictSentences(language).of(finding, point -> where(finding.pair(), point));
  }

  /** A point's inputs under their titles, without those that sit at their default. */
  String where(RulePair pair, ComparedPoint point) {
    List<String> inputs = new ArrayList<>();
    for (int i = 0; i < point.inputs().length; i++) {
      Value value = point.inputs()[i];
      if (value != null && !pair.isDefault(i, value)) {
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

  private String value(RulePair pair, SideAnswer side, SideAnswer other) {
    return pair.type().isNumber()
        ? amount(pair, side.value(), other.value())
        : wording.value(side.value(), pair.type());
  }

  private String amount(RulePair pair, Num number, Num beside) {
    return (wording.decimal(SummaryFigures.brief(number, beside))
            + " "
            + text(pair.prose().unit(), ""))
        .strip();
  }
}
