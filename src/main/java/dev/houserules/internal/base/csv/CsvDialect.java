package dev.houserules.internal.base.csv;

import dev.houserules.internal.base.csv.CsvRows.ScannedRow;
import dev.houserules.internal.base.diagnostic.NameMatching;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How one file was saved.
 *
 * @param rowsAbove how many rows stand above the header, such as a title
 * @param byteOrderMark whether it starts with one, without which Excel misreads accents
 */
public record CsvDialect(char separator, char decimalMark, int rowsAbove, boolean byteOrderMark) {
  public static final CsvDialect PLAIN = new CsvDialect(',', '.', 0, false);

  private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
  private static final Pattern PUNCTUATION = Pattern.compile("[.:()\\[\\]]");
  private static final int ROWS_SEARCHED = 200;
  private static final int LONGEST_HEADER = 200;
  private static final Pattern COMMENTED = Pattern.compile("\\h*+[\\p{L}\\d_.,+-]*+\\h*+//.*");

  /** The header is the row, and the separator the one, that names the most inputs. */
  static CsvDialect sniff(String head, Collection<String> inputs) {
    char separator = ',';
    int header = 0;
    long best = 0;
    for (char candidate : SEPARATORS) {
      List<ScannedRow> lines = CsvRows.of(head, candidate, ROWS_SEARCHED);
      for (int i = 0; i < lines.size(); i++) {
        long score = score(lines.subList(i, lines.size()), inputs);
        if (score > best) {
          best = score;
          separator = candidate;
          header = i;
        }
      }
    }
    List<List<String>> rows = rows(head, separator, header);
    if (!rows.isEmpty() && rows.get(0).size() == 1) {
      // With one column there is no separator to see, so a comma belongs to a value.
      boolean commas = rows.stream().anyMatch(row -> row.size() > 1);
      return new CsvDialect(commas ? ';' : ',', '.', header, false);
    }
    return marked(separator, header, inputCells(rows, inputs));
  }

  /**
   * For a table, whose columns' names are not known. The header is the first row to fill more than
   * its first cell, or a comment that stands for it, and the separator the one that splits the most
   * rows.
   */
  static CsvDialect sniffTable(String head) {
    char separator = ',';
    int header = 0;
    long best = 1;
    for (char candidate : SEPARATORS) {
      List<ScannedRow> lines = CsvRows.of(head, candidate, ROWS_SEARCHED);
      int[] split =
          IntStream.range(0, lines.size())
              .filter(i -> !lines.get(i).isComment() && !isRemark(lines.get(i).cells()))
              .filter(i -> lines.get(i).cells().stream().skip(1).anyMatch(cell -> !cell.isBlank()))
              .toArray();
      // The comma comes first and loses a tie, since numbers and titles hold commas too.
      if (split.length >= best) {
        best = split.length;
        separator = candidate;
        header = tableHeader(lines, split[0]);
      }
    }
    return marked(
        separator,
        header,
        rows(head, separator, header).stream()
            .skip(1)
            .flatMap(row -> row.stream().skip(1))
            .map(CsvDialect::content)
            .toList());
  }

  /**
   * Where the first row already holds numbers, a comment above it may name the columns: one as wide
   * as that row, with no number. Of several, the shortest is the least likely to be prose.
   */
  private static int tableHeader(List<ScannedRow> lines, int first) {
    List<String> row = lines.get(first).cells();
    long width = 1 + row.stream().takeWhile(cell -> !endsInComment(cell)).count();
    return IntStream.range(0, holdsNumber(row) ? first : 0)
        .filter(i -> lines.get(i).isComment() && !holdsNumber(lines.get(i).cells()))
        .filter(i -> lines.get(i).cells().size() == Math.min(width, row.size()))
        .boxed()
        .min(Comparator.comparingInt(i -> lines.get(i).cells().toString().length()))
        .orElse(first);
  }

  private static boolean holdsNumber(List<String> cells) {
    return cells.stream()
        .skip(1)
        .anyMatch(cell -> content(cell).matches("[^\\p{L}\\d]*+\\d\\P{L}*"));
  }

  /** Whether a table's row is a remark after a #, as in a rule file. */
  public static boolean isRemark(List<String> cells) {
    String first = cells.get(0).stripLeading();
    return first.startsWith("# ")
        || (first.startsWith("#") && cells.stream().skip(1).allMatch(String::isBlank));
  }

  private static CsvDialect marked(char separator, int header, List<String> cells) {
    boolean points = cells.stream().anyMatch(cell -> shows(cell, "\\.", ","));
    boolean commas = cells.stream().anyMatch(cell -> shows(cell, ",", "\\."));
    return new CsvDialect(
        separator,
        separator != ',' && !points && (commas || separator == ';') ? ',' : '.',
        header,
        false);
  }

  CsvDialect withByteOrderMark(boolean marked) {
    return new CsvDialect(separator, decimalMark, rowsAbove, marked);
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
    return rows(head, separator, rowsAbove).stream().skip(1).toList();
  }

  /** Whether a cell is one word or number, or nothing, and then a comment. */
  static boolean endsInComment(String cell) {
    return cell.contains("//") && COMMENTED.matcher(cell).matches();
  }

  /**
   * A cell without the spaces around it, a comment after it, or the quotes that a space or a
   * spreadsheet left in it.
   */
  public static String content(String cell) {
    return unquoted(endsInComment(cell) ? cell.substring(0, cell.indexOf("//")) : cell);
  }

  /** For a number: an accountant's (5), or 5-, as -5. */
  public static String signed(String number) {
    return number.endsWith(")") || number.endsWith("-")
        ? number.replaceFirst("^(?:\\((\\d[^()-]*+)\\)|(\\d[^()-]*+)-)$", "-$1$2")
        : number;
  }

  private static String unquoted(String cell) {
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
          cells.add(column < row.size() ? content(row.get(column)) : "");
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
            .findFirst()
            .or(
                () ->
                    inputs.stream()
                        .filter(input -> namesByChoice(header, bare, input))
                        .findFirst());
  }

  /** NAME.VALUE may also be written NAME_VALUE, NAME VALUE or NAME[VALUE]. */
  private static boolean namesByChoice(String header, String bare, String input) {
    if (!input.contains(".")) {
      return false;
    }
    String joined = NameMatching.folded(input.replace(".", ""));
    return Stream.of(bare, content(header))
        .anyMatch(
            text -> NameMatching.folded(PUNCTUATION.matcher(text).replaceAll("")).equals(joined));
  }

  public static String withoutUnit(String header) {
    return NameMatching.composed(content(header.replaceFirst("^\\s*//+", "")))
        .replaceFirst("(?s)^#|(?<=.)(?:[(\\[].*[)\\]]|[%:*?.])$", "")
        .strip();
  }

  /**
   * How well the first of these lines would do as the header. Inputs named count most. Of two that
   * name as many, a comment loses, least so if it is as wide as the data. Then come near misses;
   * then, for a file that names none, its width.
   */
  private static long score(List<ScannedRow> lines, Collection<String> inputs) {
    List<String> row = lines.get(0).cells();
    long named = row.stream().filter(cell -> inputNamed(cell, inputs).isPresent()).count();
    long near = row.stream().filter(cell -> NameMatching.close(cell, inputs).isPresent()).count();
    long standing = !lines.get(0).isComment() ? 2 : isAsWideAsData(lines) ? 1 : 0;
    return named * 1_000_000
        + (named > 0 ? standing * 300_000 : 0)
        + (standing > 0 ? near * 1_000 : 0)
        + (standing > 1 ? Math.min(row.stream().filter(cell -> !cell.isBlank()).count(), 2) : 0);
  }

  private static boolean isAsWideAsData(List<ScannedRow> lines) {
    return lines.stream()
        .filter(line -> !line.isComment() && !line.cells().stream().allMatch(String::isBlank))
        .limit(1)
        .anyMatch(line -> line.cells().size() == lines.get(0).cells().size());
  }

  /** The header, and the rows under it that are no comments. */
  private static List<List<String>> rows(String head, char separator, int header) {
    List<ScannedRow> lines = CsvRows.of(head, separator, ROWS_SEARCHED);
    return IntStream.range(header, lines.size())
        .filter(i -> i == header || !lines.get(i).isComment())
        .mapToObj(i -> lines.get(i).cells())
        .toList();
  }
}
