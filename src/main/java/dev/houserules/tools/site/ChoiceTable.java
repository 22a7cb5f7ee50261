package dev.houserules.tools.site;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Inputs by the same choice, side by side. A long choice has a row for each value; a short one,
 * such as two duellists, a column.
 *
 * @param heads for each input, its first field, which speaks for them all
 * @param blocks its rows in runs, which stand side by side where there is room
 */
record ChoiceTable(boolean byValue, List<CalculatorField> heads, List<Block> blocks) {
  private static final int MOST_COLUMNS = 3;
  private static final int MOST_ROWS = 10;

  record Block(List<CalculatorField> columns, List<Row> rows) {}

  record Row(CalculatorField head, List<CalculatorField> cells) {}

  /** The fields are those of inputs by choice. */
  static List<ChoiceTable> of(List<CalculatorField> fields) {
    Map<List<String>, List<List<CalculatorField>>> byValues = new LinkedHashMap<>();
    fields.stream()
        .collect(
            Collectors.groupingBy(
                field -> field.input().declaredName(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(
            input -> byValues.computeIfAbsent(values(input), key -> new ArrayList<>()).add(input));
    List<ChoiceTable> tables = new ArrayList<>();
    for (List<List<CalculatorField>> inputs : byValues.values()) {
      if (inputs.get(0).size() <= MOST_COLUMNS && inputs.size() > 1) {
        tables.add(byInput(inputs));
      } else {
        runs(inputs, MOST_COLUMNS).forEach(some -> tables.add(byValue(some)));
      }
    }
    return tables;
  }

  /** With many blocks, each folds to a list of its values. One that holds a figure is opened. */
  boolean folds() {
    return blocks.size() > 2;
  }

  private static List<String> values(List<CalculatorField> input) {
    return input.stream()
        .map(CalculatorField::input)
        .map(
            each ->
                Objects.requireNonNull(each.per()).name()
                    + each.name().substring(each.declaredName().length()))
        .toList();
  }

  private static ChoiceTable byInput(List<List<CalculatorField>> inputs) {
    List<Row> rows = inputs.stream().map(input -> new Row(input.get(0), input)).toList();
    return new ChoiceTable(false, column(inputs, 0), List.of(new Block(inputs.get(0), rows)));
  }

  private static ChoiceTable byValue(List<List<CalculatorField>> inputs) {
    List<CalculatorField> heads = column(inputs, 0);
    List<Row> rows =
        IntStream.range(0, inputs.get(0).size())
            .mapToObj(i -> new Row(inputs.get(0).get(i), column(inputs, i)))
            .toList();
    return new ChoiceTable(
        true, heads, runs(rows, MOST_ROWS).stream().map(run -> new Block(heads, run)).toList());
  }

  private static List<CalculatorField> column(List<List<CalculatorField>> inputs, int position) {
    return inputs.stream().map(input -> input.get(position)).toList();
  }

  /** As few as can be, and about equal in length. */
  private static <T> List<List<T>> runs(List<T> items, int longest) {
    int count = (items.size() + longest - 1) / longest;
    return IntStream.range(0, count)
        .mapToObj(i -> items.subList(i * items.size() / count, (i + 1) * items.size() / count))
        .toList();
  }
}
