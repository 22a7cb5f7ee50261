package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Position;
import java.util.List;

/** A choice as written: its name and its values. */
public record ChoiceText(String name, Position position, List<String> values) {}
