package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.base.number.Num;
import java.math.BigDecimal;
import java.math.MathContext;

/** Adds up numbers of any size, to far more digits than a mean prints. */
final class PreciseSum {
  private static final MathContext PRECISION = MathContext.DECIMAL128;

  /** Below this, a double keeps a number's units and some decimals. */
  private static final double MODEST = 1e12;

  private double total;
  private double lost;
  private BigDecimal large = BigDecimal.ZERO;

  void add(Num number) {
    double value = number.isSmall() || number.isApproximate() ? number.toDouble() : MODEST;
    if (Math.abs(value) < MODEST) {
      add(value);
    } else {
      large = large.add(number.toBigDecimal(PRECISION), PRECISION);
    }
  }

  void add(PreciseSum other) {
    add(other.total);
    add(other.lost);
    large = large.add(other.large, PRECISION);
  }

  /** Neumaier's summation: what each addition rounds away is kept aside. */
  private void add(double value) {
    double next = total + value;
    lost += Math.abs(total) >= Math.abs(value) ? (total - next) + value : (value - next) + total;
    total = next;
  }

  /**
   * What went through doubles keeps the 15 digits that they can vouch for. The mean of none is 0.
   */
  Num mean(long count) {
    BigDecimal points = BigDecimal.valueOf(Math.max(count, 1));
    BigDecimal modest = new BigDecimal(total + lost).divide(points, new MathContext(15));
    return Num.of(large.divide(points, PRECISION).add(modest, PRECISION));
  }
}
