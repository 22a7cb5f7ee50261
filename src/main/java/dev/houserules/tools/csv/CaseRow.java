package dev.houserules.tools.csv;

import dev.houserules.internal.base.csv.CsvRow;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import java.util.List;
import java.util.Map;

/**
 * One row of a file of cases.
 *
 * @param values those of its input columns that are filled in
 * @param expected likewise, those of the columns that hold results to check
 * @param problems why it cannot be used; empty where it can
 */
public record CaseRow(
    CsvRow source, Map<String, Value> values, Map<String, Num> expected, List<Problem> problems) {
  /** A problem of the call that this row made, told at the row. */
  public Problem placed(Problem problem) {
    SourcePosition formula = problem.position();
    Problem moved = Problem.error(source.at(0), problem.message(), problem.fix());
    return formula == null ? moved : moved.during("see " + formula);
  }
}
