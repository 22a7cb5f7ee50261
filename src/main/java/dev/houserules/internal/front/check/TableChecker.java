package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.tree.Table;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Checks how formulas read tables. One serves a whole set, so a shared table is resolved once. */
final class TableChecker {
  private final Problems problems;
  private final IdentityHashMap<RulePart.TableText, TableResolver> resolvers =
      new IdentityHashMap<>();

  TableChecker(Problems problems) {
    this.problems = problems;
  }

  Term lookup(RulePart.TableText text, List<Term> keys, List<SourcePosition> positions) {
    if (text.misread() && text.cells().isEmpty()) {
      return RuleChecker.INVALID;
    }
    List<String> columns = resolver(text).columnNames();
    if (keys.size() == 1 && columns.size() == 1) {
      return lookup(text, columns.get(0), false, keys, positions);
    }
    int wanted =
        text.cells().isEmpty() ? Math.min(keys.size(), 2) : text.cells().get(0).keys().size();
    if (keys.size() != wanted) {
      problems.error(
          positions.get(0),
          "table '" + text.name() + "' has " + (wanted == 1 ? "one key" : "two keys"),
          "write "
              + text.name()
              + (wanted == 1 ? "[key]" : "[row][column]")
              + (columns.isEmpty()
                  ? ""
                  : ", or " + text.name() + "[row].NAME for one of " + NameMatching.list(columns)));
      return RuleChecker.INVALID;
    }
    return lookup(text, "", false, keys, positions);
  }

  /** One named column, as in {@code units[u].attack}. */
  Term column(
      RulePart.TableText text,
      Term key,
      SourcePosition keyAt,
      String column,
      SourcePosition columnAt) {
    if (text.misread() && text.cells().isEmpty()) {
      return RuleChecker.INVALID;
    }
    List<String> columns = resolver(text).columnNames();
    if (text.cells().isEmpty()
        || columns.stream()
            .map(NameMatching::folded)
            .anyMatch(NameMatching.folded(column)::equals)) {
      return lookup(text, column, true, List.of(key), List.of(keyAt));
    }
    problems.error(
        columnAt,
        "table '" + text.name() + "' has no column of numbers called '" + column + "'",
        columns.isEmpty()
            ? "write " + text.name() + "[key]"
            : NameMatching.suggest(column, columns, "columns"));
    return RuleChecker.INVALID;
  }

  /** To be called once every formula has been read. */
  void checkStrayColumns() {
    resolvers.values().forEach(TableResolver::checkStrayColumns);
  }

  /** Warns of each column that this set adds to an inherited table, and that nothing reads. */
  void checkAddedColumns(String set) {
    if (!problems.hasErrors()) {
      resolvers.values().forEach(resolver -> resolver.checkAddedColumns(set));
    }
  }

  private Term lookup(
      RulePart.TableText text,
      String column,
      boolean isNamed,
      List<Term> keys,
      List<SourcePosition> positions) {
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
    Table table = resolver(text).table(column, isNamed, types);
    return new Term.Lookup(table, keys, table.type());
  }

  private TableResolver resolver(RulePart.TableText text) {
    return resolvers.computeIfAbsent(text, unseen -> new TableResolver(text, problems));
  }
}
