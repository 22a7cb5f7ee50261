package dev.houserules.tools.terminal;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Lines text up in columns. */
public final class TextColumns {
  private final List<List<String>> rows = new ArrayList<>();
  private final String alignment;

  /** One letter a column, l or r; columns past the last letter are left-aligned. */
  public TextColumns(String alignment) {
    this.alignment = alignment;
  }

  public static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  public TextColumns row(String... cells) {
    return row(List.of(cells));
  }

  /** A row of one cell is a heading, and widens no column. */
  public TextColumns row(List<String> cells) {
    rows.add(cells);
    return this;
  }

  public void print(PrintWriter out, String indent) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int i = 0; i < row.size() && row.size() > 1; i++) {
        widths[i] = Math.max(widths[i], width(row.get(i)));
      }
    }
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder(indent);
      for (int i = 0; i < row.size(); i++) {
        String padding = " ".repeat(Math.max(0, widths[i] - width(row.get(i))));
        boolean right = row.size() > 1 && i < alignment.length() && alignment.charAt(i) == 'r';
        line.append(right ? padding + row.get(i) : row.get(i) + padding)
            .append(widths[i] == 0 ? "" : "  ");
      }
      out.println(line.toString().stripTrailing());
    }
  }

  private static int width(String cell) {
    String shown = cell.replaceAll("\u001b\\[[0-9;]*m", "");
    return shown.codePointCount(0, shown.length());
  }
}
