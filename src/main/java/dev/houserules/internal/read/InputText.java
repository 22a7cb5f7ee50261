package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.yaml.Node;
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
    Position position,
    Text title,
    Text description,
    Text unit,
    Map<String, Node> settings) {

  /** This description, completed by an earlier one. */
  public InputText over(InputText earlier) {
    Map<String, Node> merged = new LinkedHashMap<>(earlier.settings);
    merged.putAll(settings);
    return new InputText(
        name,
        position,
        title.over(earlier.title),
        description.over(earlier.description),
        unit.over(earlier.unit),
        merged);
  }
}
