package dev.houserules.internal.read;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The words around a rule. None of them changes a result.
 *
 * @param topic what lists and pages group it under
 * @param sources absent where the key is, which differs from an empty list in an override
 */
public record Prose(
    Text title,
    Text topic,
    Text description,
    Text unit,
    Text why,
    @Nullable List<Text> sources,
    @Nullable List<Text> assumptions) {

  public Prose over(Prose parent) {
    return new Prose(
        title.over(parent.title),
        topic.over(parent.topic),
        description.over(parent.description),
        unit.over(parent.unit),
        why,
        sources == null ? parent.sources : sources,
        assumptions == null ? parent.assumptions : assumptions);
  }

  public List<Text> source() {
    return sources == null ? List.of() : sources;
  }

  public List<Text> assumes() {
    return assumptions == null ? List.of() : assumptions;
  }
}
