package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.csv.CsvDialect;
import dev.houserules.internal.base.csv.CsvFile;
import dev.houserules.internal.base.csv.CsvRow;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.tree.KeySpan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table's cells from a CSV file. The first column is the key, and the header names the
 * others.
 */
final class CsvTable {
  /** A row, with where each of its cells starts in the file. */
  private record PlacedRow(List<String> cells, List<SourcePosition> starts) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    SourcePosition at(int column) {
      return starts.get(Math.min(column, starts.size() - 1));
    }
  }

  private static final Pattern NUMBER_LIKE =
      Pattern.compile("#[A-Z/0]++[!?]?|[^\\p{L}\\d]*+\\d\\P{L}*+(?:[eE][+-]?\\d++)?");

  private final SourceFile file;
  private final CsvFile csv;
  private final TableFiles limits;
  private final Problems problems;
  private final List<PlacedRow> rows = new ArrayList<>();

  private CsvTable(SourceFile file, CsvFile csv, TableFiles limits, Problems problems) {
    this.file = file;
    this.csv = csv;
    this.limits = limits;
    this.problems = problems;
  }

  /** Hands over each cell's two keys and its number, row by row. */
  static void read(
      SourceFile file, TableFiles limits, Problems problems, BiConsumer<List<Scalar>, Num> cells) {
    try (CsvFile csv = CsvFile.ofTable(file)) {
      new CsvTable(file, csv, limits, problems).read(cells);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void read(BiConsumer<List<Scalar>, Num> cells) {
    PlacedRow header = csv.header().map(this::placed).orElse(null);
    if (header == null || header.cells().size() < 2 || isData(header)) {
      problems.error(
          header == null ? file.start() : header.at(0),
          "a table's file must start with a row that names its key, then its columns",
          "save it as CSV, with a first line such as: level,cost");
      return;
    }
    if (!readRows(header.cells().size())) {
      return;
    }
    Map<Integer, Scalar> columns = columns(header);
    if (columns.isEmpty()) {
      problems.error(
          header.at(0),
          "this file has no column of numbers",
          "put the keys in the first column, and numbers with no unit in the others");
    }
    for (PlacedRow row : rows) {
      Scalar key = Scalar.of(settled(row, 0), row.at(0));
      for (Map.Entry<Integer, Scalar> column : columns.entrySet()) {
        SourcePosition at = row.at(column.getKey());
        Num value = number(row, column.getKey());
        if (value == null) {
          continue;
        }
        if (key.text().isEmpty()) {
          problems.error(
              row.at(0),
              "this row has numbers but no key",
              "write its key in the first column, or remove the row");
          break;
        }
        // A short exponent can stand for thousands of digits, which a release writes out.
        if (!limits.admits(1, value.isSmall() ? 0 : value.typedText().length(), at)) {
          return;
        }
        cells.accept(List.of(key, Scalar.of(column.getValue().text(), at)), value);
      }
    }
  }

  /** Taken for a header, a first row of data would be lost in silence. */
  private static boolean isData(PlacedRow header) {
    return isNumberLike(header.cell(0))
        || (header.cells().size() == 2 && isNumberLike(header.cell(1)));
  }

  /** All of them first, since a later row may show what a mark in an earlier one means. */
  private boolean readRows(int width) {
    while (true) {
      Optional<CsvRow> next;
      try {
        next = csv.next();
      } catch (Refusal unreadable) {
        unreadable
            .problems()
            .forEach(
                problem ->
                    problems.error(
                        lineStart(Objects.requireNonNull(problem.position()).line()),
                        problem.message(),
                        problem.fix()));
        return false;
      }
      if (next.isEmpty()) {
        return true;
      }
      if (CsvDialect.isRemark(next.get().cells())) {
        continue;
      }
      PlacedRow row = placed(next.get());
      if (row.cells().stream().skip(width).allMatch(String::isEmpty)) {
        rows.add(row);
      } else {
        problems.error(
            row.at(width),
            "this row has more cells than the header",
            "put quotes around a value that holds '"
                + next.get().separator()
                + "', or name the column");
      }
    }
  }

  /** The columns of numbers, by position. One that is mostly words holds names or notes. */
  private Map<Integer, Scalar> columns(PlacedRow header) {
    Map<Integer, List<PlacedRow>> numbered = new HashMap<>();
    int[] words = new int[header.cells().size()];
    for (PlacedRow row : rows) {
      for (int column = 1; column < Math.min(words.length, row.cells().size()); column++) {
        if (isNumberLike(row.cell(column)) || BoolText.word(row.cell(column)).isPresent()) {
          numbered.computeIfAbsent(column, first -> new ArrayList<>()).add(row);
        } else if (row.cell(column).chars().anyMatch(Character::isLetter)) {
          words[column]++;
        }
      }
    }
    Map<Integer, Scalar> columns = new LinkedHashMap<>();
    Map<String, Integer> named = new HashMap<>();
    for (int column : new TreeSet<>(numbered.keySet())) {
      List<PlacedRow> numbers = numbered.getOrDefault(column, List.of());
      String typed = header.cell(column);
      String name = KeySpan.isWritten(typed) ? typed : CsvDialect.withoutUnit(typed);
      if (words[column] > numbers.size()) {
        problems.warning(
            numbers.get(0).at(column),
            "column '" + typed + "' is mostly words, so it is passed over, and this cell with it",
            "if it should hold numbers, remove the words; if it holds notes, add a word to this one");
      } else if (NameMatching.folded(name).isEmpty()) {
        problems.error(
            numbers.get(0).at(column),
            "this column has numbers but no name",
            "name it in the header, or put quotes around a value that holds '"
                + csv.dialect().separator()
                + "'");
      } else if (named.putIfAbsent(RulePart.CellText.keySpelling(name), column) != null) {
        problems.error(
            header.at(column),
            "two columns are called '" + name + "'",
            "rename one: capitals, accents, spaces and a unit in brackets do not count");
      } else {
        columns.put(column, Scalar.of(name, header.at(column)));
      }
    }
    return columns;
  }

  /** Right or wrong: a spreadsheet's #REF! and a 10% are mistakes to report, not notes. */
  private static boolean isNumberLike(String cell) {
    return NUMBER_LIKE.matcher(cell).matches();
  }

  /** Nothing for a blank cell, or for one whose mistake is reported. */
  private @Nullable Num number(PlacedRow row, int column) {
    String cell = CsvDialect.signed(settled(row, column));
    if (cell.isEmpty()) {
      return null;
    }
    try {
      return Character.isLetter(cell.charAt(0)) && BoolText.word(cell).isPresent()
          ? Num.truth(BoolText.parse(cell))
          : NumberText.parse(cell, csv.dialect().decimalMark());
    } catch (Fault fault) {
      problems.error(
          row.at(column),
          fault.reason(),
          cell.chars().anyMatch(Character::isDigit)
              ? fault.fix()
              : "write a number, or leave the cell blank");
      return null;
    }
  }

  /**
   * A cell such as 1,250 loses its mark where the rest of its column shows that it sets thousands
   * apart.
   */
  private String settled(PlacedRow row, int column) {
    String cell = row.cell(column);
    return csv.showsThousands(column, cell) ? cell.replaceAll("[.,]", "") : cell;
  }

  private PlacedRow placed(CsvRow row) {
    List<SourcePosition> starts = new ArrayList<>();
    int offset = file.startOf(row.line());
    for (String cell : row.cells()) {
      starts.add(new SourcePosition(file, Math.min(offset, file.text().length())));
      boolean quoted = file.text().startsWith("\"", offset);
      offset += 1 + (quoted ? 2 + cell.replace("\"", "\"\"").length() : cell.length());
    }
    return new PlacedRow(row.cells().stream().map(CsvDialect::content).toList(), starts);
  }

  private SourcePosition lineStart(int line) {
    return new SourcePosition(file, file.startOf(line));
  }
}
