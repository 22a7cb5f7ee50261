package dev.houserules.internal.sets.config;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a comment in another language's style, which a config takes for part of the value. */
final class ForeignComments {
  /** Any text will do for these, so they are read, comment and all. */
  private static final Set<String> TEXTS =
      Set.of("rules", "folder", "name", "use", "variant", "fallback");

  private static final Pattern AFTER_TEXT = Pattern.compile("\\s(//|/\\*|;|#|--\\s).*");
  private static final Pattern AFTER_VALUE = Pattern.compile("(?<=.)(//|/\\*|;|#|--\\s).*");

  private ForeignComments() {}

  static void report(Mapping ours, Problems problems) {
    report(ours, false, problems);
  }

  private static void report(Mapping keys, boolean inParams, Problems problems) {
    keys.entries()
        .forEach((key, entry) -> report(entry, inParams || key.equals("params"), problems));
  }

  private static void report(Entry entry, boolean inParams, Problems problems) {
    if (entry.value() instanceof Mapping inside) {
      report(inside, inParams, problems);
    } else if (entry.value() instanceof Scalar value && !value.quoted()) {
      boolean isText = !inParams && TEXTS.contains(entry.name());
      Matcher comment = (isText ? AFTER_TEXT : AFTER_VALUE).matcher(value.text());
      if (comment.find()) {
        problems.add(
            new Problem(
                !isText,
                value.positions().apply(comment.start(1)),
                "the comment '"
                    + comment.group().strip()
                    + "' is read as part of '"
                    + entry.name()
                    + "'",
                "put it on a line of its own that starts with #"));
      }
    }
  }
}
