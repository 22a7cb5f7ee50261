package dev.houserules.tools.cli;

import dev.houserules.internal.analysis.compare.CaseSample;
import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.ComparisonRunner;
import dev.houserules.internal.analysis.compare.GridPlanner;
import dev.houserules.internal.analysis.compare.InputAxis;
import dev.houserules.internal.analysis.compare.PointGrid;
import dev.houserules.internal.analysis.compare.PointSource;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.odds.DiceSampling;
import dev.houserules.internal.base.csv.CsvDialect;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Value;
import dev.houserules.tools.csv.CaseRow;
import dev.houserules.tools.csv.WantedInputs;
import dev.houserules.tools.report.ComparedCases;
import dev.houserules.tools.report.ParamTrial;
import dev.houserules.tools.terminal.ComparisonText;
import dev.houserules.tools.terminal.PointStream;
import dev.houserules.tools.terminal.ProgressBar;
import dev.houserules.tools.terminal.Terminal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs pairs of rules on the points that a command asks for: a grid, or a file of cases. */
final class ComparisonRun {
  private final Terminal terminal;
  private final ComparisonRunner runner;
  private final @Nullable DiceSampling sampling;
  private final Map<String, List<String>> values;
  private final @Nullable String csv;
  private final @Nullable PointStream stream;
  private final BitSet unreadableLines = new BitSet();
  private final Set<Problem> warnings = new LinkedHashSet<>();
  private final List<Problem> mistakes = new ArrayList<>();
  private final boolean drawsCases;
  private final Map<String, CaseSample> samples = new HashMap<>();
  private final Map<String, PointGrid> grids = new HashMap<>();
  private int named;

  ComparisonRun(
      Terminal terminal,
      ComparisonRunner runner,
      @Nullable DiceSampling sampling,
      Map<String, List<String>> values,
      @Nullable String csv,
      @Nullable PointStream stream,
      boolean drawsCases) {
    this.drawsCases = drawsCases && csv != null;
    this.terminal = terminal;
    this.runner = runner;
    this.sampling = sampling;
    this.values = values;
    this.csv = csv;
    this.stream = stream;
  }

  /** With a file, the pairs are of one rule, and so share their inputs. */
  List<RuleFinding> of(List<RulePair> pairs, ParamTrial trial) {
    List<RuleFinding> findings =
        find(pairs.stream().map(pair -> pair.sampled(sampling)).toList(), trial);
    for (RuleFinding finding : findings) {
      if (stream != null && stream.takes(finding.pair()) && finding.isEstimate()) {
        terminal.remark(
            trial.label(finding.pair().name()) + ": " + ComparisonText.estimate(finding));
      }
    }
    return findings;
  }

  private List<RuleFinding> find(List<RulePair> pairs, ParamTrial trial) {
    if (csv == null || pairs.isEmpty()) {
      return pairs.stream().map(pair -> onGrid(pair, trial)).toList();
    }
    RulePair pair = pairs.get(0);
    Map<String, Value> fixed = fixed(pair, GridPlanner.of(pair, values));
    List<ChangeTally> tallies =
        CaseFiles.read(
            csv,
            terminal,
            new WantedInputs(
                pair.inputs(),
                IntStream.range(0, pair.inputs().size()).mapToObj(pair::described).toList(),
                fixed.keySet(),
                Map.of()),
            this::warn,
            cases ->
                tally(
                    pairs,
                    trial,
                    new FilePoints(cases, pair, fixed, this::unreadable),
                    cases.dialect()));
    return IntStream.range(0, pairs.size())
        .mapToObj(i -> new RuleFinding(pairs.get(i), null, tallies.get(i)))
        .toList();
  }

  private RuleFinding onGrid(RulePair pair, ParamTrial trial) {
    // The size of a sample depends on the work, and so on the params: all trials take the first's.
    PointGrid grid = grids.computeIfAbsent(pair.name(), name -> GridPlanner.of(pair, values));
    if (stream != null && stream.takes(pair) && grid.isSampled()) {
      terminal.remark(
          pair.name()
              + ": these points are a sample, with a fixed seed, of "
              + grid.combinations()
              + " typical ones");
    }
    return new RuleFinding(pair, grid, tally(List.of(pair), trial, grid, CsvDialect.PLAIN).get(0));
  }

  /** What is known of the file behind these findings; null where they are of a grid. */
  @Nullable ComparedCases cases(List<RuleFinding> findings) {
    if (csv == null || findings.isEmpty()) {
      return null;
    }
    return new ComparedCases(
        csv.equals("-") ? "" : csv.replaceFirst("(?s).*[/\\\\]", ""),
        findings.get(0).tally().points(),
        unreadableRows(),
        List.copyOf(mistakes),
        List.copyOf(warnings),
        Map.copyOf(samples));
  }

  /** How many rows of the file were no point. */
  int unreadableRows() {
    return unreadableLines.cardinality();
  }

  private Map<String, Value> fixed(RulePair pair, PointGrid grid) {
    Map<String, Value> fixed = new HashMap<>();
    for (int i = 0; i < pair.inputs().size(); i++) {
      String name = pair.inputs().get(i).name();
      if (grid.axes().get(i).source() == InputAxis.AxisSource.GIVEN) {
        if (grid.axes().get(i).size() > 1) {
          throw Refusal.ofCall(
              "'" + name + "' has several values, and --csv takes the place of a grid",
              "give it one value, or a column in the file");
        }
        fixed.put(name, grid.axes().get(i).values().get(0));
      }
    }
    return fixed;
  }

  private List<ChangeTally> tally(
      List<RulePair> pairs, ParamTrial trial, PointSource points, CsvDialect dialect) {
    List<Consumer<ComparedPoint>> each = new ArrayList<>();
    if (stream != null) {
      PointStream rows = stream;
      pairs.stream()
          .takeWhile(rows::takes)
          .forEach(pair -> each.add(rows.of(pair, trial, dialect)));
    }
    for (int i = 0; drawsCases && i < pairs.size(); i++) {
      CaseSample sample = new CaseSample();
      samples.put(pairs.get(i).name(), sample);
      if (i < each.size()) {
        each.set(i, each.get(i).andThen(sample));
      } else {
        each.add(sample);
      }
    }
    try (ProgressBar progress =
        new ProgressBar(
            terminal.err(), terminal.showsProgress(), pairs.get(0).name(), points.size())) {
      return runner.run(pairs, points, each, progress);
    }
  }

  /** Each trial reads the file again, and a row is reported once. */
  private void unreadable(CaseRow row) {
    if (!unreadableLines.get(row.source().line())) {
      unreadableLines.set(row.source().line());
      terminal.report(row.problems());
      if (++named <= ComparedCases.MOST_NAMED) {
        mistakes.addAll(row.problems());
      }
    }
  }

  private void warn(Problem warning) {
    if (warnings.add(warning)) {
      terminal.report(List.of(warning));
    }
  }
}
