package dev.houserules.internal.front.check;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.GuaranteeText;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.LocatedFault;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A guarantee, ready to try.
 *
 * @param test gives a bool on the rule's inputs: the guarantee itself, or a trend's {@code when}
 * @param rule the rule that makes the promise
 * @param input the position of the input that a trend is about; -1 where there is no trend
 */
public record CheckedGuarantee(GuaranteeText text, CheckedRule test, CheckedRule rule, int input) {
  public boolean isTrend() {
    return input >= 0;
  }

  public boolean neverRises() {
    return text.trend() != null && text.trend().neverRises();
  }

  /**
   * Whether these calls break it, as one that fails does.
   *
   * @param calls the inputs of one call or, for a trend, of two that differ in its input alone, the
   *     lower first
   */
  public boolean isBrokenBy(List<Value[]> calls, BiFunction<CheckedRule, Value[], Value> engine) {
    try {
      boolean passes =
          calls.stream().allMatch(inputs -> ((Num) engine.apply(test, inputs)).isTrue());
      if (!isTrend() || !passes) {
        return !isTrend() && !passes;
      }
      Num before = (Num) engine.apply(rule, calls.get(0));
      int change = ((Num) engine.apply(rule, calls.get(1))).order(before);
      return neverRises() ? change > 0 : change < 0;
    } catch (LocatedFault failure) {
      return true;
    }
  }
}
