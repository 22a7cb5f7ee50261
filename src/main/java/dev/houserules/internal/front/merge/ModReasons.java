package dev.houserules.internal.front.merge;

import dev.houserules.internal.front.declare.RuleProse;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.Translations;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * An override's {@code why} replaces its parent's, but cannot speak for a mod that it never saw.
 */
record ModReasons(List<SetLayer> layers) {

  /** The stacked rule, with the reason of each mod that changed it. */
  RuleText joinedIn(RuleText rule) {
    List<SetLayer> changers =
        layers.stream().filter(layer -> layer.text().overrides().containsKey(rule.name())).toList();
    List<Translations> reasons =
        changers.stream()
            .filter(
                old ->
                    changers.stream()
                        .noneMatch(next -> next.parent().lineage().contains(old.name())))
            .map(
                layer ->
                    Objects.requireNonNull(layer.text().overrides().get(rule.name())).prose().why())
            .filter(why -> !why.isEmpty())
            .toList();
    if (reasons.isEmpty()) {
      return rule;
    }
    RuleProse prose = rule.prose();
    return rule.with(
        new RuleProse(
            prose.title(),
            prose.topic(),
            prose.description(),
            prose.unit(),
            joined(reasons),
            prose.sources(),
            prose.assumptions(),
            prose.warnings()));
  }

  private static Translations joined(List<Translations> reasons) {
    Map<String, String> byLanguage = new LinkedHashMap<>();
    for (Translations reason : reasons) {
      for (String language : reason.byLanguage().keySet()) {
        byLanguage.put(
            language,
            reasons.stream()
                .map(each -> each.in(language))
                .distinct()
                .collect(Collectors.joining(" ")));
      }
    }
    return new Translations(byLanguage);
  }
}
