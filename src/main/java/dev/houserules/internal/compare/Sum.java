package dev.houserules.internal.compare;

import dev.houserules.internal.number.Num;
import java.math.BigDecimal;
import java.math.MathContext;

/** Adds up numbers of any size, to far more digits than a mean prints. */
final class Sum {
  private static final MathContext PRECISION = MathContext.DECIMAL128;

  private double total;
  private double lost;
  private BigDecimal large = BigDecimal.ZERO;

  void add(Num number) {
    if (!number.isSmall() && !(number.isApproximate() && Math.abs(number.toDouble()) < 1e100)) {
      large = large.add(number.toBigDecimal(PRECISION), PRECISION);
      return;
    }
    // Neumaier's summation: what each addition rounds away is kept aside.
    double value = number.toDouble();
    double next = total + value;
    lost += Math.abs(total) >= Math.abs(value) ? (total - next) + value : (value - next) + total;
    total = next;
  }

  void add(Sum other) {
    large = large.add(other.value(), PRECISION);
  }

  /** To the 15 digits that the doubles in it can vouch for; 0 of nothing. */
  Num mean(long count) {
    return count == 0
        ? Num.ZERO
        : Num.of(value().divide(BigDecimal.valueOf(count), new MathContext(15)));
  }

  private BigDecimal value() {
    return large.add(new BigDecimal(total), PRECISION).add(new BigDecimal(lost), PRECISION);
  }
}
