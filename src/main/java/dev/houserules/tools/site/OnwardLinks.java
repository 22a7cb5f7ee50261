package dev.houserules.tools.site;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.sets.load.LoadedSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Where a player goes from a rule's calculator.
 *
 * @param fed the rules that take its results as inputs
 * @param feeding the rules that work out its inputs
 * @param usedIn the larger rules that work it out on their way, sheets first
 */
record OnwardLinks(List<Fed> fed, List<PageLink> feeding, List<Whole> usedIn) {
  /** The page's last section lists every caller. */
  private static final int MOST_LINKS = 8;

  record Fed(PageLink page, List<Carried> carried) {}

  /** The result is empty for the rule's formula. */
  record Carried(String result, String input, String figure, String label) {}

  record Whole(PageLink page, boolean isSheet) {}

  static OnwardLinks of(LoadedSet set, String name, RuleLinks links, SiteWording words) {
    Map<String, List<Carried>> carried = new LinkedHashMap<>();
    for (RuleLinks.Feed feed : links.fedBy(name)) {
      RuleDefinition target = set.rule(feed.rule()).definition();
      String input = feed.input().name();
      List<Carried> all = carried.computeIfAbsent(feed.rule(), key -> new ArrayList<>());
      if (all.stream().noneMatch(each -> each.input().equals(input))) {
        all.add(
            new Carried(
                feed.source().replaceFirst("^[^.]*\\.?", ""),
                input,
                links.figure(feed.rule(), feed.input()),
                words.declaredInput(set, target, target.checked().indexOf(input))));
      }
    }
    return new OnwardLinks(
        carried.entrySet().stream()
            .limit(MOST_LINKS)
            .map(each -> new Fed(PageLink.to(set, each.getKey(), words), each.getValue()))
            .toList(),
        set.rule(name).checked().inputs().stream()
            .flatMap(input -> links.sources(name, input).stream())
            .map(source -> PageLink.to(set, source, words))
            .distinct()
            .limit(MOST_LINKS)
            .toList(),
        links.usedIn(name).stream()
            .map(
                rule ->
                    new Whole(
                        PageLink.to(set, rule, words),
                        set.rule(rule).definition().results() != null))
            .sorted(Comparator.comparing(whole -> !whole.isSheet()))
            .limit(MOST_LINKS)
            .toList());
  }

  boolean feeds() {
    return !fed.isEmpty();
  }

  boolean isFed() {
    return !feeding.isEmpty();
  }

  boolean isUsed() {
    return !usedIn.isEmpty();
  }
}
