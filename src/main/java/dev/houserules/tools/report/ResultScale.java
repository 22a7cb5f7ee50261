package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Type;

/** How a reader takes a rule's results. A yes is held as 1, but nobody reads "+0.65" as a share. */
public enum ResultScale {
  NUMBER,
  YES_NO,
  /** A yes or no that depends on dice: each point has the chance of yes. */
  CHANCE;

  public static ResultScale of(RulePair pair) {
    return !pair.outcomeType().is(Type.Kind.BOOL) ? NUMBER : pair.rollsDice() ? CHANCE : YES_NO;
  }

  /** That of a mean over several points. */
  public ResultScale ofMeans() {
    return this == NUMBER ? NUMBER : CHANCE;
  }

  /** A chance comes in percent. */
  public Num shown(Num number) {
    return this == CHANCE ? number.times(Num.of(100)) : number;
  }

  /** The margin of an estimated mean. */
  public String margin(double error) {
    return this == NUMBER
        ? SummaryFigures.margin(error)
        : SummaryFigures.margin(100 * error) + " %";
  }
}
