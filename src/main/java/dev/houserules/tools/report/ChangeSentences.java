package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.InputAxis;
import dev.houserules.internal.analysis.compare.PointGrid;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.SetPair;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.ResultReach;
import dev.houserules.tools.prove.VerdictSentences;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Says what a change does, in a player's words and language. */
record ChangeSentences(ReportWording words) {
  /** B's reason, where it is one that A does not already have. */
  String why(RulePair pair) {
    Translations why = pair.prose().why();
    return why.equals(pair.a().definition().text().prose().why())
        ? ""
        : words.titles().text(why, "");
  }

  /** The warnings that always hold, of the rule and of every rule that its figures rest on. */
  private List<String> warnings(RulePair pair) {
    Set<String> lines = new LinkedHashSet<>();
    SetPair sets = words.titles().sets();
    warnings(sets.b(), pair.b(), lines);
    warnings(sets.a(), pair.a(), lines);
    return new ArrayList<>(lines);
  }

  private void warnings(LoadedSet set, CallableRule top, Set<String> lines) {
    List<CheckedRule> under = new ArrayList<>(List.of(top.checked()));
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < under.size(); i++) {
      new ResultReach(under.get(i))
          .callees().stream().filter(each -> seen.add(each.name())).forEach(under::add);
      CallableRule rule = set.rule(under.get(i).name().split("\\.", 2)[0]);
      rule.definition().warnings().stream()
          .filter(warning -> warning.test() == null)
          .map(warning -> words.titles().text(warning.text().text(), ""))
          .forEach(text -> lines.add(words.say("warning", words.title(rule), text)));
    }
  }

  /** Why a report has no rule to tell of. */
  String nothing(ComparisonReport report) {
    if (!report.sets().sharesARule()) {
      return words.say("nothing_shared");
    }
    return words.say(report.showsAChange() ? "nothing_shared_differs" : "nothing");
  }

  /** Where the cases come from, and which rows are not among them. */
  List<String> source(ComparedCases cases) {
    String file = cases.file().isEmpty() ? words.say("cases.pipe") : cases.file();
    List<String> lines = new ArrayList<>();
    lines.add(words.say(cases.rows() == 0 ? "cases.none" : "cases.from", file, cases.rows()));
    if (cases.unreadable() > 0) {
      List<String> named =
          cases.mistakes().stream()
              .map(Problem::position)
              .flatMap(Stream::ofNullable)
              .map(SourcePosition::line)
              .distinct()
              .map(String::valueOf)
              .toList();
      lines.add(
          words.say(
              cases.unreadable() == 1 ? "cases.unreadable_one" : "cases.unreadable",
              cases.unreadable(),
              String.join(", ", named) + (named.size() < cases.unreadable() ? "…" : "")));
    }
    return lines;
  }

  /** One line for each other value of a result by choice that changes. */
  List<String> otherValues(ReportSection section) {
    List<String> lines = new ArrayList<>();
    for (RuleFinding other : section.others()) {
      RulePair pair = other.pair();
      ChangeTally tally = other.tally();
      ResultScale means = ResultScale.of(pair).ofMeans();
      String effect =
          tally.answered() == 0
              ? words.say("untested")
              : words.say(
                  means == ResultScale.NUMBER ? "value_effect" : "value_effect_yes_no",
                  SummaryFigures.share(tally.changed(), tally.points()),
                  words.amount(pair, means, tally.meanA(), tally.meanB()),
                  words.amount(pair, means, tally.meanB(), tally.meanA()));
      String title = words.titles().own(pair.b());
      lines.add(
          words.say(
              "labelled",
              title.isEmpty() ? pair.name() : title,
              (effect + " " + String.join(" ", verdict(other))).strip()));
    }
    if (section.steady() > 0) {
      lines.add(words.say("steady_values", section.steady()));
    }
    return lines;
  }

  List<String> effects(RuleFinding finding) {
    RulePair pair = finding.pair();
    ChangeTally tally = finding.tally();
    List<String> lines = warnings(pair);
    lines.add(
        tally.changed() == 0
            ? words.say(tally.answered() == 0 ? "untested" : "no_effect", tally.answered())
            : words.say(
                byScale("effect", pair),
                SummaryFigures.share(tally.changed(), tally.points()),
                tally.points(),
                SummaryFigures.share(tally.up(), tally.points()),
                SummaryFigures.share(tally.down(), tally.points())));
    tally.largestGap().ifPresent(point -> lines.addAll(gaps(pair, tally, point)));
    if (ResultScale.of(pair) == ResultScale.NUMBER) {
      tally.largestShift().ifPresent(largest -> lines.add(shift(pair, largest)));
    }
    lines.addAll(failures(finding));
    if (finding.isEstimate() && tally.reshaped() > 0) {
      lines.add(words.say("too_close", tally.reshaped()));
    }
    lines.addAll(caveats(finding));
    lines.addAll(verdict(finding));
    return lines;
  }

  List<String> effects(ParamSweep sweep) {
    RuleFinding first = sweep.first();
    ComparedPoint only =
        first.tally().points() == 1 && first.grid() != null
            ? first.pair().at(first.grid().batch(0, 1).get(0))
            : null;
    List<String> lines = warnings(first.pair());
    lines.add(
        only == null
            ? words.say("sweep.cases", sweep.rows().size(), first.tally().points())
            : words.say("sweep.case", sweep.rows().size(), words.where(first.pair(), only)));
    sweep.rows().entrySet().stream()
        .filter(row -> row.getValue().tally().failed() > 0)
        .findFirst()
        .ifPresent(
            row ->
                lines.add(
                    words.say(
                        "sweep.failures",
                        words.set("B", row.getKey().params()),
                        failures(row.getValue()).get(0))));
    lines.addAll(caveats(sweep.leastSure()));
    return lines;
  }

  private List<String> gaps(RulePair pair, ChangeTally tally, ComparedPoint largest) {
    ResultScale scale = ResultScale.of(pair);
    return List.of(
        words.say(
            byScale("on_average", pair),
            words.amount(pair, scale.ofMeans(), tally.meanA(), tally.meanB()),
            words.amount(pair, scale.ofMeans(), tally.meanB(), tally.meanA())),
        words.say(
            scale == ResultScale.NUMBER && pair.rollsDice()
                ? "largest_mean"
                : byScale("largest", pair),
            words.amount(pair, scale, largest.a().value(), largest.b().value()),
            words.amount(pair, scale, largest.b().value(), largest.a().value()),
            words.where(pair, largest)));
  }

  private String shift(RulePair pair, ChangeTally.LargestShift largest) {
    ComparedPoint.Shift shift = largest.shift();
    return words.say(
        "largest_shift",
        words.outcome(pair, shift.outcome(), shift.outcome()),
        words.decimal(SummaryFigures.chance(shift.a(), shift.b())),
        words.decimal(SummaryFigures.chance(shift.b(), shift.a())),
        words.where(pair, largest.point()));
  }

  private List<String> failures(RuleFinding finding) {
    ChangeTally tally = finding.tally();
    return tally.firstFailure().stream()
        .map(
            point ->
                words.say(
                    "failures",
                    tally.failedInA(),
                    tally.failedInB(),
                    tally.failedInBoth(),
                    words.where(finding.pair(), point)))
        .toList();
  }

  /** How far the figures can be trusted. */
  private List<String> caveats(RuleFinding finding) {
    RulePair pair = finding.pair();
    List<String> lines = new ArrayList<>();
    if (finding.isEstimate()) {
      lines.add(
          words.say(
              "estimated",
              pair.calls(),
              words.number(ResultScale.of(pair).margin(finding.tally().meanError())),
              words.number(SummaryFigures.chanceMargin(pair.calls()))));
    }
    PointGrid grid = finding.grid();
    if (grid != null && grid.isSampled()) {
      lines.add(words.say("sampled", grid.combinations()));
    }
    if (!finding.heldAtDefault().isEmpty()) {
      lines.add(words.say("held", words.inputs(pair, finding.heldAtDefault())));
    }
    List<String> guessed = finding.inputsFrom(InputAxis.AxisSource.GUESSED);
    if (!guessed.isEmpty()) {
      lines.add(words.say("guessed", words.inputs(pair, guessed)));
    }
    return lines;
  }

  private List<String> verdict(RuleFinding finding) {
    RulePair pair = finding.pair();
    return new VerdictSentences(words.titles().language())
        .of(
            finding,
            point -> words.where(pair, point),
            (value, beside) -> words.amount(pair, ResultScale.of(pair), value, beside));
  }

  private static String byScale(String key, RulePair pair) {
    return switch (ResultScale.of(pair)) {
      case NUMBER -> key;
      case YES_NO -> key + "_yes_no";
      case CHANCE -> key + "_chance";
    };
  }
}
