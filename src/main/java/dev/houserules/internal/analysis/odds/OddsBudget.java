package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.LargeNumberBudget;
import dev.houserules.internal.tree.LocatedFault;
import java.util.function.Function;
import java.util.function.Supplier;

/** Holds an enumeration to its limits, and remembers the draw to blame for passing one. */
final class OddsBudget {
  private final LargeNumberBudget weight = new LargeNumberBudget();
  private long visited;
  private Num mostFaces = Num.ZERO;
  private String widest = "";
  private Function<Fault, RuntimeException> atWidest = fault -> fault;

  /** The last argument places a fault at the draw's formula. */
  void draw(Num faces, Supplier<String> text, Function<Fault, LocatedFault> atDraw) {
    if (faces.compareTo(mostFaces) > 0) {
      mostFaces = faces;
      widest = text.get();
      atWidest = atDraw::apply;
    }
    if (faces.compareTo(Num.of(Limits.ODDS_STATES)) > 0) {
      visit(0, Integer.MAX_VALUE);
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
    visited += states;
    if (held > Limits.ODDS_STATES) {
      throw refusal("hold more than " + Limits.ODDS_STATES + " states");
    }
    if (visited > Limits.ODDS_WORK) {
      throw refusal("go through more than " + Limits.ODDS_WORK + " states");
    }
  }

  private RuntimeException refusal(String need) {
    String draw =
        widest.isEmpty()
            ? ""
            : "; the widest draw is " + widest + ", with " + mostFaces + " outcomes";
    return atWidest.apply(
        new Fault(
            "the exact odds would " + need + draw,
            "ask with inputs that narrow this draw, or that repeat it less"));
  }
}
