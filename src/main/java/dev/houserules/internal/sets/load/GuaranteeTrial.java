package dev.houserules.internal.sets.load;

import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.CheckedGuarantee;
import dev.houserules.internal.front.declare.GuaranteeText;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.EvaluationState;
import dev.houserules.internal.tree.LocatedFault;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries guarantees on typical values. It walks the tree, so that a reload compiles nothing for it.
 */
public final class GuaranteeTrial {
  /** Points for a whole set. A server waits for a reload's, so those are few. */
  public static final int ON_RELOAD = 1_500;

  public static final int ON_CHECK = 50_000;

  private static final int FEWEST_POINTS = 16;

  /** Rounds and calls for each point, on average, so that a long fight gets fewer points. */
  private static final int STEPS_A_POINT = 50;

  /** The calls that break a guarantee, and the seed of their dice. */
  public record Breach(List<Value[]> calls, long seed) {}

  private final CallableRule rule;
  private final CheckedGuarantee guarantee;
  private long steps;

  public GuaranteeTrial(CallableRule rule, CheckedGuarantee guarantee) {
    this.rule = rule;
    this.guarantee = guarantee;
  }

  /**
   * An error for each of the set's own guarantees that fails, and a warning for an inherited one.
   */
  public static List<Problem> of(LoadedSet set, int points) {
    return problems(set.rules().values(), set.name(), points);
  }

  /** Warnings for the guarantees that a config's params break. */
  public static List<Problem> ofParams(LoadedSet set, LoadedSet under) {
    return problems(
        set.rules().values().stream()
            .filter(
                rule ->
                    !rule.definition()
                        .whole()
                        .fingerprint()
                        .equals(
                            under.rule(rule.checked().name()).definition().whole().fingerprint()))
            .toList(),
        null,
        ON_RELOAD / 10);
  }

  private static List<Problem> problems(
      Collection<CallableRule> rules, @Nullable String owner, int points) {
    int count = rules.stream().mapToInt(rule -> rule.definition().guarantees().size()).sum();
    List<Problem> problems = new ArrayList<>();
    for (CallableRule rule : rules) {
      for (CheckedGuarantee guarantee : rule.definition().guarantees()) {
        GuaranteeTrial trial = new GuaranteeTrial(rule, guarantee);
        trial
            .run(Math.max(points / count, FEWEST_POINTS))
            .ifPresent(
                breach ->
                    problems.add(trial.problem(breach, guarantee.text().set().equals(owner))));
      }
    }
    return problems;
  }

  public Optional<Breach> run(int most) {
    TypicalPoints points =
        new TypicalPoints(rule.checked().inputs(), rule.definition().typical(), most);
    int tries = guarantee.test().rollsDice() || guarantee.rule().rollsDice() ? most : points.size();
    for (int i = 0; i < tries && steps < (long) most * STEPS_A_POINT; i++) {
      long seed = i;
      Value[] point = points.get(i % points.size());
      Optional<Breach> breach =
          calls(points, point)
              .filter(
                  calls ->
                      guarantee.isBrokenBy(calls, (checked, inputs) -> walk(checked, inputs, seed)))
              .map(calls -> new Breach(calls, seed));
      if (breach.isPresent()) {
        return breach;
      }
    }
    return Optional.empty();
  }

  private Optional<List<Value[]>> calls(TypicalPoints points, Value[] point) {
    int input = guarantee.input();
    if (!guarantee.isTrend()) {
      return Optional.of(Collections.singletonList(point));
    }
    return points
        .above(input, (Num) point[input])
        .map(
            next -> {
              Value[] grown = point.clone();
              grown[input] = next;
              return List.of(point, grown);
            });
  }

  private Value walk(CheckedRule checked, Value[] inputs, long seed) {
    EvaluationState evaluation = new EvaluationState(seed);
    try {
      return rule.withStackFor(
          checked,
          () ->
              new Interpreter(checked, inputs, CallObserver.NONE)
                  .evaluate(checked.formula(), evaluation));
    } finally {
      steps += evaluation.spent();
    }
  }

  private Problem problem(Breach breach, boolean isOwn) {
    GuaranteeText text = guarantee.text();
    String calls =
        breach.calls().stream()
            .map(inputs -> told(inputs, breach.seed()))
            .collect(Collectors.joining(", but "));
    return new Problem(
        isOwn,
        text.position(),
        "rule '" + rule.checked().name() + "' breaks its guarantee '" + text.name() + "': " + calls,
        isOwn
            ? "mend the formula; or narrow the guarantee, or the ranges of the inputs"
            : "undo the change that breaks it; or, if you mean it, write '"
                + text.name()
                + ": true' under 'guarantees:' in an override of the rule");
  }

  /** A call as {@code eval} takes it, without the inputs that are at their default. */
  public String typed(Value[] inputs, long seed) {
    CheckedRule checked = rule.checked();
    return Stream.concat(
            IntStream.range(0, inputs.length)
                .filter(
                    i ->
                        i == guarantee.input()
                            || !inputs[i].equals(checked.inputs().get(i).fallback()))
                .mapToObj(i -> checked.inputs().get(i).assignment(inputs[i])),
            checked.rollsDice() ? Stream.of("--seed " + seed) : Stream.empty())
        .collect(Collectors.joining(" "));
  }

  private String told(Value[] inputs, long seed) {
    CheckedRule checked = rule.checked();
    String call = typed(inputs, seed);
    String subject = call.isEmpty() ? "it" : call;
    try {
      return subject
          + " gives "
          + checked.type().print(walk(checked, inputs, seed)).replace("\n", ", ");
    } catch (LocatedFault failure) {
      return subject + " fails (" + failure.fault().reason() + ")";
    }
  }
}
