package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.front.yaml.YamlNode;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the files of one set say.
 *
 * @param parents the value of {@code extends}, as written
 * @param shared its set-wide params and tables
 * @param complete false where a file could not be read, so that a name may only seem unknown
 */
public record SetText(
    String name,
    Translations title,
    Translations description,
    SiteText site,
    @Nullable YamlNode parents,
    Map<String, ChoiceText> choices,
    Map<String, InputText> inputs,
    Map<String, RulePart> shared,
    Map<String, RuleText> rules,
    Map<String, RuleText> overrides,
    boolean complete,
    Set<SourceFile> files,
    @Nullable ReleaseHeader release) {
  public SetText describedAs(Translations otherTitle, Translations otherDescription) {
    return new SetText(
        name,
        otherTitle,
        otherDescription,
        site,
        parents,
        choices,
        inputs,
        shared,
        rules,
        overrides,
        complete,
        files,
        release);
  }
}
