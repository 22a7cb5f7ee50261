package dev.houserules.internal.base.csv;

import dev.houserules.internal.base.diagnostic.NameMatching;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * How one file was saved.
 *
 * @param rowsAbove how many rows stand above the header, such as a title
 */
public record CsvDialect(char separator, char decimalMark, int rowsAbove) {
  public static final CsvDialect PLAIN = new CsvDialect(',', '.', 0);

  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final int ROWS_SEARCHED = 200;
  private static final int LONGEST_HEADER = 200;

  /** The header is the row, and the separator the one, that names the most inputs. */
  static CsvDialect sniff(String head, Collection<String> inputs) {
    char separator = ',';
    int header = 0;
    long best = 0;
    for (char candidate : SEPARATORS) {
      List<List<String>> rows = rows(head, candidate);
      for (int i = 0; i < rows.size(); i++) {
        long score = score(rows.get(i), inputs);
        if (score > best) {
          best = score;
          separator = candidate;
          header = i;
        }
      }
    }
    List<List<String>> rows = rows(head, separator);
    if (!rows.isEmpty() && rows.get(header).size() == 1) {
      // With one column there is no separator to see, so a comma belongs to a value.
      boolean commas = rows.stream().skip(header).anyMatch(row -> row.size() > 1);
      return new CsvDialect(commas ? ';' : ',', '.', header);
    }
    List<String> cells = inputCells(rows.subList(header, rows.size()), inputs);
    boolean points = cells.stream().anyMatch(cell -> shows(cell, "\\.", ","));
    boolean commas = cells.stream().anyMatch(cell -> shows(cell, ",", "\\."));
    return new CsvDialect(
        separator, separator != ',' && !points && (commas || separator == ';') ? ',' : '.', header);
  }

  /** Whether a cell can only be read with this decimal mark, and the other between thousands. */
  private static boolean shows(String cell, String mark, String other) {
    String decimal = "(\\d*M(\\d{1,2}|\\d{4,})|0M\\d+)([eE][+-]?\\d+)?";
    String grouped = "\\d{1,3}O\\d{3}((O\\d{3})++(M\\d+)?|M\\d+)";
    return cell.matches(
        ("[+-]?(" + decimal + "|" + grouped + ")").replace("M", mark).replace("O", other));
  }

  /** The rows under the header, as far as the head of the file goes. */
  List<List<String>> firstRows(String head) {
    return rows(head, separator).stream().skip(rowsAbove + 1L).toList();
  }

  /**
   * A cell without the spaces around it, or the quotes that a space or a spreadsheet left in it.
   */
  public static String content(String cell) {
    String bare = NameMatching.stripped(cell);
    if (bare.length() < 2 || "\"'=".indexOf(bare.charAt(0)) < 0) {
      return bare;
    }
    return bare.replaceFirst("(?s)^(?:=?\"(.*)\"|'(.*?)'?)$", "$1$2");
  }

  /** The first row is the header. A version number in another column says nothing of decimals. */
  private static List<String> inputCells(List<List<String>> rows, Collection<String> inputs) {
    List<String> cells = new ArrayList<>();
    for (int column = 0; !rows.isEmpty() && column < rows.get(0).size(); column++) {
      if (inputNamed(rows.get(0).get(column), inputs).isPresent()) {
        for (List<String> row : rows.subList(1, rows.size())) {
          cells.add(column < row.size() ? row.get(column).strip() : "");
        }
      }
    }
    return cells;
  }

  /** The input that a header names, whatever its case, accents, spaces or unit in brackets. */
  public static Optional<String> inputNamed(String header, Collection<String> inputs) {
    if (header.length() > LONGEST_HEADER) {
      return Optional.empty();
    }
    String bare = withoutUnit(header);
    return inputs.contains(bare)
        ? Optional.of(bare)
        : inputs.stream()
            .filter(input -> NameMatching.folded(input).equals(NameMatching.folded(bare)))
            .findFirst();
  }

  public static String withoutUnit(String header) {
    return NameMatching.composed(content(header))
        .replaceFirst("(?s)^#|(?<=.)(?:[(\\[].*[)\\]]|[%:*?.])$", "")
        .strip();
  }

  /** Inputs named count most; then near misses; then, for a file that names none, its width. */
  private static long score(List<String> row, Collection<String> inputs) {
    long named = row.stream().filter(cell -> inputNamed(cell, inputs).isPresent()).count();
    long near = row.stream().filter(cell -> NameMatching.close(cell, inputs).isPresent()).count();
    return named * 1_000_000
        + near * 1_000
        + Math.min(row.stream().filter(cell -> !cell.isBlank()).count(), 2);
  }

  private static List<List<String>> rows(String head, char separator) {
    List<List<String>> rows = new ArrayList<>();
    try {
      new QuoteCheck(new StringReader(head), separator)
          .rows().stream().limit(ROWS_SEARCHED).forEach(row -> rows.add(row.getFields()));
    } catch (UncheckedIOException wrongSeparatorOrCutShort) {
      // The rows before it still count.
    }
    return rows;
  }
}
