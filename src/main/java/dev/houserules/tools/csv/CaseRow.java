package dev.houserules.tools.csv;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Value;
import java.util.List;
import java.util.Map;

/**
 * One row of a file of cases.
 *
 * @param values those of its input columns that are filled in
 * @param problems why it cannot be used; empty where it can
 */
public record CaseRow(
    String file,
    int line,
    char separator,
    List<String> cells,
    Map<String, Value> values,
    List<Problem> problems) {

  /** The start of a cell, for a message that quotes the row. */
  public SourcePosition at(int column) {
    List<String> flat = cells.stream().map(cell -> cell.replaceAll("\\R", " ")).toList();
    String text = String.join(String.valueOf(separator), flat);
    int offset = flat.stream().limit(column).mapToInt(cell -> cell.length() + 1).sum();
    return new SourcePosition(
        new SourceFile(file, text, line - 1), Math.min(offset, text.length()));
  }

  /** A problem of the call that this row made, told at the row. */
  public Problem placed(Problem problem) {
    SourcePosition formula = problem.position();
    Problem moved = Problem.error(at(0), problem.message(), problem.fix());
    return formula == null ? moved : moved.during("see " + formula);
  }
}
