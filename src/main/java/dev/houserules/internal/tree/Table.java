package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table with its keys resolved: whole numbers, or positions in a choice. The rules that read a
 * shared table share one of these, so what takes a pass over its cells is worked out once.
 */
public final class Table {
  private final String name;
  private final String column;
  private final List<Type> keyTypes;
  private final List<KeyBands> bands;
  private final Map<List<Num>, Num> cells;
  private final @Nullable Num otherwise;
  private final List<Num> values;
  private final Type type;
  private final ValueRange range;
  private volatile @Nullable String fingerprint;

  public Table(
      String name,
      String column,
      List<Type> keyTypes,
      List<KeyBands> bands,
      Map<List<Num>, Num> cells,
      @Nullable Num otherwise) {
    this.name = name;
    this.column = column;
    this.keyTypes = keyTypes;
    this.bands = bands;
    this.cells = cells;
    this.otherwise = otherwise;
    values = Stream.concat(cells.values().stream(), Stream.ofNullable(otherwise)).toList();
    type = values.stream().allMatch(Num::isWhole) ? Type.WHOLE : Type.FRACTION;
    range = values.stream().map(ValueRange::of).reduce(ValueRange::or).orElse(ValueRange.ANY);
  }

  public Num get(List<Num> keys) {
    Num cell = cells.getOrDefault(banded(keys), otherwise);
    if (cell == null) {
      throw new Fault(
          "table '" + name + "' has no cell " + print(keys),
          "add the cell, or give the table a default");
    }
    return cell;
  }

  /** The cell at these keys, leaving the default aside. */
  public Optional<Num> written(List<Num> keys) {
    return Optional.ofNullable(cells.get(banded(keys)));
  }

  private List<Num> banded(List<Num> keys) {
    Num row = bands.get(0).bandOf(keys.get(0));
    return keys.size() == 1 ? List.of(row) : List.of(row, bands.get(1).bandOf(keys.get(1)));
  }

  /** Keys as a formula would write them: {@code [row][column]} or {@code [row].column}. */
  public String print(List<Num> keys) {
    List<String> printed = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      printed.add("[" + keyTypes.get(i).print(keys.get(i)) + "]");
    }
    return String.join("", printed) + (column.isEmpty() ? "" : "." + column);
  }

  public String name() {
    return name;
  }

  /** Where this is one named column of the table, its name; else empty. */
  public String column() {
    return column;
  }

  public List<Type> keyTypes() {
    return keyTypes;
  }

  /** One for each key. */
  public List<KeyBands> bands() {
    return bands;
  }

  /** By the band of each key. */
  public Map<List<Num>, Num> cells() {
    return cells;
  }

  public @Nullable Num otherwise() {
    return otherwise;
  }

  /** Every number that it can give. */
  public List<Num> values() {
    return values;
  }

  public Type type() {
    return type;
  }

  public ValueRange range() {
    return range;
  }

  String fingerprint() {
    String hash = fingerprint;
    if (hash == null) {
      hash = Fingerprint.of(this);
      fingerprint = hash;
    }
    return hash;
  }
}
