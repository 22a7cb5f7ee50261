package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import java.util.List;
import java.util.Map;

/**
 * A choice as written.
 *
 * @param titles by value, for those that have one
 */
public record ChoiceText(
    String name,
    SourcePosition position,
    List<String> values,
    Map<String, Translations> titles,
    List<Integer> earlierSizes) {}
