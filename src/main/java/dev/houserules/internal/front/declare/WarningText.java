package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What players should read beside a rule's result. It changes no result, and is in no hash.
 *
 * @param text empty where an override withdraws the warning
 * @param when absent where it always holds
 */
public record WarningText(
    String name, SourcePosition position, Translations text, BodyText.@Nullable Formula when) {
  private static final List<String> KEYS = List.of("text", "when");

  static WarningText read(Entry entry, Problems problems) {
    if (!(entry.value() instanceof YamlNode.Mapping keys)
        || keys.entries().keySet().stream().allMatch(YamlFields::isLanguage)) {
      return new WarningText(
          entry.name(), entry.position(), YamlFields.text(entry.value(), problems), null);
    }
    String owner = "warning '" + entry.name() + "'";
    YamlFields fields = new YamlFields(keys, entry.position(), owner, KEYS, problems);
    if (fields.require("text", "what players should read")) {
      fields.value("text");
    }
    return new WarningText(
        entry.name(),
        entry.position(),
        fields.text("text"),
        fields.entry("when").map(new BodyReader(problems)::formula).orElse(null));
  }

  /** A new text alone keeps the earlier one's test. */
  WarningText over(WarningText earlier) {
    return text.isEmpty()
        ? this
        : new WarningText(
            name, position, text.over(earlier.text), when == null ? earlier.when : when);
  }
}
