package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Position;
import java.util.List;
import java.util.Map;

/**
 * A choice as written.
 *
 * @param titles by value, for those that have one
 */
public record ChoiceText(
    String name, Position position, List<String> values, Map<String, Text> titles) {}
