package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a release file says of itself.
 *
 * @param set the name that the set had when it was frozen
 * @param fingerprint of its rules, which shows whether the file is still whole
 * @param earlierSizes by choice, how many values it had before each overlay that added some
 */
public record ReleaseHeader(
    SourcePosition position,
    String set,
    String date,
    String note,
    String fingerprint,
    Map<String, List<Integer>> earlierSizes) {
  private static final List<String> KEYS =
      List.of("set", "date", "note", "fingerprint", "earlier_sizes");

  static ReleaseHeader read(Entry entry, Problems problems) {
    YamlFields fields =
        new YamlFields(entry.value(), entry.position(), "'release'", KEYS, problems);
    return new ReleaseHeader(
        entry.position(),
        text(fields, "set"),
        text(fields, "date"),
        text(fields, "note"),
        text(fields, "fingerprint"),
        earlierSizes(fields, problems));
  }

  private static Map<String, List<Integer>> earlierSizes(YamlFields header, Problems problems) {
    Map<String, List<Integer>> sizes = new HashMap<>();
    for (Entry choice : header.children("earlier_sizes")) {
      String text = choice.value() instanceof Scalar scalar ? scalar.text() : "";
      if (text.matches("\\d{1,9}(, \\d{1,9})*")) {
        sizes.put(choice.name(), Stream.of(text.split(", ")).map(Integer::valueOf).toList());
      } else {
        problems.error(choice.position(), "these sizes cannot be read", "restore the release");
      }
    }
    return sizes;
  }

  private static String text(YamlFields fields, String key) {
    return fields.scalar(key).map(Scalar::text).orElse("");
  }
}
