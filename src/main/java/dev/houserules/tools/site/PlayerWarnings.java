package dev.houserules.tools.site;

import dev.houserules.internal.front.check.CheckedWarning;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.BodyText;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.CheckedRule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The warnings on a rule's page.
 *
 * @param standing those that always hold, of the rule and of every rule under it
 * @param conditional the rule's own, which the page's script tries on the player's figures
 */
record PlayerWarnings(List<StandingWarning> standing, List<ConditionalWarning> conditional) {
  /** The origin is absent for the page's own rule. */
  record StandingWarning(@Nullable PageLink origin, String text) {}

  /** The inputs are those that its test names, with a space between them. */
  record ConditionalWarning(String fingerprint, String inputs, String text) {}

  static PlayerWarnings of(LoadedSet set, String name, RuleLinks links, SiteWording words) {
    List<StandingWarning> standing = new ArrayList<>();
    for (String origin : links.warnedUnder(name)) {
      PageLink link = origin.equals(name) ? null : PageLink.to(set, origin, words);
      set.rule(origin).definition().warnings().stream()
          .filter(warning -> warning.test() == null)
          .forEach(
              warning ->
                  standing.add(new StandingWarning(link, words.text(warning.text().text()))));
    }
    RuleDefinition rule = set.rule(name).definition();
    List<ConditionalWarning> conditional = new ArrayList<>();
    for (CheckedWarning warning : rule.warnings()) {
      CheckedRule test = warning.test();
      BodyText.Formula when = warning.text().when();
      if (test != null && when != null) {
        conditional.add(
            new ConditionalWarning(
                test.fingerprint(),
                when.names()
                    .filter(each -> test.indexOf(each) >= 0)
                    .distinct()
                    .collect(Collectors.joining(" ")),
                words.text(warning.text().text())));
      }
    }
    return new PlayerWarnings(standing, conditional);
  }
}
