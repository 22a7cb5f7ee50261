package dev.houserules.tools.site;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of a rule's tables, with the parent's number beside each that the house changed.
 *
 * @param otherwise a sentence on the default; empty where there is none
 */
record TableView(String title, List<String> columns, List<TableRow> rows, String otherwise) {
  /** A grid with more blanks than this for each cell is listed cell by cell. */
  private static final int MOST_BLANKS = 20;

  record TableRow(String label, List<Cell> cells) {}

  record Cell(String value, boolean isDefault, String before) {}

  static List<TableView> of(SetAncestry ancestry, String rule, SiteWording words) {
    Map<String, Table> before =
        ancestry.overridden(rule).map(parent -> tables(parent, rule)).orElse(Map.of());
    String parent = ancestry.overridden(rule).map(set -> ancestry.label(set, words)).orElse("");
    return tables(ancestry.set(), rule).values().stream()
        .map(
            table ->
                new Layout(
                        ancestry.set(),
                        table,
                        before.getOrDefault(table.name(), table),
                        parent,
                        words)
                    .view(rule))
        .toList();
  }

  private static Map<String, Table> tables(LoadedSet set, String rule) {
    Map<String, Table> tables = new LinkedHashMap<>();
    TermSearch.in(set.rule(rule).checked(), Term.Lookup.class)
        .forEach(lookup -> tables.putIfAbsent(lookup.table().name(), lookup.table()));
    return tables;
  }

  private record Layout(
      LoadedSet set, Table table, Table earlier, String parent, SiteWording words) {
    TableView view(String rule) {
      RulePart text =
          Objects.requireNonNull(set.rule(rule).definition().text().parts().get(table.name()));
      List<Num> rows = keys(0);
      List<Num> columns = table.keyTypes().size() == 2 ? keys(1) : List.of();
      boolean isGrid =
          !columns.isEmpty()
              && (long) rows.size() * columns.size() <= (long) MOST_BLANKS * table.cells().size();
      Cell fallback = cell(table.otherwise(), earlier.otherwise(), true);
      return new TableView(
          words.title(text),
          isGrid
              ? columns.stream().map(key -> label(1, key)).toList()
              : List.of(words.say("value")),
          isGrid ? grid(rows, columns) : list(),
          table.otherwise() == null
              ? ""
              : words.say(
                  "otherwise",
                  fallback.value()
                      + (fallback.before().isEmpty() ? "" : " (" + fallback.before() + ")")));
    }

    private List<TableRow> grid(List<Num> rows, List<Num> columns) {
      return rows.stream()
          .map(
              row ->
                  new TableRow(
                      label(0, row),
                      columns.stream().map(column -> cell(List.of(row, column))).toList()))
          .toList();
    }

    private List<TableRow> list() {
      Stream<List<Num>> cells =
          table.keyTypes().size() == 1
              ? keys(0).stream().map(List::of)
              : table.cells().keySet().stream();
      return cells
          .sorted(
              Comparator.<List<Num>, Num>comparing(keys -> keys.get(0))
                  .thenComparing(keys -> keys.get(keys.size() - 1)))
          .map(
              keys ->
                  new TableRow(
                      label(0, keys.get(0))
                          + (keys.size() == 1 ? "" : " · " + label(1, keys.get(1))),
                      List.of(cell(keys))))
          .toList();
    }

    /** With a default, every value of a choice has its number. */
    private List<Num> keys(int position) {
      Type type = table.keyTypes().get(position);
      if (type.is(Type.Kind.CHOICE) && table.otherwise() != null) {
        return ValueSeries.all(type).stream().map(Num.class::cast).toList();
      }
      return table.cells().keySet().stream()
          .map(keys -> keys.get(position))
          .distinct()
          .sorted()
          .toList();
    }

    private String label(int position, Num key) {
      return words.typed(set, key, table.keyTypes().get(position));
    }

    private Cell cell(List<Num> keys) {
      return cell(
          table.cells().getOrDefault(keys, table.otherwise()),
          earlier.cells().getOrDefault(inEarlier(keys), earlier.otherwise()),
          !table.cells().containsKey(keys));
    }

    /** Since a release, the official set may have put a choice's values in another order. */
    private List<Num> inEarlier(List<Num> keys) {
      List<Num> moved = new ArrayList<>(keys);
      for (int i = 0; i < Math.min(keys.size(), earlier.keyTypes().size()); i++) {
        if (earlier.keyTypes().get(i).is(Type.Kind.CHOICE)) {
          moved.set(
              i,
              Num.of(
                  earlier
                      .keyTypes()
                      .get(i)
                      .values()
                      .find(table.keyTypes().get(i).print(keys.get(i)))));
        }
      }
      return moved;
    }

    private Cell cell(@Nullable Num value, @Nullable Num before, boolean isDefault) {
      return new Cell(
          number(value),
          isDefault,
          Objects.equals(value, before) ? "" : words.say("labelled", parent, number(before)));
    }

    private String number(@Nullable Num value) {
      return value == null ? "–" : words.number(value.typedText());
    }
  }
}
