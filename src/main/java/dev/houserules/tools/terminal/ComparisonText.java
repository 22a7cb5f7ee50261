package dev.houserules.tools.terminal;

import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.InputAxis;
import dev.houserules.internal.analysis.compare.PointGrid;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.prove.VerdictSentences;
import dev.houserules.tools.report.ComparisonReport;
import dev.houserules.tools.report.ParamSweep;
import dev.houserules.tools.report.ParamTrial;
import dev.houserules.tools.report.ReportSection;
import dev.houserules.tools.report.ResultScale;
import dev.houserules.tools.report.RuleTitles;
import dev.houserules.tools.report.SummaryFigures;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints a comparison on the terminal. */
public final class ComparisonText {
  private static final int SHORT_CHANGE = 60;

  private final Terminal terminal;
  private final PrintWriter out;
  private final String language;

  public ComparisonText(Terminal terminal, String language) {
    this.terminal = terminal;
    this.language = language;
    out = terminal.out();
  }

  public void print(ComparisonReport report, boolean withTable) {
    out.println(
        "A is "
            + terminal.bold(report.a())
            + ", B is "
            + terminal.bold(report.trial().label(report.b())));
    for (ReportSection section : report.sections()) {
      RuleFinding finding = section.lead();
      heading(report, finding.pair());
      finding.changes().forEach(this::change);
      if (finding.changes().isEmpty()) {
        out.println(
            finding.pair().isSame()
                ? "  the same rule on both sides"
                : finding.pair().isResult()
                    ? "  follows a change elsewhere in its rule"
                    : "  its inputs are in another order");
      }
      effect(finding);
      margins(section.findings());
      verdict(finding).forEach(line -> out.println("  " + line));
      caveats(finding);
      PointGrid grid = finding.grid();
      if (withTable && grid != null && !grid.isSampled()) {
        new PointTable(terminal, finding.pair(), grid).print();
      }
      otherValues(section);
    }
    List<String> rest = new ArrayList<>();
    lone("A", report.onlyInA(), rest);
    lone("B", report.onlyInB(), rest);
    if (!report.sets().sharesARule()) {
      rest.add("The two sets have no rule in common, so nothing was compared.");
    } else if (!withTable) {
      long rules =
          report.findings().stream().map(finding -> finding.pair().ruleName()).distinct().count();
      rest.add(
          TextColumns.counted(rules, "rule")
              + (rules == 1 ? " differs, " : " differ, ")
              + report.unchanged().size()
              + " unchanged.");
    }
    if (!rest.isEmpty()) {
      out.println();
      rest.forEach(out::println);
    }
  }

  /** For a format that has no place for them. */
  public void remarkOnProofs(ComparisonReport report) {
    report
        .findings()
        .forEach(
            finding ->
                verdict(finding)
                    .forEach(line -> terminal.remark(finding.pair().name() + ": " + line)));
  }

  private List<String> verdict(RuleFinding finding) {
    RulePair pair = finding.pair();
    ExplanationWording wording = new ExplanationWording(language);
    return new VerdictSentences(language)
        .of(
            finding,
            point ->
                IntStream.range(0, pair.inputs().size())
                    .mapToObj(
                        i ->
                            Optional.ofNullable(point.inputs()[i])
                                .filter(value -> !pair.isDefault(i, value))
                                .map(pair.inputs().get(i)::assignment))
                    .flatMap(Optional::stream)
                    .collect(Collectors.joining(" ")),
            (value, beside) ->
                ResultScale.of(pair) == ResultScale.YES_NO
                    ? wording.value(value, Type.BOOL)
                    : wording.decimal(amount(ResultScale.of(pair), value, beside)));
  }

  private void otherValues(ReportSection section) {
    if (!section.others().isEmpty()) {
      TextColumns table =
          new TextColumns("lrrrrr")
              .row(header(List.of("Its other values"), section.lead().pair(), ""));
      for (RuleFinding other : section.others()) {
        String name = other.pair().name();
        List<String> cells = figures(List.of(RulePair.valueOf(name)), other);
        cells.add(other.tally().failed() == 0 ? "" : other.tally().failed() + " failed");
        table.row(cells);
      }
      table.print(out, "  ");
      section
          .others()
          .forEach(
              other ->
                  verdict(other)
                      .forEach(
                          line ->
                              out.println(
                                  "  " + RulePair.valueOf(other.pair().name()) + ": " + line)));
    }
    if (section.steady() > 0) {
      out.println("  No change in " + TextColumns.counted(section.steady(), "other value") + ".");
    }
  }

  /** One table for each rule, with one row for each trial. */
  public void printSweep(List<ComparisonReport> trials) {
    ComparisonReport report = trials.get(0);
    out.println(
        "A is "
            + terminal.bold(report.a())
            + ", B is "
            + terminal.bold(report.b())
            + " with each row's params");
    List<ParamSweep> sweeps = ParamSweep.of(trials);
    if (sweeps.isEmpty()) {
      out.println();
      out.println("No rule that both sets have depends on these params.");
    }
    for (ParamSweep sweep : sweeps) {
      Map<ParamTrial, RuleFinding> rows = sweep.rows();
      Map.Entry<ParamTrial, RuleFinding> first = rows.entrySet().iterator().next();
      boolean failures = sweep.hasFailures();
      List<String> header =
          header(first.getKey().params().keySet(), sweep.first().pair(), failures ? "failed" : "");
      TextColumns table = new TextColumns("r".repeat(header.size())).row(header);
      rows.forEach((trial, finding) -> table.row(sweepRow(trial, finding, failures)));
      heading(report, sweep.first().pair());
      out.println("  over " + points(sweep.first()));
      table.print(out, "  ");
      margins(rows.values());
      Map.Entry<ParamTrial, RuleFinding> failing =
          rows.entrySet().stream()
              .filter(row -> row.getValue().tally().failed() > 0)
              .findFirst()
              .orElse(first);
      if (failures) {
        out.println(
            "  Each row's means leave out the points that fail there. In "
                + failing.getKey().label("B")
                + ":");
      }
      caveats(failing.getValue());
    }
  }

  private static List<String> header(Collection<String> labels, RulePair pair, String last) {
    String mean = ResultScale.of(pair) == ResultScale.NUMBER ? "mean " : "true in ";
    List<String> header = new ArrayList<>(labels);
    header.addAll(List.of(mean + "A", mean + "B", "changed", "largest gap", last));
    return header;
  }

  private static List<String> sweepRow(ParamTrial trial, RuleFinding finding, boolean failures) {
    List<String> cells = figures(trial.params().values(), finding);
    cells.add(failures ? String.valueOf(finding.tally().failed()) : "");
    return cells;
  }

  private static List<String> figures(Collection<String> labels, RuleFinding finding) {
    ChangeTally tally = finding.tally();
    ResultScale scale = ResultScale.of(finding.pair());
    boolean none = tally.answered() == 0;
    List<String> cells = new ArrayList<>(labels);
    cells.add(none ? "-" : amount(scale.ofMeans(), tally.meanA(), tally.meanA()));
    cells.add(none ? "-" : amount(scale.ofMeans(), tally.meanB(), tally.meanB()));
    cells.add(
        none && tally.changed() == 0 ? "-" : SummaryFigures.share(tally.changed(), tally.points()));
    cells.add(tally.largestGap().map(point -> gap(scale, point.gap())).orElse(none ? "-" : "0"));
    return cells;
  }

  private static String points(RuleFinding finding) {
    return TextColumns.counted(finding.tally().points(), finding.grid() == null ? "case" : "point");
  }

  private void heading(ComparisonReport report, RulePair pair) {
    String title = new RuleTitles(report.sets(), language).own(pair.b());
    String unit =
        pair.prose().unit().isEmpty() ? "" : " (" + pair.prose().unit().in(language) + ")";
    out.println();
    out.println(terminal.bold(pair.name()) + (title.isEmpty() ? "" : ": " + title) + unit);
  }

  private void change(RuleTextLine line) {
    if (line.a().isEmpty()
        || line.b().isEmpty()
        || line.a().length() + line.b().length() <= SHORT_CHANGE) {
      out.println("  " + terminal.accent(line.summary()));
      return;
    }
    out.println("  " + terminal.accent((line.kind().word() + " " + line.name()).strip() + ":"));
    out.println("    A  " + line.a());
    out.println("    B  " + terminal.accent(line.b()));
  }

  private void effect(RuleFinding finding) {
    RulePair pair = finding.pair();
    ChangeTally tally = finding.tally();
    String points = points(finding);
    ResultScale scale = ResultScale.of(pair);
    out.println(
        tally.changed() == 0
            ? (tally.answered() == 0
                ? "  Nothing could be compared, of " + points
                : "  No change over "
                    + (tally.failed() == 0 ? "" : tally.answered() + " of ")
                    + points)
            : "  Changes "
                + SummaryFigures.share(tally.changed(), tally.points())
                + " of "
                + points
                + ": "
                + tally.up()
                + (scale == ResultScale.YES_NO ? " to true, " : " up, ")
                + tally.down()
                + (scale == ResultScale.YES_NO ? " to false" : " down")
                + (tally.reshaped() == 0
                    ? ""
                    : ", "
                        + tally.reshaped()
                        + (finding.isEstimate()
                            ? " too close to call"
                            : " with other odds and the same mean")));
    tally.largestGap().ifPresent(point -> gaps(pair, tally, point));
    tally
        .largestShift()
        .filter(largest -> scale == ResultScale.NUMBER)
        .ifPresent(
            largest ->
                out.println(
                    "  Largest shift: the chance of "
                        + pair.outcomeType().print(largest.shift().outcome())
                        + ", "
                        + SummaryFigures.chance(largest.shift().a(), largest.shift().b())
                        + " -> "
                        + SummaryFigures.chance(largest.shift().b(), largest.shift().a())
                        + at(pair, largest.point())));
  }

  private void gaps(RulePair pair, ChangeTally tally, ComparedPoint largest) {
    ResultScale scale = ResultScale.of(pair);
    String means = fromTo(scale.ofMeans(), tally.meanA(), tally.meanB(), tally.meanGap());
    String most = fromTo(scale, largest.a().value(), largest.b().value(), largest.gap());
    List<String> labels =
        switch (scale) {
          case NUMBER ->
              List.of("Mean", pair.rollsDice() ? "Largest gap in the mean" : "Largest gap");
          case YES_NO -> List.of("True in", "For example");
          case CHANCE -> List.of("Mean chance of true", "Largest gap in that chance");
        };
    out.println("  " + labels.get(0) + " " + means);
    out.println("  " + labels.get(1) + " " + most + at(pair, largest));
  }

  private static String fromTo(ResultScale scale, Num a, Num b, Num gap) {
    return amount(scale, a, b)
        + " -> "
        + amount(scale, b, a)
        + (scale == ResultScale.YES_NO ? "" : " (" + gap(scale, gap) + ")");
  }

  /** The widest, so that it holds for every row of a table. */
  private void margins(Collection<RuleFinding> findings) {
    findings.stream()
        .filter(RuleFinding::isEstimate)
        .max(Comparator.comparing(finding -> finding.tally().meanError()))
        .ifPresent(finding -> out.println("  " + estimate(finding)));
  }

  public static String estimate(RuleFinding finding) {
    int calls = finding.pair().calls();
    return new ExplanationWording("en")
        .say(
            "estimate",
            calls,
            ResultScale.of(finding.pair()).margin(finding.tally().meanError()),
            SummaryFigures.chanceMargin(calls));
  }

  private void caveats(RuleFinding finding) {
    ChangeTally tally = finding.tally();
    tally
        .firstFailure()
        .ifPresent(
            point -> {
              out.println(
                  "  "
                      + terminal.bad("Fails at " + TextColumns.counted(tally.failed(), "point"))
                      + ": "
                      + tally.failedInA()
                      + " in A alone, "
                      + tally.failedInB()
                      + " in B alone, "
                      + tally.failedInBoth()
                      + " in both");
              out.println("    for example" + at(finding.pair(), point));
              out.println("    A  " + finding.pair().print(point.a()));
              out.println("    B  " + finding.pair().print(point.b()));
              if (finding.pair().calls() == 0
                  && Distribution.isOutOfReach(point.a().error() + " " + point.b().error())) {
                out.println("    For an estimate, add --sample 100000");
              }
            });
    PointGrid grid = finding.grid();
    if (grid != null && grid.isSampled()) {
      out.println(
          "  These points are a sample, with a fixed seed, of "
              + grid.combinations()
              + " typical ones.");
    }
    List<String> typical = finding.inputsFrom(InputAxis.AxisSource.TYPICAL);
    if (!typical.isEmpty() && !finding.inputsFrom(InputAxis.AxisSource.GIVEN).isEmpty()) {
      out.println("  Not given, so at their typical values: " + String.join(", ", typical));
    }
    List<String> held = finding.heldAtDefault();
    if (!held.isEmpty()) {
      out.println(
          "  No 'typical' values, so tried at their default alone: " + String.join(", ", held));
    }
    List<String> guessed = finding.inputsFrom(InputAxis.AxisSource.GUESSED);
    if (!guessed.isEmpty()) {
      out.println(
          "  No 'typical' values, so tried on round numbers: " + String.join(", ", guessed));
    }
  }

  static String amount(ResultScale scale, Num number, Num beside) {
    return switch (scale) {
      case NUMBER -> SummaryFigures.brief(number, beside);
      case YES_NO -> Type.BOOL.print(number);
      case CHANCE -> SummaryFigures.brief(scale.shown(number), scale.shown(beside)) + " %";
    };
  }

  static String gap(ResultScale scale, Num gap) {
    return scale == ResultScale.YES_NO
        ? "to " + (gap.signum() > 0)
        : (gap.signum() > 0 ? "+" : "") + amount(scale, gap, gap);
  }

  private String at(RulePair pair, ComparedPoint point) {
    String inputs = pair.assignments(point);
    return inputs.isEmpty() ? "" : " at " + terminal.faint(inputs);
  }

  private static void lone(String side, List<String> rules, List<String> lines) {
    if (!rules.isEmpty()) {
      lines.add("Only in " + side + ": " + String.join(", ", rules));
    }
  }
}
