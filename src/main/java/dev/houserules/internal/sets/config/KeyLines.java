package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the {@code key=value} lines of a .properties or .ini file, with their positions, which
 * {@link Properties} does not keep. A line of any other shape is the server's business.
 */
final class KeyLines {
  /** Blanks, which may go on over a line that ends with a backslash. */
  private static final String GAP = "(?:[ \\t\\f]|\\\\\\n)*+";

  /** Only finds where a key and its value stand. {@link Properties} says what they hold. */
  private static final Pattern PROPERTY =
      Pattern.compile(
          "(?md)^(?:[\\p{Zs}\\t\\f]|\\\\\\n)*+(?:[#!].*+|(?<key>(?:\\\\\\n[ \\t\\f]*+|\\\\.|[^=: \\t\\f\\n\\\\])*+)"
              + (GAP + "[=:]?" + GAP)
              + "(?<value>(?:\\\\\\n|\\\\.|[^\\\\\\n])*+))");

  private static final Pattern INI =
      Pattern.compile(
          "(?m)^[\\p{Zs}\\t]*+(?:\\[(?<section>[^]\\n]*+)].*+|(?!//)(?<key>[^#;=:\\s][^=:\\n]*+)[=:]?[ \\t]*+(?<value>.*+))");
  private static final Pattern QUOTED =
      Pattern.compile("(?<quote>[\"'])(?<text>.*?)\\k<quote>\\s*+(?:[#;].*)?");

  private KeyLines() {}

  static List<Entry> properties(SourceFile file) {
    List<Entry> entries = new ArrayList<>();
    Matcher line = PROPERTY.matcher(file.text());
    while (line.find()) {
      if (line.group("key") == null || line.group("key").matches("|(?s)(?://|;).*")) {
        continue;
      }
      String key = NameMatching.stripped(unescaped(line.group("key")));
      Scalar value = value(file, line, !key.matches(".*\\b(?:rules|folder|name)"));
      entries.add(
          new Entry(
              scalar(file, key, line.start("key"), line.group("key").length()),
              scalar(
                  file,
                  unescaped(value.text()),
                  value.position().offset(),
                  value.text().length())));
    }
    return entries;
  }

  /**
   * A key under {@code [houserules]} or {@code [houserules.record]} takes that as its prefix.
   *
   * @param everySection whether the server's keys take their section's name too
   */
  static List<Entry> ini(SourceFile file, boolean everySection) {
    List<Entry> entries = new ArrayList<>();
    Matcher line = INI.matcher(file.text());
    String section = "";
    while (line.find()) {
      if (line.group("section") != null) {
        section = line.group("section").strip().toLowerCase(Locale.ROOT);
        continue;
      }
      String key = NameMatching.stripped(line.group("key"));
      String prefix =
          (KeyTree.isPrefixed(section + "." + key) || (everySection && !section.isEmpty()))
                  && !KeyTree.isPrefixed(key)
              ? section + "."
              : "";
      entries.add(
          new Entry(
              scalar(
                  file,
                  ownCase(prefix + key),
                  line.start("key"),
                  prefix.isEmpty() ? key.length() : 0),
              value(file, line, true)));
    }
    return entries;
  }

  /** An .ini often has its keys in capitals. The names under a "params" in small letters stay. */
  private static String ownCase(String key) {
    int names = key.contains("params.") ? key.indexOf("params.") : key.length();
    return KeyTree.isPrefixed(key)
        ? key.substring(0, names).toLowerCase(Locale.ROOT) + key.substring(names)
        : key;
  }

  /** Without its quotes. In a .properties file, a '#' in a path or a name is part of it. */
  private static Scalar value(SourceFile file, Matcher line, boolean endsAtComment) {
    String typed = NameMatching.stripped(line.group("value"));
    int start = line.start("value") + line.group("value").indexOf(typed);
    Matcher quoted = QUOTED.matcher(typed);
    if (quoted.matches()) {
      return scalar(file, quoted.group("text"), start + 1, quoted.group("text").length());
    }
    String bare =
        endsAtComment ? NameMatching.stripped(typed.replaceFirst("(^|\\s)[#;].*", "")) : typed;
    return scalar(file, bare, start, bare.length());
  }

  private static String unescaped(String value) {
    Properties one = new Properties();
    try {
      one.load(new StringReader("key=" + value));
      return NameMatching.composed(one.getProperty("key", value));
    } catch (IOException | IllegalArgumentException badEscape) {
      return value;
    }
  }

  private static Scalar scalar(SourceFile file, String text, int start, int length) {
    return new Scalar(text, false, new SourcePosition(file, start), start + length);
  }
}
