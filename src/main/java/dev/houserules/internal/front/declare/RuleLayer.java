package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.SourcePosition;

/**
 * What one set wrote of a rule: the rule itself, or an override.
 *
 * @param hash of the meaning of that text alone, as {@link OwnTextHash} gives it
 */
public record RuleLayer(RuleOrigin origin, SourcePosition position, String hash) {}
