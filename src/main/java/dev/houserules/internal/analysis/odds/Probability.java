package dev.houserules.internal.analysis.odds;

import dev.houserules.internal.base.number.DoubleMath;
import dev.houserules.internal.base.number.Num;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * A probability as the sum of two doubles, which carries about 31 digits: a million of them add up
 * with no visible error. True fractions would grow with each round of a repeat.
 */
public record Probability(double value, double rest) {
  public static final Probability NEVER = new Probability(0, 0);
  static final Probability CERTAIN = new Probability(1, 0);

  /** Whether {@link #of} keeps 31 digits of this number. */
  static boolean holds(Num number) {
    return number.isSmall()
        && DoubleMath.holds(number.numerator())
        && DoubleMath.holds(number.denominator());
  }

  /** The number is from 0 to 1, or is one that a chance {@link #holds}. */
  static Probability of(Num share) {
    double value = share.toDouble();
    if (!share.isSmall() || !DoubleMath.holds(share.denominator())) {
      return new Probability(value, 0);
    }
    double bottom = (double) share.denominator();
    return new Probability(value, Math.fma(-value, bottom, (double) share.numerator()) / bottom);
  }

  public Probability plus(Probability other) {
    double sum = value + other.value;
    double taken = sum - value;
    double lost = (value - (sum - taken)) + (other.value - taken);
    return normalised(sum, lost + rest + other.rest);
  }

  Probability times(Probability other) {
    double product = value * other.value;
    double lost = Math.fma(value, other.value, -product);
    return normalised(product, lost + value * other.rest + rest * other.value);
  }

  BigDecimal toBigDecimal(MathContext precision) {
    return new BigDecimal(value).add(new BigDecimal(rest), precision);
  }

  private static Probability normalised(double value, double rest) {
    double sum = value + rest;
    return new Probability(sum, rest - (sum - value));
  }
}
