package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a table's keys as the types that a formula looks it up with. */
final class TableChecker {
  private record Use(String column, List<Type> keyTypes) {}

  private final Problems problems;
  private final IdentityHashMap<RulePart.TableText, Map<Use, Table>> resolved =
      new IdentityHashMap<>();

  TableChecker(Problems problems) {
    this.problems = problems;
  }

  Term lookup(RulePart.TableText text, List<Term> keys, List<SourcePosition> positions) {
    if (text.misread() && text.cells().isEmpty()) {
      return RuleChecker.INVALID;
    }
    int wanted =
        text.cells().isEmpty() ? Math.min(keys.size(), 2) : text.cells().get(0).keys().size();
    if (keys.size() != wanted) {
      problems.error(
          positions.get(0),
          "table '" + text.name() + "' has " + (wanted == 1 ? "one key" : "two keys"),
          "write " + text.name() + (wanted == 1 ? "[key]" : "[row][column]"));
      return RuleChecker.INVALID;
    }
    return lookup(text, "", keys, positions);
  }

  /** One named column, as in {@code units[u].attack}. */
  Term column(
      RulePart.TableText text,
      Term key,
      SourcePosition keyAt,
      String column,
      SourcePosition columnAt) {
    List<String> columns =
        text.cells().stream()
            .filter(cell -> cell.keys().size() == 2)
            .map(cell -> cell.keys().get(1).text())
            .distinct()
            .toList();
    if (columns.stream().map(NameMatching::folded).noneMatch(NameMatching.folded(column)::equals)) {
      problems.error(
          columnAt,
          "table '" + text.name() + "' has no column '" + column + "'",
          columns.isEmpty()
              ? "write " + text.name() + "[key]"
              : NameMatching.suggest(column, columns, "columns"));
      return RuleChecker.INVALID;
    }
    return lookup(text, column, List.of(key), List.of(keyAt));
  }

  private Term lookup(
      RulePart.TableText text, String column, List<Term> keys, List<SourcePosition> positions) {
    List<Type> types = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      Term key = keys.get(i);
      types.add(
          key.type().is(Type.Kind.CHOICE)
              ? key.type()
              : new TypeDemands(problems).whole(key, positions.get(i), "a table's key").type());
    }
    if (types.contains(Type.INVALID)) {
      return RuleChecker.INVALID;
    }
    Table table =
        resolved
            .computeIfAbsent(text, unseen -> new HashMap<>())
            .computeIfAbsent(new Use(column, types), use -> resolve(text, column, types));
    boolean whole = table.values().stream().allMatch(Num::isWhole);
    return new Term.Lookup(table, keys, whole ? Type.WHOLE : Type.FRACTION);
  }

  private Table resolve(RulePart.TableText text, String column, List<Type> types) {
    Map<List<Num>, RulePart.CellText> written = new HashMap<>();
    Map<List<Num>, Num> cells = new LinkedHashMap<>();
    for (RulePart.CellText cell : text.cells()) {
      if (!column.isEmpty()
          && cell.keys().size() == 2
          && !NameMatching.folded(cell.keys().get(1).text()).equals(NameMatching.folded(column))) {
        continue;
      }
      List<Num> keys = keys(cell, types, types.size() + (column.isEmpty() ? 0 : 1));
      RulePart.CellText earlier = keys.isEmpty() ? null : written.put(keys, cell);
      if (earlier != null && earlier.origin().equals(cell.origin())) {
        problems.error(
            last(cell),
            "this cell is given twice; the first is at " + last(earlier),
            "keep one of the two");
      }
      if (!keys.isEmpty()) {
        cells.put(keys, cell.value());
      }
    }
    if (text.cells().isEmpty() && text.otherwise() == null) {
      problems.error(
          text.position(), "table '" + text.name() + "' is empty", "add 'rows:' or 'default:'");
    }
    return new Table(text.name(), column, types, cells, text.otherwise());
  }

  /** Empty where they have a mistake. */
  private List<Num> keys(RulePart.CellText cell, List<Type> types, int shape) {
    if (cell.keys().size() != shape) {
      problems.error(
          cell.keys().get(0).position(),
          "this row does not have the shape of the table's first",
          shape == 1 ? "write 'key: number'" : "write 'row: {column: number}'");
      return List.of();
    }
    List<Num> keys = new ArrayList<>();
    for (Scalar key : cell.keys().subList(0, types.size())) {
      Type type = types.get(keys.size());
      try {
        keys.add((Num) InputValues.of(type, key));
      } catch (Fault fault) {
        problems.add(
            type.is(Type.Kind.CHOICE)
                ? Problem.error(key.position(), fault)
                : Problem.error(
                    key.position(),
                    fault.reason() + ", and the formula looks this table up by a whole number",
                    "write one whole number as the key; for spans of numbers, use cases"));
        return List.of();
      }
    }
    return List.copyOf(keys);
  }

  private static SourcePosition last(RulePart.CellText cell) {
    return cell.keys().get(cell.keys().size() - 1).position();
  }
}
