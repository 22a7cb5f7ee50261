package dev.houserules.internal.base.csv;

import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import java.util.List;

/** One row of a CSV file, and the line on which it starts. */
public record CsvRow(String file, int line, char separator, List<String> cells) {
  /** The start of a cell, for a message that quotes the row. */
  public SourcePosition at(int column) {
    List<String> flat = cells.stream().map(cell -> cell.replaceAll("\\R", " ")).toList();
    String text = String.join(String.valueOf(separator), flat);
    int offset = flat.stream().limit(column).mapToInt(cell -> cell.length() + 1).sum();
    return new SourcePosition(
        new SourceFile(file, text, line - 1), Math.min(offset, text.length()));
  }
}
