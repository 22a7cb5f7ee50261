package dev.houserules.internal.base.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Every row of a text, the empty ones and the comments too. */
public final class CsvRows {
  /** A comment has cells as well, since it may be the header. */
  record ScannedRow(int number, List<String> cells, boolean isComment) {}

  private final char separator;
  private final QuoteCheck text;
  private final Iterator<CsvRecord> records;

  CsvRows(BufferedReader in, char separator, int firstLine) {
    this.separator = separator;
    text = new QuoteCheck(in, separator, firstLine);
    records = text.rows().iterator();
  }

  /** The cells of one line with commas between them. None if its quotes do not pair up. */
  public static Optional<List<String>> ofLine(String line) {
    return of(line, ',', 1).stream().findFirst().map(ScannedRow::cells);
  }

  /** Up to so many rows that are no comments, or to the first that is faulty. */
  static List<ScannedRow> of(String text, char separator, int most) {
    CsvRows rows = new CsvRows(new BufferedReader(new StringReader(text)), separator, 1);
    List<ScannedRow> lines = new ArrayList<>();
    try {
      int count = 0;
      for (ScannedRow line; count < most && (line = rows.next().orElse(null)) != null; ) {
        lines.add(line);
        count += line.isComment() ? 0 : 1;
      }
    } catch (IOException wrongSeparatorOrCutShort) {
      // The rows before it still count.
    }
    return lines;
  }

  /** Where the next row starts. */
  int line() {
    return text.line();
  }

  Optional<ScannedRow> next() throws IOException {
    int line = text.line();
    Optional<String> comment = text.comment();
    if (comment.isPresent()) {
      return Optional.of(new ScannedRow(line, cellsOf(comment.get()), true));
    }
    try {
      return records.hasNext()
          ? Optional.of(new ScannedRow(line, records.next().getFields(), false))
          : Optional.empty();
    } catch (CsvParseException e) {
      // FastCSV wraps even a lack of memory.
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e;
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  /** Its quotes need not pair up. */
  private List<String> cellsOf(String comment) {
    BufferedReader in = new BufferedReader(new StringReader(comment), comment.length());
    try {
      return new QuoteCheck(in, separator, 1).rows().iterator().next().getFields();
    } catch (UncheckedIOException prose) {
      return List.of(comment);
    }
  }
}
