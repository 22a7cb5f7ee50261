package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.SourceFile;
import dev.houserules.internal.yaml.Node.Scalar;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the files of one set say.
 *
 * @param parent the value of {@code extends}
 * @param complete false where a file could not be read, so that a name may only seem unknown
 */
public record SetText(
    String name,
    Text title,
    Text description,
    @Nullable Scalar parent,
    Map<String, ChoiceText> choices,
    Map<String, InputText> inputs,
    Map<String, RuleText> rules,
    Map<String, RuleText> overrides,
    boolean complete,
    Set<SourceFile> files,
    @Nullable ReleaseHeader release) {}
