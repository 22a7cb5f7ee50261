package dev.houserules.tools.csv;

import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.SourceFile;
import dev.houserules.internal.number.Value;
import java.util.List;
import java.util.Map;

/**
 * One row of a file of cases.
 *
 * @param values those of its input columns that are filled in
 * @param problems why it cannot be used; empty where it can
 */
public record Case(
    String file,
    int line,
    char separator,
    List<String> cells,
    Map<String, Value> values,
    List<Problem> problems) {

  /** The start of a cell, for a message that quotes the row. */
  public Position at(int column) {
    List<String> flat = cells.stream().map(cell -> cell.replaceAll("\\R", " ")).toList();
    String text = String.join(String.valueOf(separator), flat);
    int offset = flat.stream().limit(column).mapToInt(cell -> cell.length() + 1).sum();
    return new Position(new SourceFile(file, text, line - 1), Math.min(offset, text.length()));
  }

  /** A problem of the call that this row made, told at the row. */
  public Problem placed(Problem problem) {
    Position formula = problem.position();
    Problem moved = Problem.error(at(0), problem.message(), problem.fix());
    return formula == null ? moved : moved.during("see " + formula);
  }
}
