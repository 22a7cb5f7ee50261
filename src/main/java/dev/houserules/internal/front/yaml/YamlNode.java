package dev.houserules.internal.front.yaml;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A YAML value, with aliases and merge keys resolved and nothing else interpreted. */
public sealed interface YamlNode {
  SourcePosition position();

  /** Whether nothing was written here, or YAML's null. */
  default boolean isEmpty() {
    return this instanceof Scalar scalar
        && !scalar.quoted()
        && (scalar.text().isEmpty()
            || scalar.text().equals("~")
            || scalar.text().equalsIgnoreCase("null"));
  }

  /**
   * Text as typed: {@code no} and {@code 010} stay what they are.
   *
   * @param end the offset in the file just past the text
   */
  record Scalar(String text, boolean quoted, SourcePosition position, int end) implements YamlNode {
    /** Text that stands for what is at a position, without being written there. */
    public static Scalar of(String text, SourcePosition position) {
      return new Scalar(text, false, position, position.offset());
    }

    /**
     * Where each character of the text, and then its end, stands in the file: past quotes, folds
     * and indentation.
     */
    public IntFunction<SourcePosition> positions() {
      String source = position.file().text();
      int at = position.offset();
      if (quoted && at < end) {
        boolean block = source.charAt(at) == '|' || source.charAt(at) == '>';
        at = block ? Math.max(at, source.indexOf('\n', at)) : at + 1;
      }
      int start = at;
      if (source.startsWith(text, start)) {
        return index -> new SourcePosition(position.file(), start + index);
      }
      int[] offsets = new int[text.length() + 1];
      for (int i = 0; i < offsets.length; i++) {
        boolean visible = i < text.length() && !Character.isWhitespace(text.charAt(i));
        int found = at;
        while (visible && found < end && source.charAt(found) != text.charAt(i)) {
          found++;
        }
        // A character that was typed as an escape is nowhere to be found.
        boolean matched = visible && found < end;
        offsets[i] = matched ? found : at;
        at = matched ? found + 1 : at;
      }
      return index -> new SourcePosition(position.file(), offsets[index]);
    }
  }

  /** A list. */
  record Sequence(List<YamlNode> items, SourcePosition position) implements YamlNode {}

  /** Keys and their values, in the file's order. */
  record Mapping(Map<String, Entry> entries, SourcePosition position) implements YamlNode {
    public @Nullable YamlNode get(String key) {
      Entry entry = entries.get(key);
      return entry == null ? null : entry.value();
    }
  }

  /** One key of a mapping and its value. */
  record Entry(Scalar key, YamlNode value) {
    public String name() {
      return key.text();
    }

    public SourcePosition position() {
      return key.position();
    }
  }
}
