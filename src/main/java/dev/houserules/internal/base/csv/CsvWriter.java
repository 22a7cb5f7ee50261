package dev.houserules.internal.base.csv;

import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.Writer;
import java.util.Collection;

/** Writes rows in a dialect, so that no text becomes a formula when a spreadsheet opens them. */
public final class CsvWriter {
  private final de.siegmar.fastcsv.writer.CsvWriter out;
  private final CsvDialect dialect;

  public CsvWriter(Writer out, CsvDialect dialect) {
    this.dialect = dialect;
    this.out =
        de.siegmar.fastcsv.writer.CsvWriter.builder()
            .fieldSeparator(dialect.separator())
            .lineDelimiter(LineDelimiter.LF)
            // No text starts with this, so a first cell such as #1 goes out as it came, unquoted.
            .commentCharacter(Character.MIN_LOW_SURROGATE)
            .bufferSize(0)
            .build(out);
  }

  /** A printed number, with the dialect's decimal mark. */
  public String number(String text) {
    return text.replace('.', dialect.decimalMark());
  }

  public void row(Collection<String> cells) {
    out.writeRecord(cells.stream().map(SpreadsheetText::defused).toList());
  }
}
