package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.ir.WordOrigin;
import dev.houserules.internal.backend.jvm.ir.WordOrigin.WordOperation;
import dev.houserules.internal.backend.jvm.linked.BranchlessMath;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.base.number.LongMath;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.LongStream;
import org.objectweb.asm.Opcodes;

/** Arithmetic on longs. Bounds fold constants, and drop the overflow checks that cannot fail. */
public final class LongArithmetic {
  private static final BigInteger LOWEST = BigInteger.valueOf(Long.MIN_VALUE);
  private static final BigInteger HIGHEST = BigInteger.valueOf(Long.MAX_VALUE);

  private final MethodBuilder code;

  LongArithmetic(MethodBuilder code) {
    this.code = code;
  }

  Word plus(Word a, Word b) {
    if (a.is(0) || b.is(0)) {
      return a.is(0) ? b : a;
    }
    return derived(
        WordOperation.PLUS, a, b, checked(a, b, BigInteger::add, Opcodes.LADD, "addExact"));
  }

  Word minus(Word a, Word b) {
    return b.is(0)
        ? a
        : derived(
            WordOperation.MINUS,
            a,
            b,
            checked(a, b, BigInteger::subtract, Opcodes.LSUB, "subtractExact"));
  }

  Word times(Word a, Word b) {
    if (a.is(1) || b.is(1)) {
      return a.is(1) ? b : a;
    }
    Word product =
        derived(
            WordOperation.TIMES,
            a,
            b,
            checked(a, b, BigInteger::multiply, Opcodes.LMUL, "multiplyExact"));
    return a.isSameAs(b) ? product.within(0, Long.MAX_VALUE) : product;
  }

  static boolean productFits(Word a, Word b) {
    return corners(a, b, BigInteger::multiply).stream().allMatch(corner -> corner.bitLength() < 64);
  }

  public static boolean differenceFits(Word a, Word b) {
    return corners(a, b, BigInteger::subtract).stream().allMatch(corner -> corner.bitLength() < 64);
  }

  Word negated(Word a) {
    return minus(Word.ZERO, a);
  }

  Word abs(Word a) {
    if (a.low() >= 0 || a.high() <= 0) {
      return a.low() >= 0 ? a : negated(a);
    }
    return a.low() == Long.MIN_VALUE
        ? code.word(
            StackOperation.call(Math.class, "absExact", long.class, 1)
                .with(StackOperation.Effect.OVERFLOW, 5),
            0,
            Long.MAX_VALUE,
            a)
        : code.word(
            StackOperation.call(Math.class, "abs", long.class, 1).plain(3),
            0,
            Math.max(-a.low(), a.high()),
            a);
  }

  Word min(Word a, Word b) {
    if (a.high() <= b.low() || b.high() <= a.low()) {
      return a.high() <= b.low() ? a : b;
    }
    return derived(WordOperation.MIN, a, b, pick("min", a, b, Math::min));
  }

  Word max(Word a, Word b) {
    if (a.low() >= b.high() || b.low() >= a.high()) {
      return a.low() >= b.high() ? a : b;
    }
    if (a.is(0) || b.is(0)) {
      Word other = a.is(0) ? b : a;
      return derived(
          WordOperation.MAX,
          a,
          b,
          code.word(
              StackOperation.call(BranchlessMath.class, "atLeastZero").plain(2),
              0,
              other.high(),
              other));
    }
    return derived(WordOperation.MAX, a, b, pick("max", a, b, Math::max));
  }

  /** With no jump where the bounds allow, so that random inputs cost no missed prediction. */
  private Word pick(String name, Word a, Word b, LongBinaryOperator bound) {
    StackOperation op;
    if (a.fitsInt() && b.fitsInt()) {
      op = StackOperation.call(BranchlessMath.class, name + "OfInts").plain(3);
    } else if (differenceFits(a, b)) {
      op = StackOperation.call(BranchlessMath.class, name + "OfLongs").plain(4);
    } else {
      op = StackOperation.call(Math.class, name, long.class, 2).plain(8);
    }
    return code.word(
        op, bound.applyAsLong(a.low(), b.low()), bound.applyAsLong(a.high(), b.high()), a, b);
  }

  /** The exponent is not negative. */
  Word power(Word base, Word exponent) {
    if (base.is(1) || exponent.is(0)) {
      return Word.ONE;
    }

    long low = base.low() >= 0 ? Long.signum(base.low()) : Long.MIN_VALUE;
    if (base.isConstant() && base.low() > 1) {
      long[] powers =
          LongStream.iterate(
                  1,
                  power -> power > 0,
                  power -> LongMath.productFits(power, base.low()) ? power * base.low() : 0)
              .toArray();
      return code.word(
          StackOperation.call(BytecodeIntrinsics.class, "powerIn")
              .with(StackOperation.Effect.OVERFLOW, 4),
          low,
          Long.MAX_VALUE,
          code.constant(() -> powers, long[].class),
          exponent);
    }
    return code.word(
        StackOperation.call(BytecodeIntrinsics.class, "power")
            .with(StackOperation.Effect.OVERFLOW, 20),
        low,
        Long.MAX_VALUE,
        base,
        exponent);
  }

  private Word derived(WordOperation operation, Word a, Word b, Word result) {
    return code.made(result, new WordOrigin.Derived(operation, a, b));
  }

  private Word checked(
      Word a, Word b, BinaryOperator<BigInteger> exact, int opcode, String checking) {
    List<BigInteger> corners = corners(a, b, exact);
    BigInteger low = Collections.min(corners);
    BigInteger high = Collections.max(corners);
    if (low.bitLength() >= 64 || high.bitLength() >= 64) {

      StackOperation op =
          StackOperation.call(BytecodeIntrinsics.class, checking, long.class, 2)
              .with(StackOperation.Effect.OVERFLOW, 4);
      return code.word(op, saturated(low), saturated(high), a, b);
    }
    return low.equals(high)
        ? Word.of(low.longValue())
        : code.word(StackOperation.of(opcode), low.longValue(), high.longValue(), a, b);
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
