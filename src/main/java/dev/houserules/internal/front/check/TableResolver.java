package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RulePart.CellText;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.tree.KeyBands;
import dev.houserules.internal.tree.KeySpan;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads one table's keys as the types that a formula looks it up with. */
public final class TableResolver {
  private record TableUse(String column, boolean isNamed, List<Type> keyTypes) {}

  private final RulePart.TableText text;
  private final Problems problems;
  private final Map<String, List<CellText>> columns = new LinkedHashMap<>();
  private final Map<TableUse, Table> resolved = new HashMap<>();

  /** By column: that it is no value of the choice with which a formula picks a column. */
  private final Map<String, List<Problem>> strayColumns = new LinkedHashMap<>();

  TableResolver(RulePart.TableText text, Problems problems) {
    this.text = text;
    this.problems = problems;
    text.cells()
        .forEach(
            cell -> columns.computeIfAbsent(cell.column(), name -> new ArrayList<>()).add(cell));
  }

  /** The cell that gave a resolved table its number at these keys; none for the default. */
  public static Optional<CellText> cellAt(RulePart.TableText text, Table table, List<Num> keys) {
    String column = NameMatching.folded(table.column());
    return text.cells().stream()
        .filter(cell -> column.isEmpty() || cell.column().equals(column))
        .filter(cell -> keys.size() == 1 || !isStray(table.keyTypes().get(1), cell))
        .filter(
            cell ->
                IntStream.range(0, keys.size())
                    .allMatch(
                        i -> span(table.keyTypes().get(i), cell.keys().get(i)).holds(keys.get(i))))
        .reduce((earlier, later) -> later);
  }

  /** As first written; none where the table's first row has one key. */
  List<String> columnNames() {
    return columns.values().stream()
        .map(cells -> cells.get(0).keys())
        .takeWhile(keys -> keys.size() == 2)
        .map(keys -> keys.get(1).text())
        .toList();
  }

  /**
   * @param column the one to take; empty for all of the table
   * @param isNamed whether the formula names it, which it need not where there is no other
   */
  Table table(String column, boolean isNamed, List<Type> types) {
    return resolved.computeIfAbsent(
        new TableUse(NameMatching.folded(column), isNamed, types),
        use -> resolve(use, isNamed ? column : ""));
  }

  /** A column that is no value of a choice is a slip, unless some formula reads it by its name. */
  void checkStrayColumns() {
    resolved.keySet().forEach(use -> strayColumns.remove(use.column()));
    strayColumns.values().forEach(problems::addAll);
  }

  private static boolean isStray(Type across, CellText cell) {
    return across.is(Type.Kind.CHOICE) && across.values().find(cell.keys().get(1).text()) < 0;
  }

  void checkAddedColumns(String set) {
    Set<String> read =
        resolved.keySet().stream()
            .map(TableUse::column)
            .collect(Collectors.toCollection(TreeSet::new));
    if (read.contains("")
        || text.cells().isEmpty()
        || text.cells().get(0).origin().set().equals(set)) {
      return;
    }
    columns.forEach(
        (name, cells) -> {
          if (!read.contains(name) && cells.get(0).origin().set().equals(set)) {
            Scalar column = cells.get(0).keys().get(1);
            problems.warning(
                column.position(),
                "the parent's table '"
                    + text.name()
                    + "' has no column '"
                    + column.text()
                    + "', and nothing reads it",
                NameMatching.suggest(
                    column.text(),
                    columnNames().stream()
                        .filter(each -> read.contains(NameMatching.folded(each)))
                        .toList(),
                    "columns in use"));
          }
        });
  }

  private Table resolve(TableUse use, String shownColumn) {
    if (text.cells().isEmpty() && text.otherwise() == null) {
      problems.error(
          text.position(), "table '" + text.name() + "' is empty", "add 'rows:' or 'default:'");
    }
    Map<List<KeySpan>, CellText> written = written(use);
    List<KeyBands> bands =
        IntStream.range(0, use.keyTypes().size())
            .mapToObj(
                side -> KeyBands.of(written.keySet().stream().map(keys -> keys.get(side)).toList()))
            .toList();
    Map<List<Num>, Num> cells = new LinkedHashMap<>();
    banded(written, bands).forEach((keys, cell) -> cells.put(keys, cell.value()));
    return new Table(text.name(), shownColumn, use.keyTypes(), bands, cells, text.otherwise());
  }

  /** The cells by their keys, once overrides have replaced theirs. */
  private Map<List<KeySpan>, CellText> written(TableUse use) {
    List<CellText> cells = new ArrayList<>(text.cells());
    if (!use.column().isEmpty()) {
      cells = new ArrayList<>(columns.getOrDefault(use.column(), List.of()));
      // Rows with no column are in the wrong shape, and must be told so.
      cells.addAll(columns.getOrDefault("", List.of()));
    }
    Map<List<KeySpan>, CellText> written = new LinkedHashMap<>();
    for (CellText cell : cells) {
      List<KeySpan> keys = keys(cell, use);
      CellText earlier = keys.isEmpty() ? null : written.put(keys, cell);
      if (earlier != null && earlier.origin().equals(cell.origin())) {
        int side = keys.size() - 1;
        problems.error(
            at(cell, side),
            "this cell is given twice; the first is at " + at(earlier, side),
            "keep one of the two");
      }
    }
    return written;
  }

  private Map<List<Num>, CellText> banded(
      Map<List<KeySpan>, CellText> written, List<KeyBands> bands) {
    Map<List<Num>, CellText> cells = new LinkedHashMap<>();
    long room = Math.max(Limits.TABLE_CELLS, written.size());
    for (Map.Entry<List<KeySpan>, CellText> entry : written.entrySet()) {
      List<KeySpan> keys = entry.getKey();
      List<Num> rows = bands.get(0).bandsOf(keys.get(0));
      List<Num> across = keys.size() == 1 ? List.of(Num.ZERO) : bands.get(1).bandsOf(keys.get(1));
      room -= (long) rows.size() * across.size();
      if (room < 0) {
        problems.error(
            text.position(),
            "the spans of table '"
                + text.name()
                + "' cut it into more than the limit of "
                + Limits.TABLE_CELLS
                + " cells",
            "give its rows the same spans, or split it into several tables");
        break;
      }
      CellText overlapped = null;
      for (Num row : rows) {
        for (Num column : across) {
          CellText earlier =
              cells.put(List.of(row, column).subList(0, keys.size()), entry.getValue());
          overlapped = overlapped == null ? earlier : overlapped;
        }
      }
      if (overlapped != null) {
        overlap(overlapped, entry.getValue());
      }
    }
    return cells;
  }

  private void overlap(CellText earlier, CellText cell) {
    int side = earlier.address().get(0).equals(cell.address().get(0)) ? cell.keys().size() - 1 : 0;
    String first = earlier.keys().get(side).text();
    problems.error(
        at(cell, side),
        "'" + cell.keys().get(side).text() + "' overlaps '" + first + "', at " + at(earlier, side),
        earlier.origin().equals(cell.origin())
            ? "a span includes both its ends: write 1..9 and 10..19, not 1..10 and 10..20"
            : "an override changes a span by its name: write '"
                + first
                + "'; for other spans, add a table with another name");
  }

  /** Empty where they have a mistake. */
  private List<KeySpan> keys(CellText cell, TableUse use) {
    int shape = use.column().isEmpty() ? use.keyTypes().size() : 2;
    if (cell.keys().size() != shape) {
      problems.error(
          at(cell, 0),
          "this row does not have the shape of the table's first",
          shape == 1 ? "write 'key: number'" : "write 'row: {column: number}'");
      return List.of();
    }
    List<KeySpan> keys = new ArrayList<>();
    for (Type type : use.keyTypes()) {
      Scalar key = cell.keys().get(keys.size());
      try {
        keys.add(span(type, key));
      } catch (Fault fault) {
        if (keys.size() == 1 && type.is(Type.Kind.CHOICE)) {
          strayColumns
              .computeIfAbsent(cell.column(), column -> new ArrayList<>())
              .add(Problem.error(key.position(), fault));
          return List.of();
        }
        problems.add(
            type.is(Type.Kind.CHOICE) || KeySpan.isWritten(key.text())
                ? Problem.error(key.position(), fault)
                : Problem.error(
                    key.position(),
                    fault.reason() + ", and the formula looks this table up by a whole number",
                    "write one whole number as the key, or a span such as ..9, 10..19 or 20.."));
        return List.of();
      }
    }
    return List.copyOf(keys);
  }

  private static KeySpan span(Type type, Scalar key) {
    return type.is(Type.Kind.CHOICE)
        ? KeySpan.of((Num) InputValues.of(type, key))
        : KeySpan.parse(key.text());
  }

  private static SourcePosition at(CellText cell, int side) {
    return cell.keys().get(side).position();
  }
}
