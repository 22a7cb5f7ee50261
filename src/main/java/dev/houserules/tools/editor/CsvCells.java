package dev.houserules.tools.editor;

import dev.houserules.internal.base.csv.CsvDialect;
import dev.houserules.internal.base.csv.CsvFile;
import dev.houserules.internal.base.csv.CsvRow;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;

/** The filled cells of a table's file as they are typed, right or wrong, to be changed in place. */
final class CsvCells {
  /** A blank is no mistake in a file, and would take the cell out of the form as it is retyped. */
  private static final String EMPTIED = "?";

  private final SourceFile file;
  private final Map<List<String>, Scalar> cells = new HashMap<>();
  private CsvDialect dialect = CsvDialect.PLAIN;

  CsvCells(SourceFile file) {
    this.file = file;
    try (CsvFile csv = CsvFile.ofTable(file)) {
      dialect = csv.dialect();
      List<String> header = csv.header().map(CsvRow::cells).orElse(List.of());
      for (CsvRow row; (row = csv.next().orElse(null)) != null; ) {
        String key = CsvDialect.content(row.cells().get(0));
        note(csv.isUnclear(key) ? key.replaceAll("[.,]", "") : key, row, header);
      }
    } catch (IOException | Refusal unreadable) {
      // The set's problems say so, and the rows above it still count.
    }
  }

  private void note(String key, CsvRow row, List<String> header) {
    int start = file.startOf(row.line());
    for (int i = 0; i < Math.min(header.size(), row.cells().size()); i++) {
      String cell = row.cells().get(i);
      boolean quoted = file.text().startsWith("\"", start);
      int length = quoted ? 2 + cell.replace("\"", "\"\"").length() : cell.length();
      String value = CsvDialect.content(cell.replaceFirst("(?s)//.*", ""));
      if (i > 0 && !value.isEmpty()) {
        Scalar typed =
            new Scalar(
                value.equals(EMPTIED) ? "" : value,
                quoted,
                new SourcePosition(file, start),
                start + length);
        cells.putIfAbsent(spelt(List.of(key, CsvDialect.withoutUnit(header.get(i)))), typed);
        if (header.size() == 2) {
          cells.putIfAbsent(spelt(List.of(key)), typed);
        }
      }
      start += length + 1;
    }
  }

  private static List<String> spelt(List<String> keys) {
    return keys.stream().map(RulePart.CellText::keySpelling).toList();
  }

  Optional<Scalar> find(List<String> keys) {
    return Optional.ofNullable(cells.get(spelt(keys)));
  }

  String with(Scalar cell, String value) {
    // One point among decimal commas would change how every other cell is read.
    return spliced(cell, value.isEmpty() ? EMPTIED : value.replace('.', dialect.decimalMark()));
  }

  String without(Scalar cell) {
    return spliced(cell, "");
  }

  /** The blanks around the value stay, and so does a comment after it. */
  private String spliced(Scalar cell, String value) {
    int start = cell.position().offset();
    String old = file.text().substring(start, cell.end());
    String bare = cell.quoted() ? old.substring(1, old.length() - 1).replace("\"\"", "\"") : old;
    String text =
        bare.replaceFirst(
            "(?s)^(?<lead>\\s*).*?(?<rest>\\s*(?://.*)?)\\z",
            "${lead}" + Matcher.quoteReplacement(value) + "${rest}");
    boolean needsQuotes = text.matches("(?s).*[\"\n].*") || text.indexOf(dialect.separator()) >= 0;
    return file.text().substring(0, start)
        + (needsQuotes ? '"' + text.replace("\"", "\"\"") + '"' : text)
        + file.text().substring(cell.end());
  }
}
