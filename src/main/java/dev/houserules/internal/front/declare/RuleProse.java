package dev.houserules.internal.front.declare;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The words around a rule. None of them changes a result.
 *
 * @param topic what lists and pages group it under
 * @param sources absent where the key is, which differs from an empty list in an override
 */
public record RuleProse(
    Translations title,
    Translations topic,
    Translations description,
    Translations unit,
    Translations why,
    @Nullable List<Translations> sources,
    @Nullable List<Translations> assumptions,
    Map<String, WarningText> warnings) {

  public RuleProse over(RuleProse parent) {
    Map<String, WarningText> all = new LinkedHashMap<>(parent.warnings);
    warnings.forEach((name, own) -> all.merge(name, own, (first, last) -> last.over(first)));
    return new RuleProse(
        title.over(parent.title),
        topic.over(parent.topic),
        description.over(parent.description),
        unit.over(parent.unit),
        why,
        sources == null ? parent.sources : sources,
        assumptions == null ? parent.assumptions : assumptions,
        all);
  }

  public List<Translations> source() {
    return sources == null ? List.of() : sources;
  }

  public List<Translations> assumes() {
    return assumptions == null ? List.of() : assumptions;
  }
}
