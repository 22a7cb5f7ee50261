package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Position;

/**
 * What one set wrote of a rule: the rule itself, or an override.
 *
 * @param hash of the meaning of that text alone, as {@link OwnText} gives it
 */
public record Layer(Origin origin, Position position, String hash) {}
