package dev.houserules.internal.base.csv;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** What the cells of each column show of one mark: that it sets thousands apart, or decimals. */
final class ThousandsMarks {
  private static final Pattern ONE_GROUP = Pattern.compile("[+−-]?[1-9]\\d{0,2}[.,]\\d{3}");

  private final char mark;
  private final Pattern grouping;
  private final Pattern decimal;
  private final BitSet groups = new BitSet();
  private final BitSet hasDecimals = new BitSet();

  ThousandsMarks(char mark) {
    this.mark = mark;
    grouping = pattern("[1-9]\\d{0,2}M\\d{3}(?:(?:M\\d{3})++(?:O\\d+)?|O\\d+)");
    decimal =
        pattern(
            "(?:\\d*M(?:\\d{1,2}|\\d{4,})|(?:0|\\d{4,}|\\d+(?:O\\d{3})++)M\\d+)(?:[eE][+-]?\\d+)?");
  }

  /** Whether a cell is such as 1,250, which does not say by itself what its mark means. */
  boolean isUnclear(String cell) {
    return cell.indexOf(mark) > 0 && ONE_GROUP.matcher(cell).matches();
  }

  void see(List<String> cells) {
    for (int column = 0; column < cells.size(); column++) {
      if (cells.get(column).indexOf(mark) >= 0 && !hasDecimals.get(column)) {
        String cell = CsvDialect.content(cells.get(column));
        if (grouping.matcher(cell).matches()) {
          groups.set(column);
        } else if (decimal.matcher(cell).matches()) {
          hasDecimals.set(column);
        }
      }
    }
  }

  /** True where some cell of the column says so, and none says otherwise. */
  boolean setsThousandsApart(int column) {
    return groups.get(column) && !hasDecimals.get(column);
  }

  private Pattern pattern(String shape) {
    return Pattern.compile(
        "[+−-]?" + shape.replace("M", "\\" + mark).replace("O", mark == '.' ? "," : "\\."));
  }
}
