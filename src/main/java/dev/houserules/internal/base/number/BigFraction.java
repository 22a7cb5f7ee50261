package dev.houserules.internal.base.number;

import java.math.BigInteger;

/** Exact arithmetic past 64 bits. The denominator is positive. */
record BigFraction(BigInteger numerator, BigInteger denominator) {
  /** Reduced where both are. As in {@link #times}, no gcd is taken of two products. */
  BigFraction plus(BigFraction other) {
    if (isWhole() && other.isWhole()) {
      return new BigFraction(numerator.add(other.numerator), BigInteger.ONE);
    }
    BigInteger shared = denominator.gcd(other.denominator);
    BigInteger top =
        numerator
            .multiply(other.denominator.divide(shared))
            .add(other.numerator.multiply(denominator.divide(shared)));
    BigInteger common = top.gcd(shared);
    return new BigFraction(
        top.divide(common), denominator.divide(shared).multiply(other.denominator.divide(common)));
  }

  /** Reduced where both are. Cancelling first is quick when one is small, as in compound growth. */
  BigFraction times(BigFraction other) {
    BigFraction first = new BigFraction(numerator, other.denominator).reduced();
    BigFraction second = new BigFraction(other.numerator, denominator).reduced();
    return new BigFraction(
        first.numerator.multiply(second.numerator), first.denominator.multiply(second.denominator));
  }

  BigFraction inverse() {
    return numerator.signum() < 0
        ? new BigFraction(denominator.negate(), numerator.negate())
        : new BigFraction(denominator, numerator);
  }

  BigFraction reduced() {
    if (isWhole()) {
      return this;
    }
    BigInteger common = numerator.gcd(denominator);
    return new BigFraction(numerator.divide(common), denominator.divide(common));
  }

  /** Refuses a result that is sure to pass the size limit, before spending time on it. */
  BigFraction power(BigInteger exponent) {
    if (bits() <= 1) {
      boolean flips = numerator.signum() < 0 && !exponent.testBit(0);
      return flips ? new BigFraction(BigInteger.ONE, BigInteger.ONE) : this;
    }
    if (exponent.bitLength() > 30 || (bits() - 1L) * exponent.intValue() > Limits.NUMBER_BITS) {
      throw Fault.tooManyBits();
    }
    return new BigFraction(
        numerator.pow(exponent.intValue()), denominator.pow(exponent.intValue()));
  }

  boolean isWhole() {
    return denominator.equals(BigInteger.ONE);
  }

  BigInteger floor() {
    if (isWhole()) {
      return numerator;
    }
    BigInteger[] division = numerator.divideAndRemainder(denominator);
    return division[1].signum() < 0 ? division[0].subtract(BigInteger.ONE) : division[0];
  }

  int compare(BigFraction other) {
    return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
  }

  int bits() {
    return Math.max(numerator.abs().bitLength(), denominator.bitLength());
  }

  /** The nearest double, ties to even; infinite when there is none. */
  double nearestDouble() {
    BigInteger top = numerator.abs();
    int exponent = top.bitLength() - denominator.bitLength();
    if (top.shiftLeft(Math.max(-exponent, 0))
            .compareTo(denominator.shiftLeft(Math.max(exponent, 0)))
        < 0) {
      exponent--;
    }
    // Round once, at the last bit that a double of this size has.
    int lastBit = Math.max(exponent, Double.MIN_EXPONENT) - 52;
    BigInteger divisor = denominator.shiftLeft(Math.max(lastBit, 0));
    BigInteger[] division = top.shiftLeft(Math.max(-lastBit, 0)).divideAndRemainder(divisor);
    int half = division[1].shiftLeft(1).compareTo(divisor);
    boolean up = half > 0 || (half == 0 && division[0].testBit(0));
    double mantissa = (double) (division[0].longValue() + (up ? 1 : 0));
    return numerator.signum() * Math.scalb(mantissa, lastBit);
  }
}
