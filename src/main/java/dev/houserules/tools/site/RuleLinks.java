package dev.houserules.tools.site;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Builtin;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Term;
import dev.houserules.internal.tree.TermSearch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** How the rules of a set lead to each other: by calls, and by results that are others' inputs. */
final class RuleLinks {
  /**
   * A result that another rule takes as an input.
   *
   * @param source RULE, or RULE.RESULT
   */
  record Feed(String source, String rule, RuleInput input) {}

  private final LoadedSet set;
  private final FigureNames figures;
  private final Map<String, Set<String>> sourcesByFigure = new HashMap<>();
  private final Map<String, List<Feed>> feeds = new HashMap<>();
  private final Map<String, List<String>> callers = new HashMap<>();
  private final Map<String, List<String>> warned = new HashMap<>();

  RuleLinks(SetAncestry ancestry) {
    set = ancestry.set();
    figures = new FigureNames(set.text());
    List<RuleDefinition> rules =
        set.rules().values().stream().map(CallableRule::definition).toList();
    for (RuleDefinition rule : rules) {
      noteSources(rule);
      ancestry.callees(rule.name()).forEach(callee -> add(callers, callee, rule.name()));
    }
    for (RuleDefinition rule : rules) {
      for (RuleInput input : rule.checked().inputs()) {
        sources(rule.name(), input)
            .forEach(source -> add(feeds, ruleOf(source), new Feed(source, rule.name(), input)));
      }
      if (rule.warnings().stream().anyMatch(warning -> warning.test() == null)) {
        add(warned, rule.name(), rule.name());
        above(rule.name()).forEach(caller -> add(warned, caller, rule.name()));
      }
    }
  }

  /** RULE, from RULE or RULE.RESULT. */
  static String ruleOf(String name) {
    return name.split("\\.", 2)[0];
  }

  /** RULE or RULE.RESULT, where the term is what a call gives and nothing more. */
  static Optional<String> called(CheckedRule rule, Term term) {
    Term bare = bare(rule, term);
    Term.MemberRef member = bare.as(Term.MemberRef.class).orElse(null);
    return (member == null ? bare : bare(rule, member.group()))
        .as(Term.Call.class)
        .map(call -> call.callee().name())
        .map(name -> member == null || member.name().isEmpty() ? name : name + "." + member.name());
  }

  private static Term bare(CheckedRule rule, Term term) {
    Term inner = term;
    while (true) {
      Term.StepRef step = inner.as(Term.StepRef.class).orElse(null);
      if (step != null) {
        inner = rule.steps().get(step.index()).body();
      } else if (inner.is(Term.Clause.class)
          || inner
              .as(Term.Apply.class)
              .filter(apply -> apply.builtin() == Builtin.WIDEN)
              .isPresent()) {
        inner = inner.operands().get(0);
      } else {
        return inner;
      }
    }
  }

  String figure(String rule, RuleInput input) {
    return figures.of(rule, input);
  }

  /** What works this input out. A result with dice has no one value to hand on. */
  List<String> sources(String rule, RuleInput input) {
    return sourcesByFigure.getOrDefault(figure(rule, input), Set.of()).stream()
        .filter(source -> input.per() == null && input.type().isNumber())
        .filter(source -> !ruleOf(source).equals(rule))
        .filter(source -> !set.rule(source).checked().rollsDice())
        .toList();
  }

  List<Feed> fedBy(String rule) {
    return feeds.getOrDefault(rule, List.of());
  }

  /** The rules that call this one, then the whole mechanics that it is a part of. */
  List<String> usedIn(String rule) {
    List<String> direct = callers.getOrDefault(rule, List.of());
    return above(rule).stream()
        .filter(caller -> direct.contains(caller) || !callers.containsKey(caller))
        .toList();
  }

  /** This rule and those under it, if they have a warning that always holds. */
  List<String> warnedUnder(String rule) {
    return warned.getOrDefault(rule, List.of());
  }

  /** The nearest first. */
  private List<String> above(String rule) {
    List<String> found = new ArrayList<>(List.of(rule));
    Set<String> seen = new LinkedHashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      callers.getOrDefault(found.get(i), List.of()).stream().filter(seen::add).forEach(found::add);
    }
    return found.subList(1, found.size());
  }

  /** Those that the file names, and those that its formulas show by passing a result on. */
  private void noteSources(RuleDefinition rule) {
    CheckedRule whole = rule.whole();
    for (int i = 0; i < rule.inputs().size(); i++) {
      RuleInput input = whole.inputs().get(i);
      rule.inputs().get(i).ties().resultOf().forEach(name -> note(rule.name(), input, name.text()));
    }
    for (Term.Call call : TermSearch.in(whole, Term.Call.class)) {
      for (int i = 0; i < call.operands().size(); i++) {
        RuleInput input = call.callee().inputs().get(call.targets().get(i));
        called(whole, call.operands().get(i))
            .ifPresent(source -> note(ruleOf(call.callee().name()), input, source));
      }
    }
  }

  private void note(String rule, RuleInput input, String source) {
    sourcesByFigure.computeIfAbsent(figure(rule, input), key -> new LinkedHashSet<>()).add(source);
  }

  private static <T> void add(Map<String, List<T>> lists, String key, T item) {
    lists.computeIfAbsent(key, absent -> new ArrayList<>()).add(item);
  }
}
