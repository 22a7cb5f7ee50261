package dev.houserules.tools.csv;

import dev.houserules.internal.base.csv.CsvDialect;
import dev.houserules.internal.base.csv.CsvFile;
import dev.houserules.internal.base.csv.CsvRow;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.tree.RuleInput;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A CSV file whose columns name a rule's inputs, read one row at a time. */
public final class CaseFile {
  private final CsvFile file;
  private final CsvRow header;
  private final Map<Integer, RuleInput> columns;
  private final TotalsRows totals;

  /** Reads up to the header. Throws a Refusal where that does not fit the inputs. */
  public CaseFile(InputStream in, String name, WantedInputs wanted, Consumer<Problem> warnings)
      throws IOException {
    file = new CsvFile(TextFile.open(in), name, wanted.names(), Refusal.Blame.CALL);
    header = file.header().orElseThrow(() -> empty(name));
    columns = new CaseHeader(header, wanted, file.firstRows()).columns(warnings);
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
    for (Optional<CsvRow> next = file.next(); next.isPresent(); next = file.next()) {
      CaseRow row = new CaseRow(next.get(), new HashMap<>(), new ArrayList<>());
      read(row);
      if (!totals.leavesOut(row)) {
        return Optional.of(row);
      }
    }
    totals.finish();
    return Optional.empty();
  }

  private void read(CaseRow row) {
    List<String> cells = row.source().cells();
    int width = header.cells().size();
    boolean spills = cells.stream().skip(width).anyMatch(cell -> !cell.isBlank());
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
    columns.forEach(
        (column, input) -> {
          String cell = CsvDialect.content(cells.get(column));
          try {
            if (!cell.isEmpty()) {
              row.values()
                  .put(
                      input.name(), InputValues.parse(input.type(), cell, dialect().decimalMark()));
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

  private static Refusal empty(String name) {
    Problem problem =
        Problem.error(
            new SourceFile(name, "").start(),
            "this file is empty",
            "start it with a row of input names");
    return new Refusal(Refusal.Blame.CALL, List.of(problem));
  }
}
