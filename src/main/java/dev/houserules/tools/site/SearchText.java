package dev.houserules.tools.site;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The words under which the search box finds a rule, besides its title. Each is there once.
 *
 * @param terms what its inputs and results are called
 * @param prose its descriptions, the values of its choices, and the titles of its other parts
 */
record SearchText(String terms, String prose) {
  static SearchText of(LoadedSet set, String name, SiteWording words) {
    RuleDefinition rule = set.rule(name).definition();
    RuleText text = rule.text();
    List<String> terms = new ArrayList<>(List.of(words.text(text.prose().unit())));
    List<String> prose = new ArrayList<>(List.of(words.text(text.prose().description())));
    for (int i = 0; i < rule.inputs().size(); i++) {
      RuleInput input = rule.checked().inputs().get(i);
      terms.add(words.declaredInput(set, rule, i));
      prose.add(words.text(rule.inputs().get(i).description()));
      Choice choice = input.type().choice();
      if (input.per() != null) {
        prose.add(words.ownValue(set, input));
      } else if (choice != null) {
        choice.values().forEach(value -> prose.add(words.choice(set, choice, value)));
      }
    }
    for (RulePart result : text.results()) {
      terms.add(result.name() + " " + words.title(result));
    }
    text.parts().values().forEach(part -> prose.add(words.text(part.title())));
    return new SearchText(distinct(terms), distinct(prose));
  }

  private static String distinct(List<String> texts) {
    return texts.stream()
        .flatMap(text -> Stream.of(text.split("\\s+", -1)))
        .distinct()
        .collect(Collectors.joining(" "))
        .strip();
  }
}
