package dev.houserules.internal.base.csv;

import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Collection;

/** Writes rows in a dialect, so that no text becomes a formula when a spreadsheet opens them. */
public final class CsvWriter {
  private final de.siegmar.fastcsv.writer.CsvWriter out;
  private final PrintWriter start;
  private final CsvDialect dialect;

  /** Read back, a row that started with two slashes would be a comment. A header may be one. */
  private static final class SlashesQuoted implements QuoteStrategy {
    @Override
    public boolean quoteValue(int line, int column, String cell) {
      return line > 1 && column == 0 && cell.stripLeading().startsWith("//");
    }
  }

  public CsvWriter(Writer out, CsvDialect dialect) {
    this.dialect = dialect;
    start = new PrintWriter(out);
    this.out =
        de.siegmar.fastcsv.writer.CsvWriter.builder()
            .fieldSeparator(dialect.separator())
            .lineDelimiter(LineDelimiter.LF)
            // No text starts with this, so a first cell such as #1 goes out as it came, unquoted.
            .commentCharacter(Character.MIN_LOW_SURROGATE)
            .quoteStrategy(new SlashesQuoted())
            .bufferSize(0)
            .build(out);
  }

  /** A printed number, with the dialect's decimal mark. */
  public String number(String text) {
    return text.replace('.', dialect.decimalMark());
  }

  /** The first row of a file, after the byte-order mark if the dialect has one. */
  public void header(Collection<String> names) {
    start.print(dialect.byteOrderMark() ? "\ufeff" : "");
    row(names);
  }

  public void row(Collection<String> cells) {
    out.writeRecord(cells.stream().map(SpreadsheetText::defused).toList());
  }
}
