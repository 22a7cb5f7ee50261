package dev.houserules.tools.site;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.ResultReach;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One of the results that a calculator shows.
 *
 * @param name empty for the rule's formula
 * @param values none, unless it is a result by choice
 */
record ResultRow(
    String name,
    String title,
    String unit,
    String description,
    String group,
    Behind behind,
    List<ValueRow> values) {
  /** One value of a result by choice, named RESULT.VALUE. */
  record ValueRow(String name, String label) {}

  /**
   * The rules that a result rests on.
   *
   * @param page the rule that gives it, or the only one that its formula names; if there is none,
   *     its own equation is what explains it
   * @param warned whether one of them has a warning that always holds
   */
  record Behind(@Nullable PageLink page, boolean warned) {}

  /** Those of every side, the last one's first. None where each side has only its formula. */
  static List<ResultRow> of(
      List<LoadedSet> sides, String name, RuleLinks links, SiteWording words) {
    Map<String, ResultRow> rows = new LinkedHashMap<>();
    for (int i = sides.size() - 1; i >= 0; i--) {
      LoadedSet side = sides.get(i);
      boolean isOwn = i == sides.size() - 1;
      RuleDefinition rule = side.rule(name).definition();
      RuleText text = rule.text();
      if (text.hasFormula()) {
        Behind behind =
            new Behind(null, isOwn && isWarned(name, new ResultReach(rule.checked()), links));
        rows.putIfAbsent(
            "",
            new ResultRow(
                "", words.title(text), words.text(text.prose().unit()), "", "", behind, List.of()));
      }
      for (Type.Member member : rule.whole().type().members()) {
        RulePart.StepText step = text.step(member.name());
        ResultRow row =
            rows.computeIfAbsent(
                step.name(),
                key ->
                    of(
                        step,
                        isOwn ? behind(side, rule, member, links, words) : new Behind(null, false),
                        words));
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

  private static ResultRow of(RulePart.StepText step, Behind behind, SiteWording words) {
    return new ResultRow(
        step.name(),
        words.title(step),
        words.text(step.traits().unit()),
        words.text(step.traits().description()),
        words.text(step.traits().group()),
        behind,
        new ArrayList<>());
  }

  private static Behind behind(
      LoadedSet set, RuleDefinition rule, Type.Member member, RuleLinks links, SiteWording words) {
    CheckedRule all = rule.whole();
    Term term = all.formula().operands().get(all.type().members().indexOf(member));
    List<String> nearest = nearestCallees(all, term);
    Optional<String> callee =
        RuleLinks.called(all, term)
            .or(() -> nearest.stream().filter(each -> nearest.size() == 1).findFirst());
    return new Behind(
        callee
            .filter(each -> member.per() == null)
            .map(each -> PageLink.to(set, each, words))
            .orElse(null),
        isWarned(rule.name(), new ResultReach(all, term), links));
  }

  /** The rules that its own formula names. */
  private static List<String> nearestCallees(CheckedRule all, Term result) {
    Term body =
        result
            .as(Term.StepRef.class)
            .map(step -> all.steps().get(step.index()).body())
            .orElse(result);
    return TermSearch.under(body, Term.Call.class).stream()
        .map(call -> call.callee().name())
        .distinct()
        .toList();
  }

  private static boolean isWarned(String rule, ResultReach result, RuleLinks links) {
    return links.warnedUnder(rule).contains(rule)
        || result.callees().stream()
            .anyMatch(callee -> !links.warnedUnder(RuleLinks.ruleOf(callee.name())).isEmpty());
  }
}
