package dev.houserules.internal.base.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.io.TextFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A CSV file however a spreadsheet saved it, read one row at a time. */
public final class CsvFile {
  private static final int HEAD = 64 * 1024;

  private final String name;
  private final Refusal.Blame blame;
  private final String head;
  private final CsvDialect dialect;
  private final QuoteCheck text;
  private final Iterator<CsvRecord> rows;
  private final Optional<CsvRow> header;

  /** Reads up to the header, which is the row that holds the most of these column names. */
  public CsvFile(BufferedReader in, String name, Collection<String> columns, Refusal.Blame blame)
      throws IOException {
    this.name = name;
    this.blame = blame;
    head = peek(in);
    dialect = CsvDialect.sniff(head, columns);
    text = new QuoteCheck(in, dialect.separator());
    rows = text.rows().iterator();
    for (int i = 0; i < dialect.rowsAbove(); i++) {
      nextRow();
    }
    header = nextRow();
  }

  public CsvDialect dialect() {
    return dialect;
  }

  /** None where the file is empty. */
  public Optional<CsvRow> header() {
    return header;
  }

  /** Some of the rows under the header, to judge a column by. */
  public List<List<String>> firstRows() {
    return dialect.firstRows(head);
  }

  /** The next row of data. Throws a Refusal where the rest of the file is unreadable. */
  public Optional<CsvRow> next() {
    Optional<CsvRow> row = nextRow();
    while (row.isPresent() && isLayout(row.get().cells())) {
      row = nextRow();
    }
    return row;
  }

  /**
   * An empty row, the header again where two files were joined, Markdown's marks, or an old
   * editor's Ctrl-Z.
   */
  private boolean isLayout(List<String> cells) {
    return cells.stream().allMatch(cell -> NameMatching.stripped(cell).isEmpty())
        || cells.equals(header.orElseThrow().cells())
        || cells.stream().allMatch(cell -> cell.matches("\\s*(?:```|\\x1a|:?-{3,}:?)?\\s*"));
  }

  private Optional<CsvRow> nextRow() {
    int line = text.line();
    try {
      return rows.hasNext()
          ? Optional.of(new CsvRow(name, line, dialect.separator(), rows.next().getFields()))
          : Optional.empty();
    } catch (CsvParseException e) {
      // FastCSV wraps even a lack of memory.
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e;
    } catch (UncheckedIOException e) {
      Problem problem =
          Problem.error(
              new SourceFile(name, "", line - 1).start(),
              "the file cannot be read from this row on: "
                  + TextFile.why(Objects.requireNonNull(e.getCause())),
              "close the row's quotes, and double any quote inside a value");
      throw new Refusal(blame, List.of(problem));
    }
  }

  private static String peek(BufferedReader in) throws IOException {
    CharBuffer head = CharBuffer.allocate(HEAD);
    in.mark(HEAD + 1);
    while (head.hasRemaining() && in.read(head) >= 0) {}
    in.reset();
    return head.flip().toString();
  }
}
