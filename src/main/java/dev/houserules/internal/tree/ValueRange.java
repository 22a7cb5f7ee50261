package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Bounds that a number is sure to stay within. An absent bound is infinite.
 *
 * @param skipsZero whether 0 is ruled out even where it lies within the bounds
 */
public record ValueRange(@Nullable Num low, @Nullable Num high, boolean skipsZero) {
  public static final ValueRange ANY = new ValueRange(null, null, false);
  public static final ValueRange NOT_NEGATIVE = new ValueRange(Num.ZERO, null, false);
  public static final ValueRange NOT_ZERO = new ValueRange(null, null, true);

  /** Past this size a bound costs more to carry than it tells. */
  private static final int MOST_BITS = 512;

  public static ValueRange of(Num value) {
    return new ValueRange(value, value, false);
  }

  /** Its one value, where the bounds meet. */
  public Optional<Num> only() {
    return Optional.ofNullable(low).filter(value -> value.equals(high));
  }

  public boolean canBeNegative() {
    return low == null || low.signum() < 0;
  }

  public boolean canBePositive() {
    return high == null || high.signum() > 0;
  }

  public boolean canBeZero() {
    return !skipsZero && (low == null || low.signum() <= 0) && (high == null || high.signum() >= 0);
  }

  public boolean isEmpty() {
    return (low != null && high != null && low.compareTo(high) > 0)
        || !(canBeNegative() || canBePositive() || canBeZero());
  }

  public ValueRange or(ValueRange other) {
    return new ValueRange(
        both(low, other.low, Num::min),
        both(high, other.high, Num::max),
        !canBeZero() && !other.canBeZero());
  }

  public ValueRange within(ValueRange other) {
    return new ValueRange(
        either(low, other.low, Num::max),
        either(high, other.high, Num::min),
        skipsZero || other.skipsZero);
  }

  public ValueRange negated() {
    return new ValueRange(map(high, Num::negated), map(low, Num::negated), skipsZero);
  }

  public ValueRange plus(ValueRange other) {
    boolean sameSide =
        !(canBeNegative() || other.canBeNegative()) || !(canBePositive() || other.canBePositive());
    return new ValueRange(
        both(low, other.low, Num::plus),
        both(high, other.high, Num::plus),
        sameSide && !(canBeZero() && other.canBeZero()));
  }

  public ValueRange times(ValueRange other) {
    boolean neverZero = !canBeZero() && !other.canBeZero();
    if (!canBeNegative() && !other.canBeNegative()) {
      Num least = both(low, other.low, Num::times);
      return new ValueRange(
          least == null ? Num.ZERO : least, both(high, other.high, Num::times), neverZero);
    }
    if (canBeNegative() && !canBePositive()) {
      return negated().times(other).negated();
    }
    if (other.canBeNegative() && !other.canBePositive()) {
      return times(other.negated()).negated();
    }
    List<Num> corners = new ArrayList<>();
    for (Num a : new Num[] {low, high}) {
      for (Num b : new Num[] {other.low, other.high}) {
        Num corner = both(a, b, Num::times);
        if (corner == null) {
          return new ValueRange(null, null, neverZero);
        }
        corners.add(corner);
      }
    }
    return new ValueRange(Collections.min(corners), Collections.max(corners), neverZero);
  }

  public ValueRange over(ValueRange divisor) {
    if (divisor.canBeNegative()) {
      return divisor.canBePositive()
          ? new ValueRange(null, null, !canBeZero())
          : over(divisor.negated()).negated();
    }
    Num least =
        canBeNegative() ? both(low, divisor.low, Num::over) : both(low, divisor.high, Num::over);
    Num most =
        canBePositive() ? both(high, divisor.low, Num::over) : both(high, divisor.high, Num::over);
    return new ValueRange(
        least == null && !canBeNegative() ? Num.ZERO : least,
        most == null && !canBePositive() ? Num.ZERO : most,
        !canBeZero());
  }

  public ValueRange max(ValueRange other) {
    return new ValueRange(
        either(low, other.low, Num::max),
        both(high, other.high, Num::max),
        isPositive() || other.isPositive() || (!canBeZero() && !other.canBeZero()));
  }

  public ValueRange min(ValueRange other) {
    return negated().max(other.negated()).negated();
  }

  public ValueRange abs() {
    return max(negated()).within(NOT_NEGATIVE);
  }

  /** The range of a function that never falls as its argument rises. */
  public ValueRange rising(UnaryOperator<Num> function, boolean zeroOnlyAtZero) {
    return new ValueRange(map(low, function), map(high, function), zeroOnlyAtZero && !canBeZero());
  }

  public boolean isPositive() {
    return !canBeNegative() && !canBeZero();
  }

  private static @Nullable Num map(@Nullable Num bound, UnaryOperator<Num> function) {
    return both(bound, bound, (same, unused) -> function.apply(same));
  }

  private static @Nullable Num both(@Nullable Num a, @Nullable Num b, BinaryOperator<Num> combine) {
    if (a == null || b == null) {
      return null;
    }
    try {
      Num bound = combine.apply(a, b);
      return bound.bits() > MOST_BITS ? null : bound;
    } catch (Fault unbounded) {
      return null;
    }
  }

  private static @Nullable Num either(@Nullable Num a, @Nullable Num b, BinaryOperator<Num> pick) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    Num picked = both(a, b, pick);
    return picked == null ? a : picked;
  }
}
