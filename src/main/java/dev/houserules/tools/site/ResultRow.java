package dev.houserules.tools.site;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One of the results that a calculator shows.
 *
 * @param name empty for the rule's formula
 * @param values none, unless it is a result by choice
 */
record ResultRow(
    String name, String title, String unit, String description, List<ValueRow> values) {
  /** One value of a result by choice, named RESULT.VALUE. */
  record ValueRow(String name, String label) {}

  /** Those of every side, the last one's first. None where each side has only its formula. */
  static List<ResultRow> of(List<LoadedSet> sides, String name, SiteWording words) {
    Map<String, ResultRow> rows = new LinkedHashMap<>();
    for (int i = sides.size() - 1; i >= 0; i--) {
      LoadedSet side = sides.get(i);
      RuleDefinition rule = side.rule(name).definition();
      RuleText text = rule.text();
      if (text.hasFormula()) {
        rows.putIfAbsent(
            "",
            new ResultRow("", words.title(text), words.text(text.prose().unit()), "", List.of()));
      }
      for (Type.Member member : rule.whole().type().members()) {
        RulePart.StepText step = text.step(member.name());
        ResultRow row = rows.computeIfAbsent(step.name(), key -> of(step, words));
        if (member.per() != null
            && row.values().stream().noneMatch(line -> line.name().equals(member.name()))) {
          String value = member.name().substring(step.name().length() + 1);
          row.values().add(new ValueRow(member.name(), words.choice(side, member.per(), value)));
        }
      }
    }
    return rows.keySet().stream().allMatch(String::isEmpty)
        ? List.of()
        : List.copyOf(rows.values());
  }

  private static ResultRow of(RulePart.StepText step, SiteWording words) {
    return new ResultRow(
        step.name(),
        words.title(step),
        words.text(step.traits().unit()),
        words.text(step.traits().description()),
        new ArrayList<>());
  }
}
