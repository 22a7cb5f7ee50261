package dev.houserules.tools.cli;

import dev.houserules.internal.base.csv.CsvDialect;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumberPrinter;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.internal.base.number.ShortestDecimal;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.csv.CaseRow;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.terminal.Terminal;
import dev.houserules.tools.terminal.TextColumns;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code eval --csv --expect}: which column holds which result, and how the rows measure up. */
final class ExpectedResults {
  /** The position is the result's among all of its rule's; -1 for what the call itself gives. */
  private record ExpectedColumn(String name, String label, Type type, int position) {}

  private final List<ExpectedColumn> columns = new ArrayList<>();
  private final Num within;
  private long checked;
  private long differing;
  private long emptyCells;
  private long roundedCells;
  private Num rounding = Num.ZERO;

  /** Each word is COLUMN, or RESULT=COLUMN. */
  ExpectedResults(CallableRule rule, List<String> words, @Nullable String within) {
    this.within = within == null ? Num.ZERO : tolerance(within);
    words.stream()
        .distinct()
        .forEach(word -> columns.add(column(rule, NameMatching.composed(word.strip()))));
  }

  private static Num tolerance(String text) {
    try {
      return NumberText.parse(text).abs();
    } catch (Fault fault) {
      throw Refusal.ofCall("--within: " + fault.reason(), fault.fix());
    }
  }

  private static ExpectedColumn column(CallableRule rule, String word) {
    Type whole = rule.definition().whole().type();
    List<String> results = whole.memberNames();
    String[] halves = word.split("=", 2);
    String name = halves[halves.length - 1];
    // Under RULE.RESULT, a result by choice calls its values by their own names alone.
    String[] path = rule.checked().name().split("\\.", 2);
    List<String> labels =
        results.stream().map(result -> path.length == 1 ? result : path[1] + "." + result).toList();
    int position =
        CsvDialect.inputNamed(halves[0], labels)
            .filter(label -> !label.isEmpty())
            .map(labels::indexOf)
            .or(
                () ->
                    CsvDialect.inputNamed(halves[0], results)
                        .filter(result -> !result.isEmpty())
                        .map(results::indexOf))
            .orElse(-1);
    if (position >= 0) {
      return new ExpectedColumn(
          name, labels.get(position), whole.members().get(position).type(), position);
    }
    List<String> named = labels.stream().filter(label -> !label.isEmpty()).toList();
    if (rule.checked().type().is(Type.Kind.GROUP) || (halves.length == 2 && !named.isEmpty())) {
      throw Refusal.ofCall(
          "--expect: '"
              + halves[0]
              + "' is not one of the results of rule '"
              + rule.checked().name()
              + "'",
          "say which the column holds, as in --expect "
              + named.get(0)
              + "="
              + name
              + "; the results are "
              + NameMatching.list(named));
    }
    return new ExpectedColumn(word, "result", rule.checked().type(), -1);
  }

  Map<String, Type> types() {
    Map<String, Type> types = new LinkedHashMap<>();
    columns.forEach(column -> types.put(column.name(), column.type()));
    return types;
  }

  /** What each column is checked against. */
  List<String> labels() {
    return columns.stream().map(ExpectedColumn::label).toList();
  }

  /** Whether one of the results that are checked depends on the dice. */
  boolean rollDice(CallableRule rule) {
    return columns.stream()
        .anyMatch(
            column ->
                (column.position() < 0 ? rule : rule.owner().result(column.label()))
                    .checked()
                    .rollsDice());
  }

  /** Throws a Refusal where a result that is checked has no answer. */
  void requireResults(CallAnswer answer) {
    columns.forEach(column -> result(column, answer));
  }

  List<String> printed(CallAnswer answer) {
    return columns.stream().map(column -> column.type().print(result(column, answer))).toList();
  }

  private static Num result(ExpectedColumn column, CallAnswer answer) {
    return column.position() < 0
        ? (Num) answer.value()
        : answer.all().items().get(column.position());
  }

  /** Counts the row, and gives its columns that differ. With no answer, all that are filled do. */
  List<String> differences(CaseRow row, @Nullable CallAnswer answer) {
    List<String> found = new ArrayList<>();
    if (!row.problems().isEmpty()) {
      return found;
    }
    for (ExpectedColumn column : columns) {
      Num expected = row.expected().get(column.name());
      if (expected == null) {
        emptyCells++;
      } else if (answer == null || !agrees(result(column, answer), expected, column.type())) {
        found.add(column.name());
      }
    }
    checked += row.expected().isEmpty() ? 0 : 1;
    differing += found.isEmpty() ? 0 : 1;
    return found;
  }

  /** Two numbers that print alike agree, since a log's doubles are noisy in their last digits. */
  private boolean agrees(Num result, Num expected, Type type) {
    if (result.equals(expected) || !type.isNumber()) {
      return result.equals(expected);
    }
    // As it is written, so that 0.3 is within 0.1 of 0.4 and no large cell overflows a double.
    Num exact =
        result.isApproximate() ? Num.of(ShortestDecimal.ofDouble(result.toDouble())) : result;
    Num gap = exact.minus(expected).abs();
    if (gap.compareTo(within) <= 0
        || result.toString().equals(expected.toString())
        || (result.isApproximate()
            && NumberPrinter.toTwelveDigits(result)
                .equals(NumberPrinter.toTwelveDigits(expected)))) {
      return true;
    }
    int decimals = expected.toBigDecimal(MathContext.DECIMAL128).stripTrailingZeros().scale();
    Num half = Num.of(BigDecimal.valueOf(5, decimals + 1));
    if (decimals > 0 && gap.compareTo(half) <= 0) {
      roundedCells++;
      rounding = rounding.max(half);
    }
    return false;
  }

  /** The counts are read as they are printed, which is after the rows. */
  JsonObject withCounts(JsonObject json) {
    return json.with("checked", (Supplier<Long>) () -> checked)
        .with("differing", (Supplier<Long>) () -> differing)
        .with("empty_cells", (Supplier<Long>) () -> emptyCells);
  }

  /** Sums up, and returns the exit status. */
  int finish(Terminal terminal) {
    if (checked == 0) {
      throw Refusal.ofCall(
          "no row could be checked",
          "fill in the column that --expect names, and the inputs beside it");
    }
    terminal.remark(
        TextColumns.counted(checked, "row")
            + " checked, "
            + differing
            + " different"
            + (emptyCells == 0
                ? ""
                : "; " + TextColumns.counted(emptyCells, "empty cell") + " not checked"));
    if (roundedCells > 0) {
      terminal.remark(
          "in "
              + TextColumns.counted(roundedCells, "cell")
              + ", the file has our result with fewer decimals; --within "
              + rounding
              + " accepts that");
    }
    return differing == 0 ? Main.DONE : Main.RULES_WRONG;
  }
}
