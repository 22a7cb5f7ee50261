package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.List;

/**
 * What a release file says of itself.
 *
 * @param set the name that the set had when it was frozen
 * @param fingerprint of its rules, which shows whether the file is still whole
 */
public record ReleaseHeader(
    SourcePosition position, String set, String date, String note, String fingerprint) {
  private static final List<String> KEYS = List.of("set", "date", "note", "fingerprint");

  static ReleaseHeader read(Entry entry, Problems problems) {
    YamlFields fields =
        new YamlFields(entry.value(), entry.position(), "'release'", KEYS, problems);
    return new ReleaseHeader(
        entry.position(),
        text(fields, "set"),
        text(fields, "date"),
        text(fields, "note"),
        text(fields, "fingerprint"));
  }

  private static String text(YamlFields fields, String key) {
    return fields.scalar(key).map(Scalar::text).orElse("");
  }
}
