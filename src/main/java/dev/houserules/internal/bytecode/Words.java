package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.number.Longs;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.LongBinaryOperator;
import org.objectweb.asm.Opcodes;

/** Arithmetic on longs. Bounds fold constants, and drop the overflow checks that cannot fail. */
final class Words {
  private static final BigInteger LOWEST = BigInteger.valueOf(Long.MIN_VALUE);
  private static final BigInteger HIGHEST = BigInteger.valueOf(Long.MAX_VALUE);

  private final Code code;

  Words(Code code) {
    this.code = code;
  }

  Word plus(Word a, Word b) {
    if (a.is(0) || b.is(0)) {
      return a.is(0) ? b : a;
    }
    return checked(a, b, BigInteger::add, Opcodes.LADD, "addExact");
  }

  Word minus(Word a, Word b) {
    return b.is(0) ? a : checked(a, b, BigInteger::subtract, Opcodes.LSUB, "subtractExact");
  }

  Word times(Word a, Word b) {
    if (a.is(1) || b.is(1)) {
      return a.is(1) ? b : a;
    }
    return checked(a, b, BigInteger::multiply, Opcodes.LMUL, "multiplyExact");
  }

  static boolean productFits(Word a, Word b) {
    return corners(a, b, BigInteger::multiply).stream().allMatch(corner -> corner.bitLength() < 64);
  }

  Word negated(Word a) {
    return minus(Word.ZERO, a);
  }

  Word abs(Word a) {
    if (a.low() >= 0) {
      return a;
    }
    long most = a.low() == Long.MIN_VALUE ? Long.MAX_VALUE : Math.max(-a.low(), a.high());
    String method = a.low() == Long.MIN_VALUE ? "absExact" : "abs";
    return code.word(
        Op.call(Math.class, method, long.class, 1),
        Math.max(0, -Math.max(a.high(), -most)),
        most,
        a);
  }

  Word min(Word a, Word b) {
    if (a.high() <= b.low() || b.high() <= a.low()) {
      return a.high() <= b.low() ? a : b;
    }
    return pick("min", a, b, Math::min);
  }

  Word max(Word a, Word b) {
    if (a.low() >= b.high() || b.low() >= a.high()) {
      return a.low() >= b.high() ? a : b;
    }
    return pick("max", a, b, Math::max);
  }

  /** On ints the JIT never branches for these, so random inputs cost no missed prediction. */
  private Word pick(String name, Word a, Word b, LongBinaryOperator bound) {
    Op op =
        a.fitsInt() && b.fitsInt()
            ? Op.call(Support.class, name + "OfInts")
            : Op.call(Math.class, name, long.class, 2);
    return code.word(
        op, bound.applyAsLong(a.low(), b.low()), bound.applyAsLong(a.high(), b.high()), a, b);
  }

  Word floorDiv(Word a, Word divisor) {
    Op op = a.low() >= 0 ? Op.of(Opcodes.LDIV) : Op.call(Math.class, "floorDiv", long.class, 2);
    return quotient(op, a, divisor, Math::floorDiv);
  }

  Word ceilDiv(Word a, Word divisor) {
    return quotient(Op.call(Longs.class, "ceilDiv"), a, divisor, Longs::ceilDiv);
  }

  Word truncDiv(Word a, Word divisor) {
    return quotient(Op.of(Opcodes.LDIV), a, divisor, (x, y) -> x / y);
  }

  Word roundDiv(Word a, Word divisor) {
    return quotient(Op.call(Longs.class, "roundDiv"), a, divisor, Longs::roundDiv);
  }

  /** The divisor is positive. */
  private Word quotient(Op op, Word a, Word divisor, LongBinaryOperator divide) {
    if (divisor.is(1)) {
      return a;
    }
    long low = divide.applyAsLong(a.low(), a.low() < 0 ? divisor.low() : divisor.high());
    long high = divide.applyAsLong(a.high(), a.high() < 0 ? divisor.high() : divisor.low());
    return low == high ? Word.of(low) : code.word(op, low, high, a, divisor);
  }

  /** Throws at run time where the divisor is 0. */
  Word modulo(Word a, Word divisor) {
    Op op = Op.call(Math.class, "floorMod", long.class, 2);
    return code.word(op, Math.min(divisor.low(), 0), Math.max(divisor.high(), 0), a, divisor);
  }

  /** The exponent is not negative. */
  Word power(Word base, Word exponent) {
    if (base.is(1) || exponent.is(0)) {
      return Word.ONE;
    }
    if (exponent.isConstant() && exponent.low() > 0 && exponent.low() <= 4) {
      return times(base, power(base, Word.of(exponent.low() - 1)));
    }
    long low = base.low() >= 0 ? Long.signum(base.low()) : Long.MIN_VALUE;
    return code.word(Op.call(Longs.class, "power"), low, Long.MAX_VALUE, base, exponent);
  }

  private Word checked(
      Word a, Word b, BinaryOperator<BigInteger> exact, int opcode, String checking) {
    List<BigInteger> corners = corners(a, b, exact);
    BigInteger low = Collections.min(corners);
    BigInteger high = Collections.max(corners);
    if (low.bitLength() >= 64 || high.bitLength() >= 64) {
      Op op = Op.call(Math.class, checking, long.class, 2);
      return code.word(op, saturated(low), saturated(high), a, b);
    }
    return low.equals(high)
        ? Word.of(low.longValue())
        : code.word(Op.of(opcode), low.longValue(), high.longValue(), a, b);
  }

  private static List<BigInteger> corners(Word a, Word b, BinaryOperator<BigInteger> exact) {
    BigInteger aLow = BigInteger.valueOf(a.low());
    BigInteger aHigh = BigInteger.valueOf(a.high());
    BigInteger bLow = BigInteger.valueOf(b.low());
    BigInteger bHigh = BigInteger.valueOf(b.high());
    return List.of(
        exact.apply(aLow, bLow),
        exact.apply(aLow, bHigh),
        exact.apply(aHigh, bLow),
        exact.apply(aHigh, bHigh));
  }

  static long saturated(BigInteger value) {
    return value.max(LOWEST).min(HIGHEST).longValue();
  }
}
