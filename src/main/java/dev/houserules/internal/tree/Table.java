package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table with its keys resolved: whole numbers, or positions in a choice.
 *
 * @param column where this is one named column of the table, its name; else empty
 */
public record Table(
    String name,
    String column,
    List<Type> keyTypes,
    Map<List<Num>, Num> cells,
    @Nullable Num otherwise) {

  public Num get(List<Num> keys) {
    Num cell = cells.getOrDefault(keys, otherwise);
    if (cell == null) {
      throw new Fault(
          "table '" + name + "' has no cell " + print(keys),
          "add the cell, or give the table a default");
    }
    return cell;
  }

  /** Keys as a formula would write them: {@code [row][column]}. */
  public String print(List<Num> keys) {
    List<String> printed = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      printed.add("[" + keyTypes.get(i).print(keys.get(i)) + "]");
    }
    return String.join("", printed) + (column.isEmpty() ? "" : "." + column);
  }

  /** Every number that it can give. */
  public List<Num> values() {
    return Stream.concat(cells.values().stream(), Stream.ofNullable(otherwise)).toList();
  }
}
