package dev.houserules.tools.site;

import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.sets.load.LoadedSet;

/** From one rule's page to another's, which is in the same folder. */
record PageLink(String rule, String file, String title) {
  /** The name is RULE or RULE.RESULT; the title is the rule's. */
  static PageLink to(LoadedSet set, String name, SiteWording words) {
    RuleText text = set.rule(RuleLinks.ruleOf(name)).definition().text();
    return new PageLink(text.name(), SiteContents.fileName(text.name()), words.title(text));
  }
}
