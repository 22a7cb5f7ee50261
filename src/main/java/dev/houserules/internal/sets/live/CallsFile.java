package dev.houserules.internal.sets.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.internal.base.csv.CsvDialect;
import dev.houserules.internal.base.csv.CsvRows;
import dev.houserules.internal.base.csv.CsvWriter;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.io.AtomicFile;
import dev.houserules.internal.base.io.FileNames;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The CSV file of one rule's recorded calls. Whole rows are appended. When the file is full, or
 * needs another column, it is replaced in one step by one that keeps the newest rows.
 */
record CallsFile(Path path, long mostBytes) {

  void append(List<Map<String, String>> rows) throws IOException {
    Set<String> inputs = new LinkedHashSet<>();
    rows.forEach(row -> inputs.addAll(row.keySet()));
    List<String> known = header();
    if (!known.stream().allMatch(column -> inputs.contains(column) || couldBeAnInput(column))) {
      // Saved again by a spreadsheet, or not a recording at all: its owner keeps it as it is.
      Files.move(path, FileNames.suffixed(path, "." + System.currentTimeMillis() + ".bak"));
      known = List.of();
    }
    Set<String> columns = new LinkedHashSet<>(known);
    columns.addAll(inputs);
    if (columns.isEmpty()) {
      return;
    }
    String text =
        csv(
            rows.stream()
                .map(row -> columns.stream().map(name -> row.getOrDefault(name, "")).toList()));
    byte[] added = text.getBytes(UTF_8);
    if (columns.size() == known.size()
        && Files.size(path) + added.length <= mostBytes
        && endsWithWholeRow()) {
      Files.write(path, added, StandardOpenOption.APPEND);
      return;
    }
    List<String> all = known.isEmpty() ? new ArrayList<>() : oldRows(columns.size() - known.size());
    text.lines().forEach(all::add);
    String header = csv(Stream.of(columns));
    AtomicFile.replace(
        path, (header + newest(all, mostBytes - header.getBytes(UTF_8).length)).getBytes(UTF_8));
  }

  private static String csv(Stream<? extends Collection<String>> rows) {
    StringWriter text = new StringWriter();
    rows.forEach(new CsvWriter(text, CsvDialect.PLAIN)::row);
    return text.toString();
  }

  /** One that the rule may have had in an earlier run: INPUT, or INPUT.VALUE for one by choice. */
  private static boolean couldBeAnInput(String column) {
    return Arrays.stream(column.split("\\.", 2)).allMatch(NameMatching::isValid);
  }

  /** All the rows where they fit; otherwise half the room's worth, so as not to rewrite at once. */
  private static String newest(List<String> rows, long room) {
    long[] sizes = rows.stream().mapToLong(row -> row.getBytes(UTF_8).length + 1L).toArray();
    long left = Arrays.stream(sizes).sum() <= room ? room : room / 2;
    int first = rows.size();
    while (first > 0 && sizes[first - 1] <= left) {
      left -= sizes[--first];
    }
    return first == rows.size() ? "" : String.join("\n", rows.subList(first, rows.size())) + "\n";
  }

  /** Without a last row that a crash cut short, and with a blank cell for each new column. */
  private List<String> oldRows(int newColumns) throws IOException {
    String text = new String(Files.readAllBytes(path), UTF_8);
    List<String> rows = new ArrayList<>();
    text.substring(0, text.lastIndexOf('\n') + 1)
        .lines()
        .skip(1)
        .forEach(row -> rows.add(row + ",".repeat(newColumns)));
    return rows;
  }

  private List<String> header() throws IOException {
    if (!Files.exists(path)) {
      return List.of();
    }
    if (!Files.isRegularFile(path)) {
      // Reading a pipe would wait for ever.
      throw new IOException("it is not a plain file");
    }
    try (BufferedReader reader =
        new BufferedReader(new InputStreamReader(Files.newInputStream(path), UTF_8))) {
      String line = reader.readLine();
      return line == null || line.isBlank()
          ? List.of()
          : CsvRows.ofLine(line).orElse(List.of(line));
    }
  }

  private boolean endsWithWholeRow() throws IOException {
    try (InputStream file = Files.newInputStream(path)) {
      file.skipNBytes(Files.size(path) - 1);
      return file.read() == '\n';
    }
  }
}
