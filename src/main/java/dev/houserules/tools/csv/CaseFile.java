package dev.houserules.tools.csv;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.tree.RuleInput;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A CSV file whose columns name a rule's inputs, read one row at a time. */
public final class CaseFile implements Closeable {
  private static final int HEAD = 64 * 1024;

  private final String name;
  private final CsvDialect dialect;
  private final CSVParser parser;
  private final Iterator<CSVRecord> rows;
  private final CaseRow header;
  private final Map<Integer, RuleInput> columns;
  private final TotalsRows totals;

  /** Reads up to the header. Throws a Refusal where that does not fit the inputs. */
  public CaseFile(InputStream in, String name, WantedInputs wanted, Consumer<Problem> warnings)
      throws IOException {
    this.name = name;
    Reader reader = decoded(in);
    String head = peek(reader);
    dialect = CsvDialect.sniff(head, wanted.names());
    parser = CSVParser.parse(reader, dialect.format());
    rows = parser.iterator();
    for (int i = 0; i < dialect.rowsAbove(); i++) {
      nextRow();
    }
    header =
        nextRow()
            .orElseThrow(
                () ->
                    refusal(
                        Problem.error(
                            new SourceFile(name, "").start(),
                            "this file is empty",
                            "start it with a row of input names")));
    columns = new CaseHeader(header, wanted, dialect.firstRows(head)).columns(warnings);
    totals = new TotalsRows(columns, warnings);
  }

  public CsvDialect dialect() {
    return dialect;
  }

  public List<String> header() {
    return header.cells();
  }

  /** The names of the inputs that have a column. */
  public List<String> inputNames() {
    return columns.values().stream().map(RuleInput::name).toList();
  }

  /** The next row that is a case. Throws a Refusal where the rest of the file is unreadable. */
  public Optional<CaseRow> next() {
    for (Optional<CaseRow> row = nextRow(); row.isPresent(); row = nextRow()) {
      if (!isLayout(row.get().cells())) {
        read(row.get());
        if (!totals.leavesOut(row.get())) {
          return row;
        }
      }
    }
    totals.finish();
    return Optional.empty();
  }

  /**
   * An empty row, the header again where two files were joined, Markdown's marks, or an old
   * editor's Ctrl-Z.
   */
  private boolean isLayout(List<String> cells) {
    return cells.stream().allMatch(cell -> NameMatching.stripped(cell).isEmpty())
        || cells.equals(header.cells())
        || cells.stream().allMatch(cell -> cell.matches("\\s*(?:```|\\x1a|:?-{3,}:?)?\\s*"));
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }

  private void read(CaseRow row) {
    List<String> cells = row.cells();
    int width = header.cells().size();
    boolean spills = cells.stream().skip(width).anyMatch(cell -> !cell.isBlank());
    if (spills || columns.keySet().stream().anyMatch(column -> column >= cells.size())) {
      row.problems()
          .add(
              Problem.error(
                  row.at(Math.min(width, cells.size())),
                  "this row has "
                      + cells.size()
                      + (cells.size() == 1 ? " cell" : " cells")
                      + ", and the header has "
                      + width,
                  spills
                      ? "quote any value that holds a '" + dialect.separator() + "'"
                      : "complete the row"));
      return;
    }
    columns.forEach(
        (column, input) -> {
          String cell = CsvDialect.content(cells.get(column));
          try {
            if (!cell.isEmpty()) {
              row.values()
                  .put(input.name(), InputValues.parse(input.type(), cell, dialect.decimalMark()));
            }
          } catch (Fault fault) {
            row.problems()
                .add(
                    Problem.error(
                        row.at(column), input.name() + ": " + fault.reason(), fault.fix()));
          }
        });
  }

  private Optional<CaseRow> nextRow() {
    int line = (int) parser.getCurrentLineNumber() + 1;
    try {
      return rows.hasNext()
          ? Optional.of(
              new CaseRow(
                  name,
                  line,
                  dialect.separator(),
                  rows.next().toList(),
                  new HashMap<>(),
                  new ArrayList<>()))
          : Optional.empty();
    } catch (UncheckedIOException e) {
      throw refusal(
          Problem.error(
              new SourceFile(name, "", line - 1).start(),
              "the file cannot be read from this row on: "
                  + TextFile.why(Objects.requireNonNull(e.getCause())),
              "close the row's quotes, and double any quote inside a value"));
    }
  }

  private static Reader decoded(InputStream in) throws IOException {
    BufferedInputStream bytes = new BufferedInputStream(in);
    bytes.mark(2);
    Charset charset = TextFile.charsetOf(bytes.readNBytes(2), false);
    bytes.reset();
    Reader reader =
        new BufferedReader(
            charset.name().startsWith("UTF-16")
                ? new InputStreamReader(bytes, charset)
                : new MixedReader(bytes));
    reader.mark(1);
    if (reader.read() != '\ufeff') {
      reader.reset();
    }
    return reader;
  }

  private static String peek(Reader reader) throws IOException {
    char[] head = new char[HEAD];
    int length = 0;
    reader.mark(HEAD + 1);
    for (int count = 0;
        count >= 0 && length < HEAD;
        count = reader.read(head, length, HEAD - length)) {
      length += count;
    }
    reader.reset();
    return new String(head, 0, length);
  }

  private static Refusal refusal(Problem problem) {
    return new Refusal(Refusal.Blame.CALL, List.of(problem));
  }
}
