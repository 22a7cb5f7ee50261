package dev.houserules.internal.backend.script.php;

import dev.houserules.internal.backend.script.ScriptDialect;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Reads a table from an array of ints over one bottom, which PHP builds when it compiles. */
final class PhpTables {
  private PhpTables() {}

  static PhpValue cell(Table table, List<PhpWord> keys, PhpStatements code) {
    code.spend(table.values().size());
    Num bottom = Num.ONE;
    for (Num cell : table.values()) {
      if (!cell.isSmall() || !bottom.isLong()) {
        return code.leave(table.type());
      }
      bottom =
          bottom.times(Num.of(Num.fraction(bottom.numerator(), cell.denominator()).denominator()));
    }
    Num scale = bottom;
    if (!table.values().stream().map(scale::times).allMatch(PhpStatements::isNative)) {
      return code.leave(table.type());
    }
    // A table of one key is one row.
    Map<String, Map<String, Long>> rows = new TreeMap<>(Map.of("", new TreeMap<>()));
    table
        .cells()
        .forEach(
            (at, cell) ->
                rows.computeIfAbsent(
                        at.size() == 1 ? "" : at.get(0).toString(), row -> new TreeMap<>())
                    .put(at.get(at.size() - 1).toString(), cell.times(scale).numerator()));
    Map<String, Long> onlyRow = rows.remove("");
    StringBuilder read =
        new StringBuilder(ScriptDialect.PHP.data(keys.size() == 1 ? onlyRow : rows));
    for (int side = 0; side < keys.size(); side++) {
      read.append('[')
          .append(band(keys.get(side), table.bands().get(side).starts(), code))
          .append(']');
    }
    Num otherwise = table.otherwise();
    PhpWord cell =
        code.stored("%s ?? %s", read, otherwise == null ? "null" : otherwise.times(scale));
    if (otherwise == null) {
      code.leaveIf("%s === null", cell);
    }
    return new PhpValue(
        cell.natural(!table.range().canBeNegative()), code.constant(scale, Type.WHOLE).top());
  }

  private static String band(PhpWord key, List<Num> starts, PhpStatements code) {
    return starts.isEmpty()
        ? key.code()
        : starts.stream()
            .map(start -> "(int) (%s >= %s)".formatted(key, code.constant(start, Type.WHOLE).top()))
            .collect(Collectors.joining(" + "));
  }
}
