package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a set or a rule says of an input.
 *
 * @param settings its type, default, bounds and typical values, by key, to be read once the type is
 *     known
 */
public record InputText(
    String name,
    SourcePosition position,
    Translations title,
    Translations description,
    Translations unit,
    InputTies ties,
    Map<String, YamlNode> settings) {

  public InputText with(Map<String, YamlNode> otherSettings) {
    return new InputText(name, position, title, description, unit, ties, otherSettings);
  }

  /** This description, completed by an earlier one. */
  public InputText over(InputText earlier) {
    Map<String, YamlNode> merged = new LinkedHashMap<>(earlier.settings);
    settings.forEach((key, setting) -> merged.merge(key, setting, InputText::changed));
    return new InputText(
        name,
        position,
        title.over(earlier.title),
        description.over(earlier.description),
        unit.over(earlier.unit),
        ties.over(earlier.ties),
        merged);
  }

  /** A setting given for each value of a choice changes only the values that it names. */
  private static YamlNode changed(YamlNode earlier, YamlNode later) {
    if (!(earlier instanceof YamlNode.Mapping first && later instanceof YamlNode.Mapping last)) {
      return later;
    }
    Map<String, YamlNode.Entry> entries = new LinkedHashMap<>(first.entries());
    // Of two spellings of one value the last counts, so the later ones go last.
    entries.keySet().removeAll(last.entries().keySet());
    entries.putAll(last.entries());
    return new YamlNode.Mapping(entries, last.position());
  }
}
