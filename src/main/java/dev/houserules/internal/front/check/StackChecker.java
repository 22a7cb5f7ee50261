package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Makes sure that a mod's text still does in a stack what it does alone.
 *
 * @param bare the rules of the stacked parents, before the set's own changes
 * @param stacked the rules of the set that stacks them
 */
public record StackChecker(
    String stack,
    Map<String, RuleDefinition> bare,
    Map<String, RuleDefinition> stacked,
    Problems problems) {

  /** Checks one parent's rules. A mod is a set that some other parent does not extend. */
  public void check(Map<String, RuleDefinition> parent, Predicate<String> isMod) {
    for (RuleDefinition alone : parent.values()) {
      RuleDefinition rule = Objects.requireNonNull(stacked.get(alone.name()));
      refuseShiftedArguments(alone, rule);
      for (RulePart part : alone.text().parts().values()) {
        if (!isMod.test(part.origin().set())) {
          continue;
        }
        if (!alone.owns(part)) {
          checkShared(part, rule);
        } else if (isLost(part, alone, rule)) {
          warnOfUnread(part, " of rule '" + rule.name() + "'");
        }
      }
    }
  }

  private void checkShared(RulePart part, RuleDefinition reader) {
    if (reader.owns(part)) {
      RulePart own = Objects.requireNonNull(reader.text().parts().get(part.name()));
      if (!own.origin().set().equals(stack)) {
        problems.warning(
            part.position(),
            "in %s, rule '%s' no longer reads this %s: it has its own '%s', at %s"
                .formatted(stack, reader.name(), part.kind(), part.name(), own.position()),
            "rename one of the two, or set the rule's own in " + stack + " itself");
      }
    } else if (stacked.values().stream()
        .noneMatch(rule -> rule.text().parts().containsKey(part.name()) && !rule.owns(part))) {
      warnOfUnread(part, "");
    }
  }

  private void warnOfUnread(RulePart part, String owner) {
    problems.warning(
        part.position(),
        "in %s, nothing reads %s '%s'%s any more, so this changes nothing"
            .formatted(stack, part.kind(), part.name(), owner),
        "where the formula or step that read it is replaced, build on parent(); or remove it");
  }

  /** A set that replaces a mod's formula itself means to drop that formula's steps and tables. */
  private boolean isLost(RulePart part, RuleDefinition alone, RuleDefinition rule) {
    String name = part.name();
    return ParentCall.depth(name) == 0
        && !part.origin().equals(alone.text().origins().get(0))
        && alone.whole().reaches(name)
        && !rule.whole().reaches(name)
        && (part instanceof RulePart.ParamText
            || !bare.getOrDefault(rule.name(), rule).whole().reaches(name));
  }

  /** The inputs that an earlier mod adds to a rule come before those that a later one adds. */
  private void refuseShiftedArguments(RuleDefinition alone, RuleDefinition rule) {
    Map<SourcePosition, List<Term.Call>> now = calls(rule);
    calls(alone)
        .forEach(
            (position, meant) -> {
              List<Term.Call> made = now.getOrDefault(position, List.of());
              for (int i = 0; made.size() == meant.size() && i < made.size(); i++) {
                refuseShifted(meant.get(i), made.get(i), position);
              }
            });
  }

  private void refuseShifted(Term.Call meant, Term.Call made, SourcePosition position) {
    List<String> before = receivers(meant);
    List<String> now = receivers(made);
    for (int i = 0; i < Math.min(before.size(), now.size()); i++) {
      String wanted = before.get(i);
      String reached = now.get(i);
      if (!wanted.equals(reached)) {
        problems.error(
            position,
            "in %s, this call to '%s' would give the value for '%s' to '%s', which another set adds"
                .formatted(stack, made.callee().name(), wanted, reached),
            "name the argument: " + wanted + " = ...");
        return;
      }
    }
  }

  /** The input that each written argument goes to. One by choice counts once. */
  private static List<String> receivers(Term.Call call) {
    return call.targets().subList(0, call.written()).stream()
        .map(target -> call.callee().inputs().get(target).declaredName())
        .distinct()
        .toList();
  }

  /** By the place of the step that makes them, which is the same in every set. */
  private static Map<SourcePosition, List<Term.Call>> calls(RuleDefinition rule) {
    Map<SourcePosition, List<Term.Call>> calls = new LinkedHashMap<>();
    for (CheckedRule.CheckedStep step : rule.whole().steps()) {
      calls.put(
          rule.text().step(step.name()).position(), TermSearch.under(step.body(), Term.Call.class));
    }
    calls.put(
        rule.text().formula().position(),
        TermSearch.under(rule.whole().formula(), Term.Call.class));
    return calls;
  }
}
