package dev.houserules.tools.terminal;

import dev.houserules.internal.compare.Answered;
import dev.houserules.internal.compare.Axis;
import dev.houserules.internal.compare.Finding;
import dev.houserules.internal.compare.Grid;
import dev.houserules.internal.compare.Point;
import dev.houserules.internal.compare.RulePair;
import dev.houserules.internal.compare.Tally;
import dev.houserules.internal.compare.TextLine;
import dev.houserules.tools.report.Figures;
import dev.houserules.tools.report.Report;
import dev.houserules.tools.report.Trial;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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

  public void print(Report report, boolean withTable) {
    out.println("A is " + terminal.bold(report.a()) + ", B is " + terminal.bold(report.b()));
    for (Finding finding : report.findings()) {
      heading(finding.pair());
      finding.changes().forEach(this::change);
      if (finding.changes().isEmpty()) {
        out.println(
            finding.pair().isSame()
                ? "  the same rule on both sides"
                : "  its inputs are in another order");
      }
      effect(finding);
      caveats(finding);
      Grid grid = finding.grid();
      if (withTable && grid != null && !grid.isSampled()) {
        new PointTable(terminal, finding.pair(), grid).print();
      }
    }
    List<String> rest = new ArrayList<>();
    lone("A", report.onlyInA(), rest);
    lone("B", report.onlyInB(), rest);
    if (!withTable) {
      rest.add(
          Columns.counted(report.findings().size(), "rule")
              + (report.findings().size() == 1 ? " differs, " : " differ, ")
              + report.unchanged().size()
              + " unchanged.");
      out.println();
      rest.forEach(out::println);
    }
  }

  /** One table for each rule, with one row for each trial. */
  public void printSweep(String a, String b, Map<Trial, Report> trials) {
    out.println(
        "A is " + terminal.bold(a) + ", B is " + terminal.bold(b) + " with each row's params");
    Map<String, Map<Trial, Finding>> byRule = new LinkedHashMap<>();
    trials.forEach(
        (trial, report) ->
            report
                .findings()
                .forEach(
                    finding ->
                        byRule
                            .computeIfAbsent(finding.pair().name(), name -> new LinkedHashMap<>())
                            .put(trial, finding)));
    for (Map<Trial, Finding> rows : byRule.values()) {
      Map.Entry<Trial, Finding> first = rows.entrySet().iterator().next();
      boolean failures = rows.values().stream().anyMatch(finding -> finding.tally().failed() > 0);
      List<String> header = new ArrayList<>(first.getKey().params().keySet());
      header.addAll(
          List.of("mean A", "mean B", "changed", "largest gap", failures ? "failed" : ""));
      Columns table = new Columns("r".repeat(header.size())).row(header);
      rows.forEach((trial, finding) -> table.row(sweepRow(trial, finding.tally(), failures)));
      heading(first.getValue().pair());
      out.println("  over " + Columns.counted(first.getValue().tally().points(), "point"));
      table.print(out, "  ");
      Map.Entry<Trial, Finding> failing =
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

  private static List<String> sweepRow(Trial trial, Tally tally, boolean failures) {
    List<String> cells = new ArrayList<>(trial.params().values());
    cells.add(tally.answered() == 0 ? "-" : Figures.brief(tally.meanA()));
    cells.add(tally.answered() == 0 ? "-" : Figures.brief(tally.meanB()));
    cells.add(Figures.share(tally.changed(), tally.points()));
    cells.add(
        tally
            .largestGap()
            .map(point -> Figures.signed(point.gap()))
            .orElse(tally.answered() == 0 ? "-" : "0"));
    cells.add(failures ? String.valueOf(tally.failed()) : "");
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

  private void change(TextLine line) {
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

  private void effect(Finding finding) {
    RulePair pair = finding.pair();
    Tally tally = finding.tally();
    String points = Columns.counted(tally.points(), finding.grid() == null ? "case" : "point");
    out.println(
        tally.changed() == 0
            ? (tally.answered() == 0
                ? "  Nothing could be compared, of " + points
                : "  No change over "
                    + (tally.failed() == 0 ? "" : tally.answered() + " of ")
                    + points)
            : "  Changes "
                + Figures.share(tally.changed(), tally.points())
                + " of "
                + points
                + ": "
                + tally.up()
                + " up, "
                + tally.down()
                + " down"
                + (tally.reshaped() == 0
                    ? ""
                    : ", " + tally.reshaped() + " with other odds and the same mean"));
    tally
        .largestGap()
        .ifPresent(
            point -> {
              out.println(
                  "  Mean "
                      + Figures.brief(tally.meanA(), tally.meanB())
                      + " -> "
                      + Figures.brief(tally.meanB(), tally.meanA())
                      + " ("
                      + Figures.signed(tally.meanGap())
                      + ")");
              out.println(
                  "  Largest gap "
                      + (pair.rollsDice() ? "in the mean " : "")
                      + value(pair, point.a(), point.b())
                      + " -> "
                      + value(pair, point.b(), point.a())
                      + " ("
                      + Figures.signed(point.gap())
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
                        + Figures.chance(largest.shift().a(), largest.shift().b())
                        + " -> "
                        + Figures.chance(largest.shift().b(), largest.shift().a())
                        + at(pair, largest.point())));
  }

  private void caveats(Finding finding) {
    Tally tally = finding.tally();
    tally
        .firstFailure()
        .ifPresent(
            point -> {
              out.println(
                  "  "
                      + terminal.bad("Fails at " + Columns.counted(tally.failed(), "point"))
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
            });
    Grid grid = finding.grid();
    if (grid != null && grid.isSampled()) {
      out.println(
          "  These points are a sample, with a fixed seed, of "
              + grid.combinations()
              + " typical ones.");
    }
    List<String> typical = finding.inputsFrom(Axis.Source.TYPICAL);
    if (!typical.isEmpty() && !finding.inputsFrom(Axis.Source.GIVEN).isEmpty()) {
      out.println("  Not given, so at their typical values: " + String.join(", ", typical));
    }
    List<String> held = finding.heldAtDefault();
    if (!held.isEmpty()) {
      out.println(
          "  No 'typical' values, so tried at their default alone: " + String.join(", ", held));
    }
    List<String> guessed = finding.inputsFrom(Axis.Source.GUESSED);
    if (!guessed.isEmpty()) {
      out.println(
          "  No 'typical' values, so tried on round numbers: " + String.join(", ", guessed));
    }
  }

  private static String value(RulePair pair, Answered side, Answered other) {
    return pair.type().isNumber() ? Figures.brief(side.value(), other.value()) : pair.print(side);
  }

  private String at(RulePair pair, Point point) {
    String inputs = pair.assignments(point);
    return inputs.isEmpty() ? "" : " at " + terminal.faint(inputs);
  }

  private static void lone(String side, List<Report.Lone> rules, List<String> lines) {
    if (!rules.isEmpty()) {
      lines.add(
          "Only in "
              + side
              + ": "
              + rules.stream().map(Report.Lone::name).collect(Collectors.joining(", ")));
    }
  }
}
