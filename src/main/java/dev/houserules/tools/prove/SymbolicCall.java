package dev.houserules.tools.prove;

import com.microsoft.z3.ArithExpr;
import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Expr;
import com.microsoft.z3.RealSort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * One call for all inputs at once: where it fails, where the solver loses track of it, and its
 * dice.
 */
final class SymbolicCall {
  private static final int MOST_NODES = 30_000;

  /** Draws are hard on the solver. This keeps it from a long fight, which it could not settle. */
  private static final int DRAW_NODES = 600;

  /** The call is too large to write out for the solver. */
  static final class TooLargeToProve extends RuntimeException {
    TooLargeToProve() {
      super(null, null, false, false);
    }
  }

  /** For which inputs a value is missing, is not exact, or needs more than was written out. */
  record Doubts(BoolExpr fails, BoolExpr approximate, BoolExpr tooLong) {}

  /** A value with its doubts, apart from the way that led to it. */
  record Apart(Symbolic value, Doubts doubts) {}

  final Z3Terms terms;
  private final Z3Question question;
  private final List<BoolExpr> around = new ArrayList<>();
  private final List<ArithExpr<?>> shares = new ArrayList<>();
  private BoolExpr reached;
  private Doubts doubts;
  private ArithExpr<?> draws;
  private int nodes;

  SymbolicCall(Z3Question question) {
    this.question = question;
    terms = question.terms;
    reached = terms.yes;
    doubts = new Doubts(terms.no, terms.no, terms.no);
    draws = terms.number(0);
  }

  Doubts doubts() {
    return doubts;
  }

  BoolExpr reached() {
    return reached;
  }

  /** False where that is not plain to see. */
  boolean isOnlyReachedIf(BoolExpr earlier) {
    return reached.equals(earlier) || around.contains(earlier);
  }

  /** How many rounds or items to write out, where their number is not known. */
  int depth() {
    return question.depth;
  }

  void spend(int count) {
    nodes += count;
    if (nodes > MOST_NODES) {
      throw new TooLargeToProve();
    }
  }

  /** Work that the call only does where the test holds. */
  <T> T where(BoolExpr test, Supplier<T> work) {
    BoolExpr outer = reached;
    reached = terms.and(outer, test);
    around.add(outer);
    T result = work.get();
    around.remove(around.size() - 1);
    reached = outer;
    return result;
  }

  /** For work with no dice, whose doubts can then be {@link #add added} at each use. */
  Apart apart(Supplier<Symbolic> work) {
    BoolExpr outer = reached;
    Doubts before = doubts;
    reached = terms.yes;
    doubts = new Doubts(terms.no, terms.no, terms.no);
    Apart apart = new Apart(work.get(), doubts);
    reached = outer;
    doubts = before;
    return apart;
  }

  void add(Doubts more) {
    doubts =
        new Doubts(
            terms.or(doubts.fails(), terms.and(reached, more.fails())),
            terms.or(doubts.approximate(), terms.and(reached, more.approximate())),
            terms.or(doubts.tooLong(), terms.and(reached, more.tooLong())));
  }

  void failsIf(BoolExpr test) {
    add(new Doubts(test, terms.no, terms.no));
  }

  void isApproximate() {
    add(new Doubts(terms.no, terms.yes, terms.no));
  }

  void tooLongIf(BoolExpr test) {
    add(new Doubts(terms.no, terms.no, test));
  }

  /** Only for what some value makes true whatever the inputs, or it would hide inputs. */
  void assume(BoolExpr fact) {
    question.assume(fact);
  }

  /** The next output of the dice, as a share from 0 up to 1. Calls with one seed share these. */
  ArithExpr<?> draw() {
    spend(DRAW_NODES);
    shares.add(unknown("draw", List.of(terms.number(shares.size()))));
    ArithExpr<?> share = unknown("draw", List.of(draws));
    assume(terms.and(terms.atMost(terms.number(0), share), terms.less(share, terms.number(1))));
    draws = (ArithExpr<?>) terms.plus(draws, terms.number(Symbolic.of(reached))).simplify();
    return share;
  }

  /** The dice's outputs in order, as many as the call can use. */
  List<ArithExpr<?>> shares() {
    return shares;
  }

  /** A function of which the solver only knows that equal operands give equal values. */
  ArithExpr<?> unknown(String name, List<ArithExpr<?>> operands) {
    RealSort[] sorts = new RealSort[operands.size()];
    Arrays.fill(sorts, terms.z3.getRealSort());
    return (ArithExpr<?>)
        terms
            .z3
            .mkFuncDecl(name, sorts, terms.z3.getRealSort())
            .apply(operands.stream().map(terms::real).toArray(Expr<?>[]::new));
  }
}
