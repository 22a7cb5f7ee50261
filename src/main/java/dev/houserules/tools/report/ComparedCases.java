package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.CaseSample;
import dev.houserules.internal.base.diagnostic.Problem;
import java.util.List;
import java.util.Map;

/**
 * The file that a comparison took its points from.
 *
 * @param file its name without its folder, as a report is passed around; empty for a pipe
 * @param rows how many were compared
 * @param unreadable how many were not
 * @param mistakes those of the first rows that could not be read
 * @param warnings such as that a row of totals was left out
 * @param samples by the name of the rule or result; none unless charts are to be drawn
 */
public record ComparedCases(
    String file,
    long rows,
    int unreadable,
    List<Problem> mistakes,
    List<Problem> warnings,
    Map<String, CaseSample> samples) {
  /** Of the rows that could not be read, so many are named. */
  public static final int MOST_NAMED = 50;
}
