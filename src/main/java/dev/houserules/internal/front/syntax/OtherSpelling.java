package dev.houserules.internal.front.syntax;

import dev.houserules.internal.base.diagnostic.NameMatching;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A row of {@code other-spellings.txt}, whose first lines explain the columns. */
record OtherSpelling(
    List<String> tools, List<String> names, List<String> arguments, String ours, String note) {
  static final String MORE = "...";
  static final List<OtherSpelling> ALL = read();

  private static final Pattern MATH =
      Pattern.compile("^(java\\.lang\\.)?(Strict|Fast)?Math[fF]?\\.");
  private static final Set<String> NAMES =
      ALL.stream()
          .flatMap(row -> row.names.stream())
          .map(NameMatching::folded)
          .collect(Collectors.toUnmodifiableSet());

  /** The rows for a name, whatever its arguments. */
  static List<OtherSpelling> named(String name) {
    String plain = MATH.matcher(name).replaceFirst("Math.");
    String folded = NameMatching.folded(plain);
    if (!NAMES.contains(folded)) {
      return List.of();
    }
    String capitals = folded.toUpperCase(Locale.ROOT);
    return ALL.stream()
        .filter(
            row ->
                row.names.stream()
                    .anyMatch(each -> each.equals(plain) || each.replace("_", "").equals(capitals)))
        .toList();
  }

  boolean isConstant() {
    return arguments.equals(List.of("-"));
  }

  boolean isPlaceholder() {
    return arguments.equals(List.of("placeholder"));
  }

  /** Whether a call with these arguments means what this row says. */
  boolean takes(List<String> given) {
    boolean open = arguments.contains(MORE);
    int named = arguments.size() - (open ? 1 : 0);
    if (isConstant() || isPlaceholder() || ours.equals("?")) {
      return false;
    }
    if (given.size() < named || (!open && given.size() > named)) {
      return false;
    }
    int zero = arguments.indexOf("0");
    return zero < 0 || given.get(zero).equals("0");
  }

  private static List<OtherSpelling> read() {
    try (InputStream in =
        Objects.requireNonNull(OtherSpelling.class.getResourceAsStream("other-spellings.txt"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> line.split(" \\| ", -1))
          .map(
              cells ->
                  new OtherSpelling(
                      List.of(cells[0].split(", ", -1)),
                      List.of(cells[1].split(" ", -1)),
                      cells[2].equals("()") ? List.of() : List.of(cells[2].split(", ", -1)),
                      cells[3],
                      cells.length > 4 ? cells[4] : ""))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
