package dev.houserules.tools.csv;

import dev.houserules.internal.base.io.SpreadsheetText;
import java.io.PrintWriter;
import java.util.List;

/** Writes rows in a dialect, so that no text becomes a formula when a spreadsheet opens them. */
public final class CsvWriter {
  private final PrintWriter out;
  private final CsvDialect dialect;

  public CsvWriter(PrintWriter out, CsvDialect dialect) {
    this.out = out;
    this.dialect = dialect;
  }

  /** A printed number, with the dialect's decimal mark. */
  public String number(String text) {
    return text.replace('.', dialect.decimalMark());
  }

  // Commons CSV would also quote an empty first cell and one that starts with a space or a '#',
  // and the rows must go out as they came in.
  public void row(List<String> cells) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < cells.size(); i++) {
      String cell = SpreadsheetText.defused(cells.get(i));
      boolean quoted =
          cell.chars()
              .anyMatch(c -> c == dialect.separator() || c == '"' || c == '\n' || c == '\r');
      line.append(i == 0 ? "" : dialect.separator())
          .append(quoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
    }
    out.append(line).append('\n');
  }
}
