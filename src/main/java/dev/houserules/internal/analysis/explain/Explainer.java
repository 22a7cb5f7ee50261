package dev.houserules.internal.analysis.explain;

import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.EvaluationState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells how one result came about, in plain text that can be pasted to a player. */
public final class Explainer {
  /** Rounds and calls past this many are summed up in one line. */
  private static final int MOST_DETAILS = 2_000;

  /** Calls nested deeper than this are not opened. */
  static final int DEEPEST = 20;

  private final LoadedSet set;
  private final ExplanationWording wording;
  private final Set<String> introduced = new HashSet<>();
  private int details;

  private Explainer(LoadedSet set, ExplanationWording wording) {
    this.set = set;
    this.wording = wording;
  }

  /** A call's text, and the values of its rule's own steps by name, in the order worked out. */
  public record Told(String text, Map<String, Value> steps) {}

  public static Told of(Fallback.Answered call, String language) {
    CallAnswer answer = call.answer();
    return of(
        call.set(),
        answer.rule(),
        answer.inputs(),
        call.given(),
        answer.seed(),
        answer.value(),
        new ExplanationWording(language));
  }

  /**
   * Explains a result that an engine has given.
   *
   * @param given the names of the inputs that were not left at their defaults
   */
  public static Told of(
      LoadedSet set,
      CallableRule rule,
      Value[] inputs,
      Set<String> given,
      long seed,
      Value result,
      ExplanationWording wording) {
    Explainer explanation = new Explainer(set, wording);
    return rule.walking(
        inputs,
        () -> {
          RuleStory story = new RuleStory(explanation, rule.checked(), inputs, 0);
          Value walked =
              new Interpreter(rule.checked(), inputs, story)
                  .evaluate(rule.checked().formula(), new EvaluationState(seed));
          if (!walked.plain().equals(result)) {
            throw new IllegalStateException(
                "the explanation reaches " + walked + ", not " + result);
          }
          List<String> lines = new ArrayList<>(story.lines(result, given));
          if (rule.checked().rollsDice()) {
            lines.add(wording.say("seed", seed));
          }
          Map<String, Value> steps = new LinkedHashMap<>();
          story
              .steps()
              .forEach(
                  step -> steps.put(rule.checked().steps().get(step.index()).name(), step.value()));
          return new Told(String.join("\n", lines), steps);
        });
  }

  ExplanationWording wording() {
    return wording;
  }

  RuleDefinition definition(String rule) {
    return set.rule(rule).definition();
  }

  /** True the first time, so that a rule's reasons and assumptions are told once. */
  boolean introduce(String rule) {
    return introduced.add(rule);
  }

  boolean hasRoom() {
    return ++details <= MOST_DETAILS;
  }

  static List<String> indented(List<String> lines) {
    return lines.stream().map(line -> line.isEmpty() ? line : "   " + line).toList();
  }
}
