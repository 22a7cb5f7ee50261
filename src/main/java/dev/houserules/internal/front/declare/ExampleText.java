package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An example as written. Its values are read once the rule's types are known.
 *
 * @param result the one that it expects a value of; empty for the rule's formula
 */
public record ExampleText(
    SourcePosition position,
    RuleOrigin origin,
    Translations title,
    List<Entry> given,
    String result,
    Scalar expect,
    @Nullable Num within,
    @Nullable Long seed) {}
