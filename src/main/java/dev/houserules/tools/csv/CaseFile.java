package dev.houserules.tools.csv;

import dev.houserules.internal.base.csv.CsvDialect;
import dev.houserules.internal.base.csv.CsvFile;
import dev.houserules.internal.base.csv.CsvRow;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A CSV file whose columns name a rule's inputs, read one row at a time. */
public final class CaseFile implements Closeable {
  /** As a database or a spreadsheet writes that there is no value. */
  private static final Pattern NO_VALUE = Pattern.compile("(?i)|null|\\\\N|#?n/?a");

  private final CsvFile file;
  private final CsvRow header;
  private final Map<Integer, RuleInput> columns;
  private final Map<String, Integer> expected;
  private final WantedInputs wanted;
  private final TotalsRows totals;
  private final Consumer<Problem> warnings;

  /** For each column, the first row in which a cell such as 1.250 was read as a decimal. */
  private final Map<Integer, CsvRow> unclear = new TreeMap<>();

  private boolean toldOfComments;

  /** Reads up to the header. Throws a Refusal where that does not fit the inputs. */
  public CaseFile(InputStream in, String name, WantedInputs wanted, Consumer<Problem> warnings)
      throws IOException {
    this.warnings = warnings;
    this.wanted = wanted;
    file = new CsvFile(TextFile.open(in), name, wanted.columns(), Refusal.Blame.CALL);
    header = file.header().orElseThrow(() -> empty(name));
    CaseHeader matched = new CaseHeader(header, wanted, file.firstRows());
    columns = matched.columns(warnings);
    expected = matched.expected();
    totals = new TotalsRows(columns, warnings);
  }

  public CsvDialect dialect() {
    return file.dialect();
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
    for (CsvRow next; (next = file.next(this::passOver).orElse(null)) != null; ) {
      CaseRow row = new CaseRow(next, new HashMap<>(), new HashMap<>(), new ArrayList<>());
      read(row);
      if (!totals.leavesOut(row)) {
        return Optional.of(row);
      }
    }
    totals.finish();
    unclear.forEach(this::doubtDecimal);
    unclear.clear();
    return Optional.empty();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /** Where the first column is a label, its slashes may not be meant to leave the row out. */
  private void passOver(CsvRow comment) {
    if (toldOfComments
        || columns.containsKey(0)
        || header().get(0).strip().startsWith("//")
        || comment.cells().size() != header().size()) {
      return;
    }
    toldOfComments = true;
    warnings.accept(
        Problem.warning(
            comment.at(0),
            "rows that start with // are comments, and are left out",
            "if this one is a case, put its first cell in quotes"));
  }

  private void doubtDecimal(int column, CsvRow row) {
    String cell = CsvDialect.content(row.cells().get(column));
    if (file.showsThousands(column, cell)) {
      warnings.accept(
          Problem.warning(
              row.at(column),
              "'"
                  + cell
                  + "' is read as a decimal, but in other rows its mark sets thousands apart",
              "write this column with no mark between thousands"));
    }
  }

  private Value value(CsvRow row, int column, Type type, String cell) {
    try {
      Value value = InputValues.parse(type, cell, dialect().decimalMark());
      if (type.isNumber() && cell.indexOf(dialect().decimalMark()) > 0 && file.isUnclear(cell)) {
        unclear.putIfAbsent(column, row);
      }
      return value;
    } catch (Fault fault) {
      Optional<String> digits = type.isNumber() ? file.asThousands(column, cell) : Optional.empty();
      return InputValues.parse(type, digits.orElseThrow(() -> fault), dialect().decimalMark());
    }
  }

  private void read(CaseRow row) {
    List<String> cells = row.source().cells();
    int width = header.cells().size();
    boolean spills =
        cells.stream()
            .skip(width)
            .anyMatch(cell -> !cell.isBlank() && !cell.strip().startsWith("//"));
    if (spills || columns.keySet().stream().anyMatch(column -> column >= cells.size())) {
      row.problems()
          .add(
              Problem.error(
                  row.source().at(Math.min(width, cells.size())),
                  "this row has "
                      + cells.size()
                      + (cells.size() == 1 ? " cell" : " cells")
                      + ", and the header has "
                      + width,
                  spills
                      ? "quote any value that holds a '" + dialect().separator() + "'"
                      : "complete the row"));
      return;
    }
    expected.forEach((name, column) -> readExpected(row, name, column));
    columns.forEach(
        (column, input) -> {
          String cell = CsvDialect.content(cells.get(column));
          try {
            if (!cell.isEmpty()) {
              row.values()
                  .put(
                      input.name(),
                      value(
                          row.source(),
                          column,
                          input.type(),
                          input.type().isNumber() ? CsvDialect.signed(cell) : cell));
            }
          } catch (Fault fault) {
            row.problems()
                .add(
                    Problem.error(
                        row.source().at(column),
                        input.name() + ": " + fault.reason(),
                        fault.fix()));
          }
        });
  }

  private void readExpected(CaseRow row, String name, int column) {
    List<String> cells = row.source().cells();
    String cell = column < cells.size() ? CsvDialect.content(cells.get(column)) : "";
    if (NO_VALUE.matcher(cell).matches()) {
      return;
    }
    Type type = Objects.requireNonNull(wanted.expected().get(name));
    String text = type.is(Type.Kind.WHOLE) ? file.asThousands(column, cell).orElse(cell) : cell;
    try {
      // 67.5 for a whole result is a difference to list, and no slip.
      Value value =
          type.isNumber()
              ? value(row.source(), column, Type.FRACTION, CsvDialect.signed(text))
              : value(row.source(), column, type, text);
      row.expected().put(name, (Num) value);
    } catch (Fault fault) {
      row.problems()
          .add(Problem.error(row.source().at(column), name + ": " + fault.reason(), fault.fix()));
    }
  }

  private static Refusal empty(String name) {
    Problem problem =
        Problem.error(
            new SourceFile(name, "").start(),
            "this file is empty",
            "start it with a row of input names");
    return new Refusal(Refusal.Blame.CALL, List.of(problem));
  }
}
