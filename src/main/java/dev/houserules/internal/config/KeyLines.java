package dev.houserules.internal.config;

import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.diagnostic.SourceFile;
import dev.houserules.internal.yaml.Node.Entry;
import dev.houserules.internal.yaml.Node.Scalar;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the {@code key=value} lines of a .properties or .ini file, with their positions, which
 * {@link Properties} does not keep. A line of any other shape is the server's business.
 */
public final class KeyLines {
  /** A line that ends with an odd number of backslashes goes on. */
  private static final Pattern PROPERTY =
      Pattern.compile(
          "(?m)^[ \\t\\f]*+(?<key>[^#!=:\\s](?:\\\\\\n[ \\t]*+|\\\\.|[^=:\\s\\\\])*+)[ \\t\\f]*+[=:]?[ \\t\\f]*+(?<value>(?:\\\\\\n|\\\\.|[^\\\\\\n])*+)");

  private static final Pattern INI =
      Pattern.compile(
          "(?m)^[ \\t]*+(?:\\[(?<section>[^]\\n]*+)].*+|(?<key>[^#;=:\\s][^=:\\n]*+)[=:]?[ \\t]*+(?<value>.*+))");
  private static final Pattern QUOTED =
      Pattern.compile("(?<quote>[\"'])(?<text>.*?)\\k<quote>\\s*+(?:[#;].*)?");

  private KeyLines() {}

  public static List<Entry> properties(SourceFile file) {
    List<Entry> entries = new ArrayList<>();
    Matcher line = PROPERTY.matcher(file.text());
    while (line.find()) {
      String value = line.group("value").stripTrailing();
      entries.add(
          new Entry(
              scalar(
                  file,
                  unescaped(line.group("key")),
                  line.start("key"),
                  line.group("key").length()),
              scalar(file, unescaped(value), line.start("value"), value.length())));
    }
    return entries;
  }

  /** A key under {@code [houserules]} or {@code [houserules.record]} takes that as its prefix. */
  static List<Entry> ini(SourceFile file) {
    List<Entry> entries = new ArrayList<>();
    Matcher line = INI.matcher(file.text());
    String section = "";
    while (line.find()) {
      if (line.group("section") != null) {
        section = line.group("section").strip();
        continue;
      }
      String key = line.group("key").strip();
      String prefix = KeyTree.isPrefixed(section) && !KeyTree.isPrefixed(key) ? section + "." : "";
      Matcher quoted = QUOTED.matcher(line.group("value"));
      String value =
          quoted.matches()
              ? quoted.group("text")
              : line.group("value").replaceFirst("(^|\\s)[#;].*", "").strip();
      int start = line.start("value") + (quoted.matches() ? 1 : 0);
      entries.add(
          new Entry(
              scalar(file, prefix + key, line.start("key"), prefix.isEmpty() ? key.length() : 0),
              scalar(file, value, start, value.length())));
    }
    return entries;
  }

  private static String unescaped(String value) {
    Properties one = new Properties();
    try {
      one.load(new StringReader("key=" + value));
      return one.getProperty("key", value);
    } catch (IOException | IllegalArgumentException badEscape) {
      return value;
    }
  }

  private static Scalar scalar(SourceFile file, String text, int start, int length) {
    return new Scalar(text, false, new Position(file, start), start + length);
  }
}
