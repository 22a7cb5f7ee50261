package dev.houserules.tools.csv;

import dev.houserules.internal.diagnostic.Names;
import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.diagnostic.SourceFile;
import dev.houserules.internal.input.InputValues;
import dev.houserules.internal.number.Fault;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.yaml.TextFile;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A CSV file whose columns name a rule's inputs, read one row at a time. */
public final class CaseFile implements Closeable {
  private static final int HEAD = 64 * 1024;

  private final String name;
  private final Dialect dialect;
  private final CSVParser parser;
  private final Iterator<CSVRecord> rows;
  private final Case header;
  private final Map<Integer, RuleInput> columns = new LinkedHashMap<>();

  /**
   * Reads up to the header. Throws a Refusal where that does not fit the inputs.
   *
   * @param fixed the inputs that the command gives for every row
   */
  public CaseFile(InputStream in, String name, List<RuleInput> inputs, Set<String> fixed)
      throws IOException {
    this.name = name;
    Reader reader = decoded(in);
    dialect = Dialect.sniff(peek(reader), inputs.stream().map(RuleInput::name).toList());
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
    mapColumns(inputs, fixed);
  }

  public Dialect dialect() {
    return dialect;
  }

  public List<String> header() {
    return header.cells();
  }

  /** The names of the inputs that have a column. */
  public List<String> inputNames() {
    return columns.values().stream().map(RuleInput::name).toList();
  }

  /** The next row that is not empty. Throws a Refusal where the rest of the file is unreadable. */
  public Optional<Case> next() {
    Optional<Case> row = nextRow();
    while (row.isPresent() && row.get().cells().stream().allMatch(String::isBlank)) {
      row = nextRow();
    }
    row.ifPresent(this::read);
    return row;
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }

  private void read(Case row) {
    List<String> cells = row.cells();
    int width = header.cells().size();
    boolean spills = cells.stream().skip(width).anyMatch(cell -> !cell.isBlank());
    if (spills || columns.keySet().stream().anyMatch(column -> column >= cells.size())) {
      row.problems()
          .add(
              Problem.error(
                  row.at(Math.min(width, cells.size())),
                  "this row has " + cells.size() + " cells, and the header has " + width,
                  spills
                      ? "quote any value that holds a '" + dialect.separator() + "'"
                      : "complete the row"));
      return;
    }
    columns.forEach(
        (column, input) -> {
          try {
            if (!cells.get(column).isBlank()) {
              row.values()
                  .put(
                      input.name(),
                      InputValues.parse(
                          input.type(), cells.get(column).strip(), dialect.decimalMark()));
            }
          } catch (Fault fault) {
            row.problems()
                .add(
                    Problem.error(
                        row.at(column), input.name() + ": " + fault.reason(), fault.fix()));
          }
        });
  }

  private void mapColumns(List<RuleInput> inputs, Set<String> fixed) {
    List<String> names = inputs.stream().map(RuleInput::name).toList();
    List<String> unfilled = new ArrayList<>(names);
    unfilled.removeAll(fixed);
    List<Problem> problems = new ArrayList<>();
    for (int i = 0; i < header.cells().size(); i++) {
      String input = Dialect.inputNamed(header.cells().get(i), names).orElse(null);
      if (input != null && !unfilled.remove(input)) {
        String where = fixed.contains(input) ? "on the command line too" : "in two columns";
        problems.add(
            Problem.error(
                header.at(i), "input '" + input + "' is given " + where, "keep one of the two"));
      }
      if (input != null) {
        columns.put(i, inputs.get(names.indexOf(input)));
      }
    }
    for (int i = 0; i < header.cells().size(); i++) {
      String cell = header.cells().get(i).strip();
      Optional<String> meant =
          columns.containsKey(i) ? Optional.empty() : Names.close(cell, unfilled);
      if (meant.isPresent()) {
        unfilled.remove(meant.get());
        problems.add(
            Problem.error(
                header.at(i),
                "column '" + cell + "' is no input, but is close to one that has no column",
                "did you mean '" + meant.get() + "'? If not, rename the column"));
      }
    }
    unfilled.removeIf(input -> inputs.get(names.indexOf(input)).fallback() != null);
    if (!unfilled.isEmpty() || (columns.isEmpty() && problems.isEmpty() && !names.isEmpty())) {
      problems.add(
          Problem.error(
              header.at(0),
              "no column gives " + Names.list(unfilled.isEmpty() ? names : unfilled),
              "name the columns in the first row, or give name=value on the command line for every row"));
    }
    if (!problems.isEmpty()) {
      throw new Refusal(Refusal.Blame.CALL, problems);
    }
  }

  private Optional<Case> nextRow() {
    int line = (int) parser.getCurrentLineNumber() + 1;
    try {
      return rows.hasNext()
          ? Optional.of(
              new Case(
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
