package dev.houserules.internal.base.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A number, exact or approximate. Its methods define what each operator and function means.
 *
 * <p>An approximate number is of two kinds. One that minds edges stands for a true value, as in
 * {@link EdgeMath}. A plain one is an IEEE double and no more: so is all that has been through
 * approx or float32, and any result once it has left its call.
 *
 * <p>Generated MVEL calls them by name, so no instance method may be overloaded: MVEL can pick
 * another overload once it has optimised a call.
 */
public final class Num implements Value, Comparable<Num> {
  public static final Num ZERO = new Num(0, 1, null);
  public static final Num ONE = new Num(1, 1, null);

  private static final Num HALF = new Num(1, 2, null);
  private static final long APPROXIMATE = 0;
  private static final long LARGE = -1;
  private static final long MINDS_EDGES = -2;
  static final MathContext HOST_DIGITS = new MathContext(15, RoundingMode.HALF_EVEN);

  // A reduced fraction in two longs. Where `bottom` is APPROXIMATE or MINDS_EDGES, `top` holds a
  // double's bits; where it is LARGE, `large` holds the fraction. Each value has one form.
  private final long top;
  private final long bottom;
  private final @Nullable BigFraction large;

  private Num(long top, long bottom, @Nullable BigFraction large) {
    this.top = top;
    this.bottom = bottom;
    this.large = large;
  }

  public static Num of(long whole) {
    return new Num(whole, 1, null);
  }

  public static Num of(BigInteger whole) {
    return ofReduced(new BigFraction(whole, BigInteger.ONE));
  }

  public static Num of(BigDecimal decimal) {
    if (decimal.signum() == 0) {
      return ZERO;
    }
    if (Math.abs((long) decimal.scale()) > Limits.NUMBER_BITS) {
      throw Fault.tooManyBits();
    }
    BigInteger scale = BigInteger.TEN.pow(Math.abs(decimal.scale()));
    return decimal.scale() <= 0
        ? of(decimal.unscaledValue().multiply(scale))
        : ofReduced(new BigFraction(decimal.unscaledValue(), scale).reduced());
  }

  public static Num truth(boolean holds) {
    return holds ? ONE : ZERO;
  }

  /** The denominator must be positive. */
  public static Num fraction(long numerator, long denominator) {
    if (denominator == 1) {
      return of(numerator);
    }
    long common = LongMath.gcd(numerator, denominator);
    return new Num(numerator / common, denominator / common, null);
  }

  /** A host's finite double, read to 15 significant digits: 1.15 is 115/100. */
  public static Num ofHostDouble(double value) {
    long packed = DecimalReading.read(value);
    if (packed == DecimalReading.NONE) {
      return of(new BigDecimal(value, HOST_DIGITS));
    }
    // Only twos and fives can cancel, which is quicker than a gcd.
    long top = DecimalReading.numerator(packed);
    long bottom = DecimalReading.denominator(packed);
    while (top % 5 == 0 && bottom % 5 == 0) {
      top /= 5;
      bottom /= 5;
    }
    int twos = Long.numberOfTrailingZeros(top | bottom);
    return new Num(top >> twos, bottom >> twos, null);
  }

  /** A plain one. */
  public static Num approximate(double value) {
    return ofDouble(value, false);
  }

  private static Num ofDouble(double value, boolean mindsEdges) {
    if (!Double.isFinite(value)) {
      throw Fault.tooLargeToApproximate();
    }
    // Adding 0 turns -0 into 0.
    return new Num(
        Double.doubleToRawLongBits(value + 0.0), mindsEdges ? MINDS_EDGES : APPROXIMATE, null);
  }

  public static Num pi() {
    return ofDouble(Math.PI, true);
  }

  private static Num ofReduced(BigFraction fraction) {
    if (fraction.numerator().bitLength() < 64 && fraction.denominator().bitLength() < 64) {
      return new Num(fraction.numerator().longValue(), fraction.denominator().longValue(), null);
    }
    if (fraction.bits() > Limits.NUMBER_BITS) {
      throw Fault.tooManyBits();
    }
    return new Num(0, LARGE, fraction);
  }

  public Num plus(Num other) {
    if (isApproximate() || other.isApproximate()) {
      return inDoubles(other, Double::sum, EdgeMath::sum);
    }
    if (isNarrow() && other.isNarrow()) {
      return fraction(top * other.bottom + other.top * bottom, bottom * other.bottom);
    }
    return ofReduced(big().plus(other.big()));
  }

  public Num minus(Num other) {
    return plus(other.negated());
  }

  public Num times(Num other) {
    if (isApproximate() || other.isApproximate()) {
      return ofDouble(toDouble() * other.toDouble(), mindsEdgesWith(other));
    }
    if (isSmall()
        && other.isSmall()
        && LongMath.productFits(top, other.top)
        && LongMath.productFits(bottom, other.bottom)) {
      return fraction(top * other.top, bottom * other.bottom);
    }
    if (isSmall() && other.isSmall()) {
      Num first = fraction(top, other.bottom);
      Num second = fraction(other.top, bottom);
      if (LongMath.productFits(first.top, second.top)
          && LongMath.productFits(first.bottom, second.bottom)) {
        return new Num(first.top * second.top, first.bottom * second.bottom, null);
      }
    }
    return ofReduced(big().times(other.big()));
  }

  public Num over(Num divisor) {
    if (divisor.signum() == 0) {
      throw Fault.divisionByZero();
    }
    if (isApproximate() || divisor.isApproximate()) {
      return ofDouble(toDouble() / divisor.toDouble(), mindsEdgesWith(divisor));
    }
    return times(
        divisor.isSmall() && divisor.top != Long.MIN_VALUE
            ? new Num(divisor.bottom * divisor.signum(), Math.abs(divisor.top), null)
            : ofReduced(divisor.big().inverse()));
  }

  /** The remainder, with the divisor's sign. */
  public Num modulo(Num divisor) {
    if (divisor.signum() == 0) {
      throw Fault.divisionByZero();
    }
    if (isApproximate() || divisor.isApproximate()) {
      return inDoubles(divisor, DoubleMath::modulo, EdgeMath::modulo);
    }
    if (isLong() && divisor.isLong()) {
      return of(Math.floorMod(top, divisor.top));
    }
    if (isWhole() && divisor.isWhole()) {
      BigInteger rest = big().numerator().mod(divisor.big().numerator().abs());
      return divisor.signum() < 0 && rest.signum() > 0 ? of(rest).plus(divisor) : of(rest);
    }
    return minus(divisor.times(over(divisor).floor()));
  }

  /** Exact only where both are exact; the exponent must then be whole. */
  public Num power(Num exponent) {
    if (signum() == 0 && exponent.signum() < 0) {
      throw Fault.divisionByZero();
    }
    if (isApproximate() || exponent.isApproximate()) {
      require(signum() >= 0 || exponent.isWhole(), "a power of %s with a fractional exponent", 0);
      return inDoubles(exponent, StrictMath::pow, EdgeMath::power);
    }
    if (exponent.signum() == 0) {
      return ONE;
    }
    BigFraction base = exponent.signum() < 0 ? big().inverse() : big();
    return ofReduced(base.power(exponent.toBigInteger().abs()));
  }

  /** For an exponent that the checker found cannot be negative, though rounding may make it so. */
  public Num wholePower(Num exponent) {
    if (exponent.signum() < 0) {
      throw new Fault(
          "this power must give a whole number, but its exponent is " + exponent,
          "an approximate value was too small or too near an edge to keep its sign: write max(..., 0) around the exponent");
    }
    return power(exponent);
  }

  public Num negated() {
    if (isApproximate()) {
      return ofDouble(-toDouble(), mindsEdges());
    }
    return isSmall() && top != Long.MIN_VALUE
        ? new Num(-top, bottom, null)
        : ofReduced(new BigFraction(big().numerator().negate(), big().denominator()));
  }

  public Num abs() {
    return signum() < 0 ? negated() : this;
  }

  public Num min(Num other) {
    return picked(compareTo(other) <= 0, other);
  }

  public Num max(Num other) {
    return picked(compareTo(other) >= 0, other);
  }

  public Num clamp(Num low, Num high) {
    if (low.order(high) > 0) {
      throw new Fault(
          "clamp's low bound, " + low + ", is above its high bound, " + high,
          "write clamp(x, low, high) with low at most high");
    }
    return max(low).min(high);
  }

  public Num floor() {
    if (isApproximate()) {
      return ofWhole(Math.floor(mindsEdges() ? EdgeMath.raised(toDouble()) : toDouble()));
    }
    return isSmall() ? of(LongMath.floorDiv(top, bottom)) : of(big().floor());
  }

  public Num ceil() {
    return negated().floor().negated();
  }

  public Num trunc() {
    return signum() < 0 ? ceil() : floor();
  }

  /** Halves go away from zero. */
  public Num round() {
    if (isApproximate()) {
      return ofWhole(DoubleMath.round(mindsEdges() ? EdgeMath.enlarged(toDouble()) : toDouble()));
    }
    Num whole = trunc();
    return minus(whole).abs().compareTo(HALF) < 0 ? whole : whole.plus(of(signum()));
  }

  /** Exact. With a negative count of digits, to tens, hundreds and so on. */
  public Num roundTo(Num digits) {
    Num scale = of(10).power(digits);
    return times(scale).round().over(scale);
  }

  public Num sqrt() {
    require(signum() >= 0, "the square root of %s", 0);
    return ofDouble(Math.sqrt(toDouble()), mindsEdges());
  }

  public Num cbrt() {
    return through(StrictMath::cbrt, EdgeMath::cbrt);
  }

  public Num ln() {
    require(signum() > 0, "the logarithm of %s", 1);
    return through(StrictMath::log, EdgeMath::ln);
  }

  public Num log10() {
    require(signum() > 0, "the logarithm of %s", 1);
    return through(StrictMath::log10, EdgeMath::log10);
  }

  public Num log(Num base) {
    require(signum() > 0, "the logarithm of %s", 1);
    base.require(base.signum() > 0 && base.toDouble() != 1, "a logarithm in base %s", 2);
    return inDoubles(base, DoubleMath::log, EdgeMath::log);
  }

  public Num exp() {
    return through(StrictMath::exp, EdgeMath::exp);
  }

  public Num sin() {
    return through(StrictMath::sin, EdgeMath::sin);
  }

  public Num cos() {
    return through(StrictMath::cos, EdgeMath::cos);
  }

  public Num widened() {
    return isApproximate() ? this : ofDouble(toDouble(), true);
  }

  public Num approx() {
    return approximate(toDouble());
  }

  public Num float32() {
    double value = toDouble();
    double nearest = DoubleMath.float32(value);
    if (Double.isInfinite(nearest)) {
      throw new Fault(
          this + " is past the largest 32-bit float, about 3.4e38",
          "cap it with min, or use approx");
    }
    // Rounding an exact value to a double may have moved it onto a tie.
    double other = DoubleMath.otherFloat32(value);
    int side = other == nearest || isApproximate() ? 0 : compareTo(of(new BigDecimal(value)));
    return approximate(
        side == 0 ? nearest : side > 0 ? Math.max(nearest, other) : Math.min(nearest, other));
  }

  /** As a call's result, for which it no longer matters how it came about. */
  @Override
  public Num plain() {
    return bottom == MINDS_EDGES ? approx() : this;
  }

  /** The whole number or the half that a rounding takes this for, or else this. */
  public Num onItsEdge() {
    if (bottom != MINDS_EDGES) {
      return this;
    }
    double whole = Math.floor(toDouble());
    double edge = whole + Math.rint(2 * (toDouble() - whole)) / 2;
    return EdgeMath.lowered(toDouble()) <= edge && edge <= EdgeMath.raised(toDouble())
        ? approximate(edge)
        : this;
  }

  public Num less(Num other) {
    return truth(order(other) < 0);
  }

  public Num atMost(Num other) {
    return truth(order(other) <= 0);
  }

  public Num greater(Num other) {
    return truth(order(other) > 0);
  }

  public Num atLeast(Num other) {
    return truth(order(other) >= 0);
  }

  public Num same(Num other) {
    return truth(order(other) == 0);
  }

  public Num different(Num other) {
    return truth(order(other) != 0);
  }

  public Num opposite() {
    return truth(!isTrue());
  }

  public boolean isTrue() {
    return top != 0;
  }

  public boolean isApproximate() {
    return bottom == APPROXIMATE || bottom == MINDS_EDGES;
  }

  /** Whether this is exact and fits {@link #numerator} and {@link #denominator}. */
  public boolean isSmall() {
    return bottom > 0;
  }

  /** Whether the value has no fractional part, whatever its type. */
  public boolean isWhole() {
    if (isApproximate()) {
      return toDouble() == Math.rint(toDouble());
    }
    return large == null ? bottom == 1 : large.isWhole();
  }

  public boolean isLong() {
    return bottom == 1;
  }

  public long numerator() {
    return top;
  }

  public long denominator() {
    return bottom;
  }

  public int signum() {
    return large == null ? Long.signum(top) : large.numerator().signum();
  }

  /** The size of the larger of the numerator and the denominator; 64 for a small value. */
  public int bits() {
    return large == null ? Long.SIZE : large.bits();
  }

  public int numeratorBits() {
    return large == null
        ? Long.SIZE - Long.numberOfLeadingZeros(Math.abs(top))
        : large.numerator().bitLength();
  }

  public int denominatorBits() {
    return large == null
        ? Long.SIZE - Long.numberOfLeadingZeros(bottom)
        : large.denominator().bitLength();
  }

  /** The nearest double, or a fault where the value is too large for one. */
  public double toDouble() {
    if (isApproximate()) {
      return Double.longBitsToDouble(top);
    }
    double nearest =
        isLong() ? (double) top : isSmall() ? DoubleMath.nearest(top, bottom) : Double.NaN;
    return Double.isNaN(nearest) ? approximate(big().nearestDouble()).toDouble() : nearest;
  }

  /** The value, which must be whole. */
  public BigInteger toBigInteger() {
    return floor().big().numerator();
  }

  /** In full where the value is exact and whole, and to the given precision otherwise. */
  public BigDecimal toBigDecimal(MathContext precision) {
    if (isApproximate()) {
      return new BigDecimal(toDouble(), precision);
    }
    BigDecimal numerator = new BigDecimal(big().numerator());
    return isWhole() ? numerator : numerator.divide(new BigDecimal(big().denominator()), precision);
  }

  /** As one would type it, with no digit lost: a decimal where it ends, else a fraction. */
  public String typedText() {
    return NumberPrinter.typed(this);
  }

  /** With no exponent and every digit of its whole part. Decimals fill up to 12 digits. */
  @Override
  public String toString() {
    return NumberPrinter.printed(this);
  }

  /** As a formula compares: unlike {@link #compareTo}, it takes values on one edge as equal. */
  public int order(Num other) {
    return (isApproximate() || other.isApproximate()) && mindsEdgesWith(other)
        ? (int) Math.signum(EdgeMath.gap(toDouble(), other.toDouble()))
        : compareTo(other);
  }

  @Override
  public int compareTo(Num other) {
    if (isLong() && other.isLong()) {
      return Long.compare(top, other.top);
    }
    if (isApproximate() || other.isApproximate()) {
      return Double.compare(toDouble(), other.toDouble());
    }
    return isSmall() && other.isSmall()
        ? LongMath.compareProducts(top, other.bottom, other.top, bottom)
        : big().compare(other.big());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Num that
        && top == that.top
        && bottom == that.bottom
        && Objects.equals(large, that.large);
  }

  @Override
  public int hashCode() {
    return large == null ? Long.hashCode(top + (bottom - 1) * 1_000_003) : large.hashCode();
  }

  private static Num ofWhole(double whole) {
    return Math.abs(whole) < 0x1p63 ? of((long) whole) : of(new BigDecimal(whole));
  }

  private boolean mindsEdges() {
    return bottom != APPROXIMATE;
  }

  private boolean mindsEdgesWith(Num other) {
    return mindsEdges() && other.mindsEdges();
  }

  private Num picked(boolean self, Num other) {
    Num picked = self ? this : other;
    return mindsEdgesWith(other) ? picked : picked.plain();
  }

  private Num through(DoubleUnaryOperator plain, DoubleUnaryOperator minding) {
    return ofDouble((mindsEdges() ? minding : plain).applyAsDouble(toDouble()), mindsEdges());
  }

  private Num inDoubles(Num other, DoubleBinaryOperator plain, DoubleBinaryOperator minding) {
    boolean minds = mindsEdgesWith(other);
    return ofDouble((minds ? minding : plain).applyAsDouble(toDouble(), other.toDouble()), minds);
  }

  /** Whether sums and products of two such values are sure to fit a long. */
  private boolean isNarrow() {
    return bottom > 0 && bottom == (int) bottom && top == (int) top;
  }

  BigFraction big() {
    return large == null
        ? new BigFraction(BigInteger.valueOf(top), BigInteger.valueOf(bottom))
        : large;
  }

  private void require(boolean defined, String what, int lowest) {
    if (!defined) {
      throw new Fault(
          what.replace("%s", toString()) + " does not exist",
          "keep the number in range, as in max(x, " + lowest + "), or give its input a min");
    }
  }
}
