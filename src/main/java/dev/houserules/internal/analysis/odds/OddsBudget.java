package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.MeteredThread;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.LargeNumberBudget;
import dev.houserules.internal.tree.LocatedFault;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Holds an enumeration to its limits, and remembers the draw or the loop to blame for passing one.
 */
final class OddsBudget {
  static final String REFUSAL = "the exact odds would ";

  private static final String DRAW_FIX =
      "ask with inputs that narrow this draw, or that repeat it less";

  /** States, a second or two of work, before a forecast is trusted. */
  private static final long BEFORE_A_FORECAST = Limits.ODDS_WORK / 16;

  /**
   * What has had the most outcomes so far.
   *
   * @param at places a fault at its formula
   */
  private record WidestPart(
      Num outcomes, String text, String fix, Function<Fault, ? extends RuntimeException> at) {}

  /** Above the time that a state takes, since it takes memory too. */
  private static final long STATE_COST = 2_000;

  private final LargeNumberBudget weight = new LargeNumberBudget();
  private long visited;

  private WidestPart widest = new WidestPart(Num.ZERO, "", DRAW_FIX, fault -> fault);

  /** The last argument places a fault at the draw's formula. */
  void draw(Num faces, Supplier<String> text, Function<Fault, LocatedFault> atDraw) {
    if (faces.compareTo(widest.outcomes()) > 0) {
      String told = "; the widest draw is " + text.get() + ", with " + faces + " outcomes";
      widest = new WidestPart(faces, told, DRAW_FIX, atDraw);
    }
    if (faces.compareTo(Num.of(Limits.ODDS_STATES)) > 0) {
      visit(0, Integer.MAX_VALUE);
    }
  }

  /**
   * Notes the states of a repeat or of a total over a list, after so many of its rounds or items.
   */
  void loop(int states, int done, int all, String unit, Function<Fault, LocatedFault> atLoop) {
    if (done > 1 && Num.of(states).compareTo(widest.outcomes()) > 0) {
      widest =
          new WidestPart(
              Num.of(states),
              "; this value has grown to "
                  + states
                  + " states after "
                  + done
                  + " of its "
                  + all
                  + " "
                  + unit,
              "ask with fewer " + unit + ", or with inputs that leave it fewer possible values",
              atLoop);
    }
  }

  /** Refuses work that is likely to pass the limit, once a quick answer is out of the question. */
  void forecast(long total) {
    if (total > Limits.ODDS_WORK && visited > BEFORE_A_FORECAST) {
      throw refusal("go through more than " + Limits.ODDS_WORK + " states at this pace");
    }
  }

  LargeNumberBudget weight() {
    return weight;
  }

  long visited() {
    return visited;
  }

  /** Refuses at once what is sure to be refused later. */
  void foresee(long states) {
    if (visited + states > Limits.ODDS_WORK) {
      visit(states, 0);
    }
  }

  void visit(long states, int held) {
    MeteredThread.spend(states * STATE_COST);
    visited += states;
    if (held > Limits.ODDS_STATES) {
      throw refusal("hold more than " + Limits.ODDS_STATES + " states");
    }
    if (visited > Limits.ODDS_WORK) {
      throw refusal("go through more than " + Limits.ODDS_WORK + " states");
    }
  }

  private RuntimeException refusal(String need) {
    return widest
        .at()
        .apply(
            new Fault(
                REFUSAL + need + widest.text(),
                widest.fix() + "; or get an estimate on the command line, with --sample 100000"));
  }
}
