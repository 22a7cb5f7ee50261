package dev.houserules.tools.terminal;

import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.InputAxis;
import dev.houserules.internal.analysis.compare.PointGrid;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import dev.houserules.internal.analysis.compare.SideAnswer;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.tools.prove.VerdictSentences;
import dev.houserules.tools.report.ComparisonReport;
import dev.houserules.tools.report.ParamTrial;
import dev.houserules.tools.report.ReportSection;
import dev.houserules.tools.report.SummaryFigures;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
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
    out.println("A is " + terminal.bold(report.a()) + ", B is " + terminal.bold(report.b()));
    for (ReportSection section : report.sections()) {
      RuleFinding finding = section.lead();
      heading(finding.pair());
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
    if (!withTable) {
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
                    .collect(Collectors.joining(" ")));
  }

  private void otherValues(ReportSection section) {
    if (!section.others().isEmpty()) {
      TextColumns table =
          new TextColumns("lrrrrr")
              .row("Its other values", "mean A", "mean B", "changed", "largest gap", "");
      for (RuleFinding other : section.others()) {
        String name = other.pair().name();
        List<String> cells = figures(List.of(RulePair.valueOf(name)), other.tally());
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
  public void printSweep(String a, String b, Map<ParamTrial, ComparisonReport> trials) {
    out.println(
        "A is " + terminal.bold(a) + ", B is " + terminal.bold(b) + " with each row's params");
    Map<String, Map<ParamTrial, RuleFinding>> byRule = new LinkedHashMap<>();
    trials.forEach(
        (trial, report) ->
            report
                .findings()
                .forEach(
                    finding ->
                        byRule
                            .computeIfAbsent(finding.pair().name(), name -> new LinkedHashMap<>())
                            .put(trial, finding)));
    for (Map<ParamTrial, RuleFinding> rows : byRule.values()) {
      Map.Entry<ParamTrial, RuleFinding> first = rows.entrySet().iterator().next();
      boolean failures = rows.values().stream().anyMatch(finding -> finding.tally().failed() > 0);
      List<String> header = new ArrayList<>(first.getKey().params().keySet());
      header.addAll(
          List.of("mean A", "mean B", "changed", "largest gap", failures ? "failed" : ""));
      TextColumns table = new TextColumns("r".repeat(header.size())).row(header);
      rows.forEach((trial, finding) -> table.row(sweepRow(trial, finding.tally(), failures)));
      heading(first.getValue().pair());
      out.println("  over " + TextColumns.counted(first.getValue().tally().points(), "point"));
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

  private static List<String> sweepRow(ParamTrial trial, ChangeTally tally, boolean failures) {
    List<String> cells = figures(trial.params().values(), tally);
    cells.add(failures ? String.valueOf(tally.failed()) : "");
    return cells;
  }

  private static List<String> figures(Collection<String> labels, ChangeTally tally) {
    List<String> cells = new ArrayList<>(labels);
    cells.add(tally.answered() == 0 ? "-" : SummaryFigures.brief(tally.meanA()));
    cells.add(tally.answered() == 0 ? "-" : SummaryFigures.brief(tally.meanB()));
    cells.add(SummaryFigures.share(tally.changed(), tally.points()));
    cells.add(
        tally
            .largestGap()
            .map(point -> SummaryFigures.signed(point.gap()))
            .orElse(tally.answered() == 0 ? "-" : "0"));
    return cells;
  }

  private void heading(RulePair pair) {
    String unit =
        pair.prose().unit().isEmpty() ? "" : " (" + pair.prose().unit().in(language) + ")";
    out.println();
    out.println(
        terminal.bold(pair.name())
            + (pair.prose().title().isEmpty() ? "" : ": " + pair.prose().title().in(language))
            + unit);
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
    String points = TextColumns.counted(tally.points(), finding.grid() == null ? "case" : "point");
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
                + " up, "
                + tally.down()
                + " down"
                + (tally.reshaped() == 0
                    ? ""
                    : ", "
                        + tally.reshaped()
                        + (finding.isEstimate()
                            ? " too close to call"
                            : " with other odds and the same mean")));
    tally
        .largestGap()
        .ifPresent(
            point -> {
              out.println(
                  "  Mean "
                      + SummaryFigures.brief(tally.meanA(), tally.meanB())
                      + " -> "
                      + SummaryFigures.brief(tally.meanB(), tally.meanA())
                      + " ("
                      + SummaryFigures.signed(tally.meanGap())
                      + ")");
              out.println(
                  "  Largest gap "
                      + (pair.rollsDice() ? "in the mean " : "")
                      + value(pair, point.a(), point.b())
                      + " -> "
                      + value(pair, point.b(), point.a())
                      + " ("
                      + SummaryFigures.signed(point.gap())
                      + ")"
                      + at(pair, point));
            });
    tally
        .largestShift()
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
            SummaryFigures.margin(finding.tally().meanError()),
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

  private static String value(RulePair pair, SideAnswer side, SideAnswer other) {
    return pair.type().isNumber()
        ? SummaryFigures.brief(side.value(), other.value())
        : pair.print(side);
  }

  private String at(RulePair pair, ComparedPoint point) {
    String inputs = pair.assignments(point);
    return inputs.isEmpty() ? "" : " at " + terminal.faint(inputs);
  }

  private static void lone(String side, List<ComparisonReport.Lone> rules, List<String> lines) {
    if (!rules.isEmpty()) {
      lines.add(
          "Only in "
              + side
              + ": "
              + rules.stream().map(ComparisonReport.Lone::name).collect(Collectors.joining(", ")));
    }
  }
}
