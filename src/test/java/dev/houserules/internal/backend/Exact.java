package dev.houserules.internal.backend;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** A fraction for the independent evaluation. It shares no code with the engine's. */
record Exact(BigInteger top, BigInteger bottom) {
  Exact {
    if (bottom.signum() == 0) {
      throw new Undefined("division by zero");
    }
    BigInteger common = top.gcd(bottom).multiply(BigInteger.valueOf(bottom.signum()));
    top = top.divide(common);
    bottom = bottom.divide(common);
    if (Math.max(top.abs().bitLength(), bottom.bitLength()) > 65_536) {
      throw new Undefined("65536 bits");
    }
  }

  static Exact of(long whole) {
    return of(BigDecimal.valueOf(whole));
  }

  static Exact of(BigDecimal decimal) {
    BigDecimal plain = decimal.setScale(Math.max(decimal.scale(), 0));
    return new Exact(plain.unscaledValue(), BigInteger.TEN.pow(plain.scale()));
  }

  Exact plus(Exact other) {
    return new Exact(
        top.multiply(other.bottom).add(other.top.multiply(bottom)), bottom.multiply(other.bottom));
  }

  Exact minus(Exact other) {
    return plus(other.times(of(-1)));
  }

  Exact times(Exact other) {
    return new Exact(top.multiply(other.top), bottom.multiply(other.bottom));
  }

  Exact over(Exact other) {
    return new Exact(top.multiply(other.bottom), bottom.multiply(other.top));
  }

  Exact power(int exponent) {
    Exact result = new Exact(top.pow(Math.abs(exponent)), bottom.pow(Math.abs(exponent)));
    return exponent < 0 ? of(1).over(result) : result;
  }

  Exact rounded(RoundingMode mode) {
    return of(new BigDecimal(top).divide(new BigDecimal(bottom), 0, mode));
  }

  int compare(Exact other) {
    return top.multiply(other.bottom).compareTo(other.top.multiply(bottom));
  }

  double toDouble() {
    // A double holds both numbers, and IEEE 754 rounds their quotient once, to the nearest.
    if (top.bitLength() <= 53 && bottom.bitLength() <= 53) {
      return top.doubleValue() / bottom.doubleValue();
    }
    return Undefined.ifInfinite(Double.parseDouble(allDigits()));
  }

  float toFloat() {
    return Float.parseFloat(allDigits());
  }

  String text() {
    BigDecimal twelve = digits(new MathContext(12, RoundingMode.HALF_UP));
    return (twelve.abs().compareTo(new BigDecimal("1e11")) < 0
            ? twelve
            : new BigDecimal(top).divide(new BigDecimal(bottom), 3, RoundingMode.HALF_UP))
        .stripTrailingZeros()
        .toPlainString();
  }

  /** At least 800 digits: more than any double, or half way between two, has. */
  private String allDigits() {
    BigDecimal divisor = new BigDecimal(bottom);
    int decimals = 800 + divisor.precision();
    return new BigDecimal(top).divide(divisor, decimals, RoundingMode.HALF_UP).toString();
  }

  private BigDecimal digits(MathContext precision) {
    return new BigDecimal(top).divide(new BigDecimal(bottom), precision);
  }
}
