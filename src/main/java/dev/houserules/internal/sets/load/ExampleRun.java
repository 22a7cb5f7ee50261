package dev.houserules.internal.sets.load;

import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.CheckedExample;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.EvaluationState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * One example, run on both engines or by a walk of its tree.
 *
 * @param actual the result as it prints, or the error in its place
 */
public record ExampleRun(
    CallableRule rule, CheckedExample example, Verdict verdict, String actual) {
  /** How an example came out. */
  public enum Verdict {
    PASSED,
    /** An inherited example, to which the overlay gives another result. */
    CHANGED,
    /** It expects what plain doubles give on an edge, which a stored file may. */
    OFF_THE_EDGE,
    FAILED
  }

  private record EngineOutcome(boolean accepted, String text, Object exact) {}

  public static List<ExampleRun> all(LoadedSet set) {
    return set.examples();
  }

  static List<ExampleRun> all(LoadedSet set, CallableRule rule) {
    return rule.definition().examples().stream()
        .map(example -> of(rule, example, isOwn(set, example)))
        .toList();
  }

  /** Those that the set wrote itself, each by a walk, which has nothing to compile. */
  public static List<ExampleRun> own(LoadedSet set) {
    List<ExampleRun> runs = new ArrayList<>();
    for (CallableRule owner : set.rules().values()) {
      for (CheckedExample example : owner.definition().examples()) {
        if (isOwn(set, example)) {
          runs.add(walked(set, owner, example));
        }
      }
    }
    return runs;
  }

  /** Each example of that rule, inherited ones too, by a walk. */
  public static List<ExampleRun> walked(LoadedSet set, CallableRule owner) {
    return owner.definition().examples().stream().map(each -> walked(set, owner, each)).toList();
  }

  private static ExampleRun walked(LoadedSet set, CallableRule owner, CheckedExample example) {
    CallableRule rule = tested(owner, example);
    return judged(rule, example, isOwn(set, example), walk(rule, example, false));
  }

  private static CallableRule tested(CallableRule owner, CheckedExample example) {
    String result = example.text().result();
    return result.isEmpty() ? owner : owner.result(result);
  }

  private static boolean isOwn(LoadedSet set, CheckedExample example) {
    return example.text().origin().set().equals(set.text().name());
  }

  private static ExampleRun of(CallableRule owner, CheckedExample example, boolean isOwn) {
    CallableRule rule = tested(owner, example);
    EngineOutcome reference =
        run(rule, example, (inputs, seed) -> rule.call(inputs, seed, EngineChoice.MVEL));
    EngineOutcome fast =
        run(rule, example, (inputs, seed) -> rule.call(inputs, seed, EngineChoice.BYTECODE));
    if (!reference.exact().equals(fast.exact())) {
      String both =
          reference.text()
              + " on MVEL and "
              + fast.text()
              + " on bytecode, which is a bug in houserules";
      return new ExampleRun(rule, example, Verdict.FAILED, both);
    }
    return judged(rule, example, isOwn, reference);
  }

  private static ExampleRun judged(
      CallableRule rule, CheckedExample example, boolean isOwn, EngineOutcome reference) {
    Verdict verdict =
        reference.accepted()
            ? Verdict.PASSED
            : !isOwn
                ? Verdict.CHANGED
                : walk(rule, example, true).accepted() ? Verdict.OFF_THE_EDGE : Verdict.FAILED;
    return new ExampleRun(rule, example, verdict, reference.text());
  }

  private static EngineOutcome walk(
      CallableRule rule, CheckedExample example, boolean onPlainDoubles) {
    return run(
        rule,
        example,
        (inputs, seed) -> {
          rule.requireOneResult();
          EvaluationState evaluation =
              onPlainDoubles
                  ? new EvaluationState(seed).withPlainDoubles()
                  : new EvaluationState(seed);
          Interpreter walk = new Interpreter(rule.checked(), inputs, CallObserver.NONE);
          return ((Num)
                  rule.walking(inputs, () -> walk.evaluate(rule.checked().formula(), evaluation)))
              .plain();
        });
  }

  private static EngineOutcome run(
      CallableRule rule, CheckedExample example, BiFunction<Value[], Long, Num> engine) {
    try {
      Value[] inputs = rule.inputs(example.given());
      Long seed = example.text().seed();
      Num result = engine.apply(inputs, seed == null ? 0 : seed);
      return new EngineOutcome(
          example.accepts(result), rule.checked().type().print(result), result);
    } catch (Refusal refusal) {
      String message = refusal.problems().get(0).message();
      return new EngineOutcome(false, "an error: " + message, message);
    }
  }

  /** Its inputs, as {@code houserules eval} takes them. */
  public String given() {
    List<String> words = new ArrayList<>();
    CheckedRule checked = rule.checked();
    example
        .given()
        .forEach(
            (name, value) ->
                words.add(checked.inputs().get(checked.indexOf(name)).assignment(value)));
    if (checked.rollsDice() && example.text().seed() != null) {
      words.add("--seed " + example.text().seed());
    }
    return String.join(" ", words);
  }

  public String expected() {
    Num within = example.text().within();
    return rule.checked().type().typed(example.expect())
        + (within == null ? "" : " within " + within);
  }

  /** The error of an example that failed, or the warning of one that is off the edge. */
  public Problem problem() {
    boolean failed = verdict != Verdict.OFF_THE_EDGE;
    return new Problem(
        failed,
        example.text().expect().position(),
        "this example of '"
            + rule.checked().name()
            + "' expects "
            + expected()
            + ", but gets "
            + actual,
        failed
            ? "correct the rule; or, if the change is meant, update 'expect'"
            : "only a rounding error gives "
                + expected()
                + ": update 'expect'; or, to copy a server that has this error, put approx(...) around an input");
  }
}
