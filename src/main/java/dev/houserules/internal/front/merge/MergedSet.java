package dev.houserules.internal.front.merge;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.front.declare.ChoiceText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.SiteText;
import dev.houserules.internal.front.declare.Translations;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A set with all that it inherits.
 *
 * @param lineage the sets that it is made of, each once, in the order that they apply: itself last
 * @param complete false where a file could not be read, so that a name may only seem unknown
 */
public record MergedSet(
    List<String> lineage,
    Translations title,
    Translations description,
    SiteText site,
    Map<String, ChoiceText> choices,
    Map<String, InputText> inputs,
    SharedParts shared,
    Map<String, RuleText> rules,
    boolean complete) {

  /** The parent of a set that extends none. */
  public static final MergedSet EMPTY =
      new MergedSet(
          List.of(),
          Translations.NONE,
          Translations.NONE,
          SiteText.NONE,
          Map.of(),
          Map.of(),
          SharedParts.NONE,
          Map.of(),
          true);

  public String name() {
    return lineage.get(lineage.size() - 1);
  }

  public boolean isOverlay() {
    return lineage.size() > 1;
  }

  /** Without the rules that this one cannot call. It is incomplete, so nothing counts as unread. */
  public MergedSet around(String rule) {
    Map<String, RuleText> kept = new LinkedHashMap<>();
    List<String> named = new ArrayList<>(List.of(rule));
    for (int i = 0; i < named.size(); i++) {
      RuleText text = rules.get(named.get(i));
      if (text != null && kept.putIfAbsent(text.name(), text) == null) {
        text.parts().values().stream()
            .flatMap(
                part ->
                    part instanceof RulePart.StepText step
                        ? step.body().formulas().stream()
                        : Stream.empty())
            .map(formula -> NameMatching.composed(formula.source().text()))
            .forEach(
                formula -> rules.keySet().stream().filter(formula::contains).forEach(named::add));
      }
    }
    return new MergedSet(lineage, title, description, site, choices, inputs, shared, kept, false);
  }

  /** A rule's input, completed by the set's description of that name. */
  public InputText describe(InputText input) {
    InputText shared = inputs.get(input.name());
    return shared == null ? input : input.over(shared);
  }
}
