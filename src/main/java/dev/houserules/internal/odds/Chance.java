package dev.houserules.internal.odds;

import dev.houserules.internal.number.Doubles;
import dev.houserules.internal.number.Num;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * A probability as the sum of two doubles, which carries about 31 digits: a million of them add up
 * with no visible error. True fractions would grow with each round of a repeat.
 */
public record Chance(double value, double rest) {
  public static final Chance NEVER = new Chance(0, 0);
  static final Chance CERTAIN = new Chance(1, 0);

  /** Whether {@link #of} keeps 31 digits of this number. */
  static boolean holds(Num number) {
    return number.isSmall()
        && Doubles.holds(number.numerator())
        && Doubles.holds(number.denominator());
  }

  /** The number is from 0 to 1, or is one that a chance {@link #holds}. */
  static Chance of(Num share) {
    double value = share.toDouble();
    if (!share.isSmall() || !Doubles.holds(share.denominator())) {
      return new Chance(value, 0);
    }
    double bottom = (double) share.denominator();
    return new Chance(value, Math.fma(-value, bottom, (double) share.numerator()) / bottom);
  }

  public Chance plus(Chance other) {
    double sum = value + other.value;
    double taken = sum - value;
    double lost = (value - (sum - taken)) + (other.value - taken);
    return normalised(sum, lost + rest + other.rest);
  }

  Chance times(Chance other) {
    double product = value * other.value;
    double lost = Math.fma(value, other.value, -product);
    return normalised(product, lost + value * other.rest + rest * other.value);
  }

  BigDecimal toBigDecimal(MathContext precision) {
    return new BigDecimal(value).add(new BigDecimal(rest), precision);
  }

  private static Chance normalised(double value, double rest) {
    double sum = value + rest;
    return new Chance(sum, rest - (sum - value));
  }
}
