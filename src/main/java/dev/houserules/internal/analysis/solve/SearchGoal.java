package dev.houserules.internal.analysis.solve;

import dev.houserules.internal.backend.interpreter.CallObserver;
import dev.houserules.internal.backend.interpreter.Interpreter;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.EvaluationState;
import java.util.LinkedHashMap;
import java.util.Map;

/** The test that ends a search: a formula on a rule's result, or on its mean. */
public final class SearchGoal {
  private static final String ORIGIN = "--until";

  private final CallableRule test;

  /** Throws a Refusal that blames the call. */
  public SearchGoal(String formula, CheckedRule rule) {
    Map<String, String> types = new LinkedHashMap<>();
    types.put("result", rule.type().declared());
    types.put("mean", "decimal");
    if (formula.isBlank()) {
      throw Refusal.ofCall(ORIGIN + " is empty", "write a test in quotes, as in \"result >= 100\"");
    }
    try {
      test = SetLoader.loadTest(new SourceFile(ORIGIN, formula), types);
    } catch (Refusal wrong) {
      throw new Refusal(Refusal.Blame.CALL, wrong.problems());
    }
    CheckedRule checked = test.checked();
    if (checked.rollsDice() || !(checked.reads(0) || checked.reads(1))) {
      throw Refusal.ofCall(
          ORIGIN + (checked.rollsDice() ? " rolls dice" : " reads neither 'result' nor 'mean'"),
          "write a test in quotes, as in \""
              + (rule.rollsDice() ? "mean" : "result")
              + " >= 100\"");
    }
    if (rule.rollsDice() && checked.reads(0)) {
      throw Refusal.ofCall(
          "rule '" + rule.name() + "' rolls dice, so it has no single result",
          rule.type().isNumber()
              ? "test its mean, as in \"mean >= 100\""
              : "test its mean, which is the chance of true, as in \"mean >= 0.5\"");
    }
  }

  /** Throws a Refusal where the test itself has no answer. */
  boolean holds(Num outcome) {
    try {
      return walked(test, new Value[] {outcome, outcome}).isTrue();
    } catch (Refusal failed) {
      throw new Refusal(Refusal.Blame.CALL, failed.problems());
    }
  }

  /** A walk compiles nothing, and its result still knows whether it minds edges. */
  static Num walked(CallableRule rule, Value[] inputs) {
    Interpreter walk = new Interpreter(rule.checked(), inputs, CallObserver.NONE);
    return (Num)
        rule.walking(inputs, () -> walk.evaluate(rule.checked().formula(), new EvaluationState(0)));
  }
}
