package dev.houserules.internal.load;

import dev.houserules.internal.check.Example;
import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.run.CallableRule;
import dev.houserules.internal.run.Mode;
import dev.houserules.internal.tree.CheckedRule;
import java.util.ArrayList;
import java.util.List;

/**
 * One example, run on both engines.
 *
 * @param actual the result as it prints, or the error in its place
 */
public record ExampleRun(CallableRule rule, Example example, Verdict verdict, String actual) {
  /** How an example came out. */
  public enum Verdict {
    PASSED,
    /** An inherited example, to which the overlay gives another result. */
    CHANGED,
    FAILED
  }

  private record Outcome(boolean accepted, String text, Object exact) {}

  public static List<ExampleRun> all(LoadedSet set) {
    return set.examples();
  }

  public static List<ExampleRun> all(LoadedSet set, CallableRule rule) {
    return rule.definition().examples().stream()
        .map(example -> of(rule, example, isOwn(set, example)))
        .toList();
  }

  /** Those that the set wrote itself. */
  public static List<ExampleRun> own(LoadedSet set) {
    List<ExampleRun> runs = new ArrayList<>();
    for (CallableRule rule : set.rules().values()) {
      rule.definition().examples().stream()
          .filter(example -> isOwn(set, example))
          .forEach(example -> runs.add(of(rule, example, true)));
    }
    return runs;
  }

  private static boolean isOwn(LoadedSet set, Example example) {
    return example.text().origin().set().equals(set.text().name());
  }

  private static ExampleRun of(CallableRule rule, Example example, boolean isOwn) {
    Outcome reference = run(rule, example, Mode.MVEL);
    Outcome fast = run(rule, example, Mode.BYTECODE);
    if (!reference.exact().equals(fast.exact())) {
      String both =
          reference.text()
              + " on MVEL and "
              + fast.text()
              + " on bytecode, which is a bug in houserules";
      return new ExampleRun(rule, example, Verdict.FAILED, both);
    }
    Verdict missed = isOwn ? Verdict.FAILED : Verdict.CHANGED;
    return new ExampleRun(
        rule, example, reference.accepted() ? Verdict.PASSED : missed, reference.text());
  }

  private static Outcome run(CallableRule rule, Example example, Mode mode) {
    try {
      Value[] inputs = rule.inputs(example.given());
      Long seed = example.text().seed();
      Num result = rule.call(inputs, seed == null ? 0 : seed, mode);
      return new Outcome(example.accepts(result), rule.checked().type().print(result), result);
    } catch (Refusal refusal) {
      String message = refusal.problems().get(0).message();
      return new Outcome(false, "an error: " + message, message);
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

  /** The error of an example that failed. */
  public Problem problem() {
    return Problem.error(
        example.text().expect().position(),
        "this example of '"
            + rule.checked().name()
            + "' expects "
            + expected()
            + ", but gets "
            + actual,
        "correct the rule; or, if the change is meant, update 'expect'");
  }
}
