package dev.houserules.tools.csv;

import dev.houserules.internal.base.csv.CsvDialect;
import dev.houserules.internal.base.csv.CsvRow;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Matches a file's columns with a rule's inputs, so that none takes its default by a slip. */
final class CaseHeader {
  /** A column within a slip of a name this long is worth a warning, whatever its cells hold. */
  private static final int TELLING_LENGTH = 6;

  private static final Pattern DATE_OR_WORD =
      Pattern.compile(
          "(?s)\\p{L}.*|\\d+([-/.])\\d+\\1\\d+.*|\\d+:\\d\\d.*|\\d+[ -]\\p{L}+\\.?[ -]\\d+.*");

  private final CsvRow row;
  private final WantedInputs wanted;
  private final List<List<String>> firstRows;
  private final List<String> unfilled;
  private final Map<Integer, RuleInput> columns = new LinkedHashMap<>();
  private final Map<String, Integer> expected = new LinkedHashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  CaseHeader(CsvRow row, WantedInputs wanted, List<List<String>> firstRows) {
    this.row = row;
    this.wanted = wanted;
    this.firstRows = firstRows;
    unfilled = new ArrayList<>(wanted.names());
    unfilled.removeAll(wanted.fixed());
  }

  /** The input of each column that has one. Throws a Refusal where the header does not fit. */
  Map<Integer, RuleInput> columns(Consumer<Problem> warnings) {
    for (int i = 0; i < row.cells().size(); i++) {
      match(i);
    }
    wanted.expected().keySet().forEach(this::findExpected);
    for (int i = 0; i < row.cells().size(); i++) {
      if (!columns.containsKey(i) && !expected.containsValue(i)) {
        doubt(i, warnings);
      }
    }
    unfilled.removeIf(input -> wanted.input(input).fallback() != null);
    if (!unfilled.isEmpty()
        || (columns.isEmpty() && problems.isEmpty() && !wanted.inputs().isEmpty())) {
      problems.add(
          Problem.error(
              row.at(0),
              "no column gives "
                  + NameMatching.list(unfilled.isEmpty() ? wanted.names() : unfilled),
              "name the columns in the first row, or give name=value on the command line for every row"));
    }
    if (!problems.isEmpty()) {
      throw new Refusal(Refusal.Blame.CALL, problems);
    }
    return columns;
  }

  /** The column of each result to check, once {@link #columns} has passed. */
  Map<String, Integer> expected() {
    return expected;
  }

  /** The exact name comes first, which tells "Damage (old)" from "Damage (new)". */
  private void findExpected(String name) {
    List<String> cells =
        row.cells().stream().map(cell -> NameMatching.composed(CsvDialect.content(cell))).toList();
    int[] found =
        IntStream.range(0, cells.size())
            .filter(
                i ->
                    cells.contains(name)
                        ? cells.get(i).equals(name)
                        : CsvDialect.inputNamed(
                                row.cells().get(i), List.of(CsvDialect.withoutUnit(name)))
                            .isPresent())
            .toArray();
    if (found.length == 0) {
      problems.add(
          Problem.error(
              row.at(0),
              "--expect: there is no column '" + name + "'",
              NameMatching.suggest(name, cells, "columns")));
    } else if (found.length > 1) {
      problems.add(
          Problem.error(
              row.at(found[1]),
              "--expect: '" + name + "' names two columns",
              "rename one of the two"));
    } else if (columns.containsKey(found[0])) {
      problems.add(
          Problem.error(
              row.at(found[0]),
              "--expect: column '" + name + "' is an input",
              "name the column that holds the results, or rename this one"));
    } else {
      expected.put(name, found[0]);
    }
  }

  private void match(int column) {
    String input = CsvDialect.inputNamed(row.cells().get(column), wanted.names()).orElse(null);
    if (input == null) {
      return;
    }
    if (!unfilled.remove(input)) {
      String where = wanted.fixed().contains(input) ? "on the command line too" : "in two columns";
      problems.add(
          Problem.error(
              row.at(column), "input '" + input + "' is given " + where, "keep one of the two"));
    }
    columns.put(column, wanted.input(input));
  }

  private void doubt(int column, Consumer<Problem> warnings) {
    String cell = CsvDialect.withoutUnit(row.cells().get(column));
    if (namesNoValue(column, cell)) {
      return;
    }
    Optional<String> close =
        NameMatching.close(cell, unfilled)
            .filter(input -> !cell.contains(".") || !hasSiblingColumn(input))
            .or(() -> titled(cell));
    Optional<String> meant = close.filter(input -> couldHold(column, input));
    if (meant.isPresent()) {
      unfilled.remove(meant.get());
      problems.add(
          Problem.error(
              row.at(column),
              "column '" + cell + "' is no input, but is close to one that has no column",
              "did you mean '" + meant.get() + "'? If not, rename the column"));
      return;
    }
    Stream.concat(
            close.filter(input -> input.length() >= TELLING_LENGTH).stream(),
            unfilled.stream()
                .filter(input -> HeaderWords.suggest(cell, input) && couldHold(column, input)))
        .filter(input -> !cell.contains(".") || !hasSiblingColumn(input))
        .filter(input -> wanted.input(input).fallback() != null)
        .findFirst()
        .ifPresent(
            input ->
                warnings.accept(
                    Problem.warning(
                        row.at(column),
                        "column '" + cell + "' is no input, so '" + input + "' takes its default",
                        "if the column gives that input, name it '" + input + "'")));
  }

  /** Reports NAME.VALUE where NAME is an input by choice, and its choice has no such value. */
  private boolean namesNoValue(int column, String cell) {
    String declared = NameMatching.folded(cell.split("\\.", 2)[0]);
    List<String> values =
        wanted.inputs().stream()
            .filter(
                input ->
                    input.per() != null
                        && NameMatching.folded(input.declaredName()).equals(declared))
            .map(RuleInput::name)
            .toList();
    if (values.isEmpty() || !cell.contains(".")) {
      return false;
    }
    NameMatching.close(cell, values).ifPresent(unfilled::remove);
    problems.add(
        Problem.error(
            row.at(column),
            "column '" + cell + "' names no value of that input's choice",
            NameMatching.suggest(cell, values, "columns")));
    return true;
  }

  /** A file that names one value of an input by choice has left the others out on purpose. */
  private boolean hasSiblingColumn(String input) {
    String declared = wanted.input(input).declaredName();
    return columns.values().stream().anyMatch(other -> other.declaredName().equals(declared));
  }

  private Optional<String> titled(String cell) {
    return wanted.described().stream()
        .filter(input -> unfilled.contains(input.name()))
        .filter(
            input ->
                input.title().byLanguage().values().stream()
                    .anyMatch(title -> NameMatching.close(cell, List.of(title)).isPresent()))
        .map(InputText::name)
        .findFirst();
  }

  /** A column of dates is no slip for 'rate', however close its name. */
  private boolean couldHold(int column, String input) {
    List<String> cells =
        firstRows.stream()
            .filter(each -> column < each.size())
            .map(each -> CsvDialect.content(each.get(column)))
            .filter(cell -> !cell.isEmpty())
            .toList();
    return cells.isEmpty()
        || cells.stream().anyMatch(cell -> resembles(wanted.input(input).type(), cell));
  }

  private static boolean resembles(Type type, String cell) {
    try {
      InputValues.parse(type, cell, '.');
      return true;
    } catch (Fault unreadable) {
      boolean hasDigits = type.isNumber() || type.is(Type.Kind.LIST);
      return hasDigits && !DATE_OR_WORD.matcher(cell).matches();
    }
  }
}
