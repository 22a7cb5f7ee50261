package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.base.number.Num;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** One rule's figures in the table at the top of a report. */
record SummaryCells(String changed, String meanGap, String largestGap) {
  /** Where no case could be compared, which is not where none changes. */
  static final String NONE = "–";

  static SummaryCells of(RuleFinding finding, ReportWording words) {
    RulePair pair = finding.pair();
    ChangeTally tally = finding.tally();
    String changed = SummaryFigures.share(tally.changed(), tally.points());
    if (tally.answered() == 0) {
      return new SummaryCells(tally.changed() == 0 ? NONE : changed, NONE, NONE);
    }
    ResultScale scale = ResultScale.of(pair);
    String about = finding.isEstimate() && tally.changed() > 0 ? "≈ " : "";
    return new SummaryCells(
        changed,
        about + meanGap(pair, tally.meanGap(), words),
        tally
            .largestGap()
            .map(point -> about + words.gap(pair, scale, point.gap()))
            .orElse(scale == ResultScale.YES_NO ? "=" : words.gap(pair, scale, Num.ZERO)));
  }

  /** From the least to the most, over the values of the params. */
  static SummaryCells of(ParamSweep sweep, ReportWording words) {
    List<RuleFinding> answered =
        sweep.rows().values().stream().filter(row -> row.tally().answered() > 0).toList();
    if (answered.isEmpty()) {
      return of(sweep.first(), words);
    }
    RuleFinding widest =
        Collections.max(
            answered,
            Comparator.comparing(
                row -> row.tally().largestGap().map(point -> point.gap().abs()).orElse(Num.ZERO)));
    return new SummaryCells(
        span(
            List.copyOf(sweep.rows().values()),
            Comparator.comparing(row -> row.tally().changed()),
            row -> of(row, words).changed(),
            words),
        span(
            answered,
            Comparator.comparing(row -> row.tally().meanGap()),
            row -> of(row, words).meanGap(),
            words),
        of(widest, words).largestGap());
  }

  private static String meanGap(RulePair pair, Num gap, ReportWording words) {
    ResultScale scale = ResultScale.of(pair).ofMeans();
    String text = words.gap(pair, scale, gap);
    return scale == ResultScale.NUMBER ? text : words.say("of_yes", text);
  }

  private static String span(
      List<RuleFinding> rows,
      Comparator<RuleFinding> order,
      Function<RuleFinding, String> cell,
      ReportWording words) {
    String low = cell.apply(Collections.min(rows, order));
    String high = cell.apply(Collections.max(rows, order));
    return low.equals(high) ? low : words.say("range", low, high);
  }
}
