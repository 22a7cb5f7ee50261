package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.DeclaredInput;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Everything that can be said against one set: its mistakes, its warnings and its examples.
 *
 * @param loaded absent where the set has a mistake that stops it from running
 */
public record SetCheck(
    String set, Optional<LoadedSet> loaded, List<Problem> problems, List<ExampleRun> examples) {

  /** Throws a Refusal where there is no such set. */
  public static SetCheck of(SetLoader loader, String name) {
    LoadedSet set;
    try {
      set = loader.load(name);
    } catch (Refusal refusal) {
      if (refusal.blame() == Refusal.Blame.CALL) {
        throw refusal;
      }
      return new SetCheck(
          RulesFolder.normalised(name), Optional.empty(), refusal.problems(), List.of());
    }
    Problems problems = new Problems();
    problems.addAll(set.warnings());
    set.rules()
        .values()
        .forEach(rule -> warnOfUnreadInputs(loader, set, rule.definition(), problems));
    warnOfVersions(loader, set, problems);
    warnOfAddedInputs(loader, set, problems);
    warnOfSlowRules(loader, set, problems);
    problems.addAll(failedExamples(loader, set, ExampleRun::all));
    problems.addAll(GuaranteeTrial.of(set, GuaranteeTrial.ON_CHECK));
    set.examples().stream()
        .filter(run -> run.verdict() == ExampleRun.Verdict.OFF_THE_EDGE)
        .forEach(run -> problems.add(run.problem()));
    return new SetCheck(set.name(), Optional.of(set), problems.sorted(), examples(loader, set));
  }

  /**
   * The examples that fail in the set that wrote them, a parent included: that is no change made by
   * the overlay, and the overlay inherits the mistake.
   */
  public static List<Problem> failedExamples(SetLoader loader, LoadedSet set) {
    return failedExamples(loader, set, ExampleRun::own);
  }

  private static List<Problem> failedExamples(
      SetLoader loader, LoadedSet set, Function<LoadedSet, List<ExampleRun>> runs) {
    return set.text().lineage().stream()
        .flatMap(name -> runs.apply(loader.load(name)).stream())
        .filter(run -> run.verdict() == ExampleRun.Verdict.FAILED)
        .map(ExampleRun::problem)
        .toList();
  }

  /** Without those that a set further up had already changed, which are not this one's doing. */
  private static List<ExampleRun> examples(SetLoader loader, LoadedSet set) {
    Set<SourcePosition> changedAbove = new HashSet<>();
    for (String parent : set.parents()) {
      ExampleRun.all(loader.load(parent)).stream()
          .filter(run -> run.verdict() != ExampleRun.Verdict.PASSED)
          .forEach(run -> changedAbove.add(run.example().text().position()));
    }
    return ExampleRun.all(set).stream()
        .filter(run -> !changedAbove.contains(run.example().text().position()))
        .toList();
  }

  public boolean passed() {
    return problems.stream().noneMatch(Problem::isError);
  }

  public List<ExampleRun> examples(ExampleRun.Verdict verdict) {
    return examples.stream().filter(run -> run.verdict() == verdict).toList();
  }

  private static void warnOfVersions(SetLoader loader, LoadedSet set, Problems problems) {
    try {
      VersionCheck.of(loader, set)
          .ifPresent(
              versions -> {
                problems.addAll(versions.staleVersions(false));
                problems.addAll(versions.movedParents());
              });
    } catch (Refusal broken) {
      Problem first = broken.problems().stream().filter(Problem::isError).findFirst().orElseThrow();
      problems.warning(
          first.position(), "the last release does not load: " + first.message(), first.fix());
    }
  }

  /** A rule that is as a parent has it is left to that parent's check. */
  private static void warnOfSlowRules(SetLoader loader, LoadedSet set, Problems problems) {
    Set<String> inherited =
        set.parents().stream()
            .flatMap(parent -> loader.load(parent).rules().values().stream())
            .map(rule -> rule.definition().whole().fingerprint())
            .collect(Collectors.toSet());
    problems.addAll(
        set.rules().values().stream()
            .filter(rule -> !inherited.contains(rule.definition().whole().fingerprint()))
            .flatMap(rule -> FastPathCheck.of(rule).stream())
            .toList());
  }

  /** A server passes a new input to the rule that it calls, and no further. */
  private static void warnOfAddedInputs(SetLoader loader, LoadedSet set, Problems problems) {
    List<LoadedSet> parents = set.parents().stream().map(loader::load).toList();
    for (CallableRule caller : set.rules().values()) {
      List<String> callees =
          caller.definition().whole().callees().stream()
              .map(callee -> set.rule(callee.name()).owner().checked().name())
              .distinct()
              .toList();
      for (String callee : callees) {
        RuleDefinition called = caller.sibling(callee);
        for (DeclaredInput input : DeclaredInput.of(called.checked())) {
          boolean added = isNewTo(parents, caller, callee, input.name());
          if (added
              && !caller.definition().text().origin().set().equals(set.name())
              && !takes(caller, input.name())) {
            problems.warning(
                called.inputs().get(input.position()).position(),
                "'"
                    + caller.checked().name()
                    + "' calls '"
                    + callee
                    + "' without '"
                    + input.name()
                    + "', which then takes its default",
                "to pass it on, override '" + caller.checked().name() + "' too");
          }
        }
      }
    }
  }

  /** False where a parent already had this caller and this input: its own check has warned. */
  private static boolean isNewTo(
      List<LoadedSet> parents, CallableRule caller, String callee, String input) {
    List<LoadedSet> having =
        parents.stream().filter(parent -> parent.rules().containsKey(callee)).toList();
    return !having.isEmpty()
        && having.stream()
            .filter(parent -> parent.rules().containsKey(caller.checked().name()))
            .allMatch(parent -> !takes(parent.rule(callee), input));
  }

  private static boolean takes(CallableRule rule, String input) {
    return rule.checked().inputs().stream().anyMatch(each -> each.declaredName().equals(input));
  }

  /** Sets with one ancestor share their inputs, so one of them reading an input is enough. */
  private static void warnOfUnreadInputs(
      SetLoader loader, LoadedSet set, RuleDefinition rule, Problems problems) {
    List<String> family = set.text().lineage();
    boolean frozen = !family.contains(rule.text().origin().set());
    if (frozen) {
      return;
    }
    for (DeclaredInput input : DeclaredInput.of(rule.checked())) {
      boolean read =
          reads(set, rule.name(), input.name())
              || loader.folder().setNames().stream()
                  .flatMap(other -> loader.tryLoad(other).stream())
                  .anyMatch(
                      other ->
                          !Collections.disjoint(other.text().lineage(), family)
                              && reads(other, rule.name(), input.name()));
      if (!read) {
        problems.warning(
            rule.inputs().get(input.position()).position(),
            "nothing reads input '" + input.name() + "' of rule '" + rule.name() + "'",
            "use it in the formula, or remove it");
      }
    }
  }

  private static boolean reads(LoadedSet set, String name, String input) {
    CallableRule rule = set.rules().get(name);
    if (rule == null) {
      return false;
    }
    CheckedRule whole = rule.definition().whole();
    return IntStream.range(0, whole.inputs().size())
        .anyMatch(i -> whole.reads(i) && whole.inputs().get(i).declaredName().equals(input));
  }
}
