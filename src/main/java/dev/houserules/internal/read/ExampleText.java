package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.yaml.Node.Entry;
import dev.houserules.internal.yaml.Node.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An example as written. Its values are read once the rule's types are known. */
public record ExampleText(
    Position position,
    Origin origin,
    Text title,
    List<Entry> given,
    Scalar expect,
    @Nullable Num within,
    @Nullable Long seed) {}
