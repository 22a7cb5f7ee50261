package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.analysis.odds.SampleSpread;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One set of inputs, and what each side makes of it.
 *
 * @param inputs in the order of {@link RulePair#inputs}; null where each side takes its default
 */
@SuppressWarnings("ArrayRecordComponent") // There can be a billion of these.
public record ComparedPoint(@Nullable Value[] inputs, SideAnswer a, SideAnswer b) {
  /** One outcome, and its chance on each side. */
  public record Shift(Num outcome, double a, double b) {
    public double size() {
      return Math.abs(b - a);
    }

    /** Two ways to one chance can differ in their last digits. */
    boolean isReal() {
      return size() > 1e-13 * Math.max(a, b);
    }
  }

  public boolean failed() {
    return a.failed() || b.failed();
  }

  /** With its means alone, for one that is kept: odds can be large. */
  public ComparedPoint withoutOdds() {
    return new ComparedPoint(
        inputs,
        new SideAnswer(a.value(), null, a.error()),
        new SideAnswer(b.value(), null, b.error()));
  }

  /** B less A. */
  public Num gap() {
    return difference(b.value(), a.value());
  }

  /** Where the means are estimates, the margin of their gap; else 0. */
  double gapError() {
    SampleSpread first = a.sample();
    SampleSpread second = b.sample();
    return first == null || second == null ? 0 : second.minus(first).meanError();
  }

  /** The widest margin of the two means and of their gap. */
  double meanError() {
    double error = gapError();
    for (SideAnswer side : List.of(a, b)) {
      SampleSpread sample = side.sample();
      error = Math.max(error, sample == null ? 0 : sample.meanError());
    }
    return error;
  }

  /** Also where the two are too far apart, or one is too large, for an approximate value. */
  static Num difference(Num from, Num taken) {
    try {
      return from.minus(taken);
    } catch (Fault tooLarge) {
      return Num.of(
          from.toBigDecimal(MathContext.DECIMAL128)
              .subtract(taken.toBigDecimal(MathContext.DECIMAL128), MathContext.DECIMAL128));
    }
  }

  static int order(Num first, Num second) {
    return first.isApproximate() == second.isApproximate()
        ? first.compareTo(second)
        : difference(first, second).signum();
  }

  /** Every outcome of either side, from the lowest; none where there are no dice. */
  public List<Shift> shifts() {
    Distribution first = a.odds();
    Distribution second = b.odds();
    if (first == null || second == null) {
      return List.of();
    }
    Map<Num, Shift> shifts = new TreeMap<>();
    first
        .outcomes()
        .forEach(
            each -> shifts.put(each.value(), new Shift(each.value(), each.chance().value(), 0)));
    second
        .outcomes()
        .forEach(
            each ->
                shifts.merge(
                    each.value(),
                    new Shift(each.value(), 0, each.chance().value()),
                    (old, own) -> new Shift(old.outcome(), old.a(), own.b())));
    return new ArrayList<>(shifts.values());
  }
}
