package dev.houserules.internal.base.number;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Predicate;

/**
 * The shortest decimal that names a finite float or double; the nearer, where two do. That is what
 * {@code toString} gives from Java 19 on, but Java 17 gives 9.9999998E10 for 1e11f.
 */
public final class ShortestDecimal {
  /** Any decimal of so few digits comes back from its float, so no shorter one needs trying. */
  private static final int FLOAT_DIGITS = 6;

  private static final int DOUBLE_DIGITS = 15;

  /** For the tiny values that have fewer bits. Java too gives them at least two digits. */
  private static final int FEWEST_DIGITS = 2;

  /** Just above a power of two, the nearest decimal may miss where the next one up does not. */
  private static final List<RoundingMode> ROUNDINGS =
      List.of(RoundingMode.HALF_EVEN, RoundingMode.UP);

  private ShortestDecimal() {}

  public static BigDecimal ofFloat(float value) {
    return search(
        new BigDecimal(value),
        Math.abs(value) < Float.MIN_NORMAL ? FEWEST_DIGITS : FLOAT_DIGITS,
        text -> Float.parseFloat(text) == value);
  }

  public static BigDecimal ofDouble(double value) {
    return search(
        new BigDecimal(value),
        Math.abs(value) < Double.MIN_NORMAL ? FEWEST_DIGITS : DOUBLE_DIGITS,
        text -> Double.parseDouble(text) == value);
  }

  private static BigDecimal search(BigDecimal exact, int fewest, Predicate<String> namesIt) {
    for (int digits = fewest; ; digits++) {
      for (RoundingMode rounding : ROUNDINGS) {
        BigDecimal candidate = exact.round(new MathContext(digits, rounding));
        if (namesIt.test(candidate.toString())) {
          return candidate.stripTrailingZeros();
        }
      }
    }
  }
}
