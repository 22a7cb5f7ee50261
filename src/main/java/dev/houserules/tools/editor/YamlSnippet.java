package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.front.yaml.YamlNode.Sequence;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The text of new values: texts, maps and lists, to go in a file that people wrote. */
final class YamlSnippet {
  private static final Pattern PLAIN =
      Pattern.compile("(?!(?i)null$)(?:[\\p{L}\\d_(.]|-\\S)(?:(?!: | #).)*(?<!:)");
  private static final Pattern SPECIAL_IN_BRACES = Pattern.compile("[,:?\\[\\]{}]");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

  /** A map or a list to be written on one line. */
  record OnOneLine(Object value) {}

  private YamlSnippet() {}

  /** A text as the reader will give it back, on one line. */
  static String tidy(String text) {
    return BLANKS.matcher(NameMatching.composed(text)).replaceAll(" ").strip();
  }

  /** What a file holds, to be written in another. */
  static Object valueOf(YamlNode node) {
    if (node instanceof Mapping mapping) {
      Map<String, Object> values = new LinkedHashMap<>();
      mapping.entries().forEach((key, entry) -> values.put(key, valueOf(entry.value())));
      return values;
    }
    return node instanceof Sequence list
        ? list.items().stream().map(YamlSnippet::valueOf).toList()
        : ((Scalar) node).text();
  }

  /** Between braces or brackets. */
  static String inline(Object value) {
    if (value instanceof OnOneLine line) {
      return inline(line.value());
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> inline(entry.getKey()) + ": " + inline(entry.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    return value instanceof List<?> list
        ? list.stream().map(YamlSnippet::inline).collect(Collectors.joining(", ", "[", "]"))
        : scalar(value.toString(), true);
  }

  /** What follows a key's colon. Its lines start with a line feed, and then with the indent. */
  static String afterKey(Object value, String indent) {
    if (value instanceof String text) {
      return " " + scalar(text, false);
    }
    String lines = lines(value, indent);
    return lines.isEmpty() ? " " + inline(value) : lines;
  }

  /** The entries of a map or the items of a list, each after a line feed. */
  static String lines(Object value, String indent) {
    StringBuilder text = new StringBuilder();
    String deeper = indent + "  ";
    if (value instanceof Map<?, ?> map) {
      map.forEach(
          (key, each) -> text.append("\n" + indent + inline(key) + ":" + afterKey(each, deeper)));
    } else if (value instanceof List<?> list) {
      list.forEach(
          item -> text.append("\n" + indent + "- " + afterKey(item, deeper).stripLeading()));
    }
    return text.toString();
  }

  static String scalar(String typed, boolean inBraces) {
    String text = tidy(typed);
    boolean plain =
        PLAIN.matcher(text).matches() && !(inBraces && SPECIAL_IN_BRACES.matcher(text).find());
    return plain ? text : "'" + text.replace("'", "''") + "'";
  }
}
