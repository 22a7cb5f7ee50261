package dev.houserules.tools.site;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.KeyBands;
import dev.houserules.internal.tree.KeySpan;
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
import java.util.Optional;
import java.util.function.Function;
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
    List<Table> before =
        ancestry.overridden(rule).map(parent -> tables(parent, rule)).orElse(List.of());
    String parent = ancestry.overridden(rule).map(set -> ancestry.label(set, words)).orElse("");
    // The named columns of one table stand side by side.
    Map<String, List<Table>> groups = new LinkedHashMap<>();
    for (Table table : tables(ancestry.set(), rule)) {
      groups
          .computeIfAbsent(
              table.name()
                  + (table.column().isEmpty() ? "" : "." + table.keyTypes().get(0).declared()),
              name -> new ArrayList<>())
          .add(table);
    }
    return groups.values().stream()
        .map(group -> new Layout(ancestry.set(), group, before, parent, words).view(rule))
        .toList();
  }

  private static List<Table> tables(LoadedSet set, String rule) {
    Map<String, Table> tables = new LinkedHashMap<>();
    TermSearch.in(set.rule(rule).definition().whole(), Term.Lookup.class)
        .forEach(lookup -> tables.putIfAbsent(identity(lookup.table()), lookup.table()));
    return List.copyOf(tables.values());
  }

  private static String identity(Table table) {
    return table.name() + "." + table.column();
  }

  private record Layout(
      LoadedSet set, List<Table> group, List<Table> before, String parent, SiteWording words) {
    TableView view(String rule) {
      Table table = group.get(0);
      RulePart text =
          Objects.requireNonNull(set.rule(rule).definition().text().parts().get(table.name()));
      List<KeySpan> rows = keys(0);
      List<KeySpan> columns = table.keyTypes().size() == 2 ? keys(1) : List.of();
      List<String> headings =
          group.stream()
              .map(
                  each ->
                      each.column().isEmpty()
                          ? words.say("value")
                          : words.title(Translations.NONE, each.column()))
              .toList();
      List<TableRow> lines;
      if (table.keyTypes().size() == 1) {
        lines =
            rows.stream()
                .map(
                    row ->
                        new TableRow(
                            label(0, row),
                            group.stream().map(each -> cell(each, List.of(row.any()))).toList()))
                .toList();
      } else if (!columns.isEmpty()
          && (long) rows.size() * columns.size() <= (long) MOST_BLANKS * table.cells().size()) {
        headings = columns.stream().map(key -> label(1, key)).toList();
        lines = grid(table, rows, columns);
      } else {
        lines = list(table);
      }
      Cell fallback = cell(table.otherwise(), earlier(table).otherwise(), true);
      return new TableView(
          words.title(text),
          headings,
          lines,
          table.otherwise() == null
              ? ""
              : words.say(
                  "otherwise",
                  fallback.value()
                      + (fallback.before().isEmpty() ? "" : " (" + fallback.before() + ")")));
    }

    private List<TableRow> grid(Table table, List<KeySpan> rows, List<KeySpan> columns) {
      return rows.stream()
          .map(
              row ->
                  new TableRow(
                      label(0, row),
                      columns.stream()
                          .map(column -> cell(table, List.of(row.any(), column.any())))
                          .toList()))
          .toList();
    }

    private List<TableRow> list(Table table) {
      return table.cells().keySet().stream()
          .sorted(
              Comparator.<List<Num>, Num>comparing(keys -> keys.get(0))
                  .thenComparing(keys -> keys.get(1)))
          .map(
              bands -> {
                KeySpan row = table.bands().get(0).keysOf(bands.get(0));
                KeySpan column = table.bands().get(1).keysOf(bands.get(1));
                return new TableRow(
                    label(0, row) + " · " + label(1, column),
                    List.of(cell(table, List.of(row.any(), column.any()))));
              })
          .toList();
    }

    /** With a default, every value of a choice has its number. */
    private List<KeySpan> keys(int side) {
      Type type = group.get(0).keyTypes().get(side);
      if (type.is(Type.Kind.CHOICE) && group.get(0).otherwise() != null) {
        return ValueSeries.all(type).stream().map(Num.class::cast).map(KeySpan::of).toList();
      }
      List<KeySpan> spans =
          group.stream()
              .flatMap(
                  table ->
                      table.cells().keySet().stream()
                          .map(bands -> table.bands().get(side).keysOf(bands.get(side))))
              .distinct()
              .toList();
      KeyBands shared = KeyBands.of(spans);
      return spans.stream()
          .flatMap(span -> shared.bandsOf(span).stream())
          .distinct()
          .sorted()
          .map(shared::keysOf)
          .toList();
    }

    private String label(int side, KeySpan span) {
      Function<Num, String> typed = key -> words.typed(set, key, group.get(0).keyTypes().get(side));
      if (span.low() == null || span.high() == null) {
        return (span.low() == null ? "≤ " : "≥ ") + typed.apply(span.any());
      }
      return typed.apply(span.low()) + (span.isOneKey() ? "" : " … " + typed.apply(span.high()));
    }

    private Table earlier(Table table) {
      return before.stream()
          .filter(
              old ->
                  identity(old).equals(identity(table))
                      && old.keyTypes().size() == table.keyTypes().size())
          .findFirst()
          .orElse(table);
    }

    private Cell cell(Table table, List<Num> keys) {
      Table earlier = earlier(table);
      // Since a release, the official set may have put a choice's values in another order.
      List<Num> moved = new ArrayList<>(keys);
      for (int i = 0; i < keys.size(); i++) {
        Type type = earlier.keyTypes().get(i);
        if (type.is(Type.Kind.CHOICE)) {
          moved.set(i, Num.of(type.values().find(table.keyTypes().get(i).print(keys.get(i)))));
        }
      }
      Optional<Num> written = table.written(keys);
      return cell(
          written.orElse(table.otherwise()),
          earlier.written(moved).orElse(earlier.otherwise()),
          written.isEmpty());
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
