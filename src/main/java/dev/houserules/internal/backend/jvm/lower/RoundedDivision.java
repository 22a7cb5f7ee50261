package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BranchlessMath;
import dev.houserules.internal.base.number.LongMath;
import java.math.BigInteger;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;

/**
 * Rounded division by a positive word, in the cheapest way that the bounds allow: a shift, a
 * multiplication and a shift (after Granlund and Montgomery, 1994), 32 bits, or 64.
 */
final class RoundedDivision {
  private static final int DIVISION_COST = 12;

  private final MethodBuilder code;
  private final LongArithmetic words;

  RoundedDivision(MethodBuilder code) {
    this.code = code;
    words = new LongArithmetic(code);
  }

  Word floor(Word a, Word divisor) {
    return quotient(
        a,
        divisor,
        Math::floorDiv,
        () -> divisor.isConstant() ? byConstant(a, divisor.low()) : divided(a, divisor));
  }

  Word ceil(Word a, Word divisor) {
    return quotient(
        a,
        divisor,
        LongMath::ceilDiv,
        () ->
            a.high() <= Long.MAX_VALUE - divisor.high()
                ? floor(words.plus(a, words.minus(divisor, Word.ONE)), divisor)
                : slowly(StackOperation.call(LongMath.class, "ceilDiv"), a, divisor));
  }

  Word trunc(Word a, Word divisor) {
    return a.low() >= 0
        ? floor(a, divisor)
        : quotient(
            a, divisor, (x, y) -> x / y, () -> slowly(StackOperation.of(Opcodes.LDIV), a, divisor));
  }

  Word round(Word a, Word divisor) {
    return quotient(
        a,
        divisor,
        LongMath::roundDiv,
        () ->
            a.low() >= 0 && a.high() <= Long.MAX_VALUE - divisor.high()
                ? floor(words.plus(a, floor(divisor, Word.of(2))), divisor)
                : slowly(StackOperation.call(LongMath.class, "roundDiv"), a, divisor));
  }

  /** The divisor may have any sign. Throws at run time where it is 0. */
  Word modulo(Word a, Word divisor) {
    if (divisor.isConstant() && divisor.low() > 0) {
      // The product and the difference may wrap: what is left is still the remainder.
      Word multiple = code.anyWord(StackOperation.of(Opcodes.LMUL), floor(a, divisor), divisor);
      return code.word(StackOperation.of(Opcodes.LSUB), 0, divisor.low() - 1, a, multiple);
    }
    StackOperation op =
        StackOperation.call(Math.class, "floorMod", long.class, 2)
            .with(StackOperation.Effect.ERROR, DIVISION_COST);
    return code.word(op, Math.min(divisor.low(), 0), Math.max(divisor.high(), 0), a, divisor);
  }

  private static Word quotient(
      Word a, Word divisor, LongBinaryOperator meaning, Supplier<Word> work) {
    if (divisor.is(1)) {
      return a;
    }
    long low = meaning.applyAsLong(a.low(), a.low() < 0 ? divisor.low() : divisor.high());
    long high = meaning.applyAsLong(a.high(), a.high() < 0 ? divisor.high() : divisor.low());
    return low == high ? Word.of(low) : work.get().within(low, high);
  }

  private Word divided(Word a, Word divisor) {
    if (a.low() < 0) {
      return slowly(StackOperation.call(LongMath.class, "floorDiv"), a, divisor);
    }
    return a.fitsInt() && divisor.fitsInt()
        ? code.anyWord(
            StackOperation.call(BranchlessMath.class, "quotientOfInts").bounded(DIVISION_COST - 2),
            a,
            divisor)
        : slowly(StackOperation.of(Opcodes.LDIV), a, divisor);
  }

  /** The JIT multiplies for a constant divisor too, with corrections for any sign and size. */
  private Word slowly(StackOperation op, Word a, Word divisor) {
    return code.anyWord(op.bounded(divisor.isConstant() ? 8 : DIVISION_COST), a, divisor);
  }

  /**
   * With m = ⌈2ˢ / d⌉ and e = m × d - 2ˢ, ⌊n × m / 2ˢ⌋ is ⌊n / d⌋ for every n from 0 with n × e
   * under 2ˢ. A value that may be negative is first raised by a multiple of d.
   */
  private Word byConstant(Word a, long divisor) {
    if (Long.bitCount(divisor) == 1) {
      return shifted(a, Long.numberOfTrailingZeros(divisor));
    }
    BigInteger d = BigInteger.valueOf(divisor);
    BigInteger raise = BigInteger.valueOf(Math.min(Math.floorDiv(a.low(), divisor), 0)).negate();
    BigInteger most = BigInteger.valueOf(Math.max(a.high(), 0)).add(raise.multiply(d));
    int places = d.bitLength();
    while (most.multiply(excess(d, places)).bitLength() > places) {
      places++;
    }
    BigInteger m = multiplier(d, places);
    if (most.multiply(m).bitLength() < Long.SIZE && places < Long.SIZE) {
      // Raising by r × d, and lowering the quotient by r, comes to adding r × e to the product.
      BigInteger e = excess(d, places);
      Word product = words.times(a, Word.of(m.longValueExact()));
      return shifted(words.plus(product, Word.of(raise.multiply(e).longValueExact())), places);
    }
    // Each further place at most doubles e, so the condition still holds.
    places = Math.max(places, Long.SIZE);
    m = multiplier(d, places);
    if (most.bitLength() >= Long.SIZE || m.bitLength() >= Long.SIZE) {
      return divided(a, Word.of(divisor));
    }
    Word raised = words.plus(a, Word.of(raise.multiply(d).longValueExact()));
    StackOperation highHalf =
        StackOperation.call(Math.class, "multiplyHigh", long.class, 2).plain(3);
    Word high = code.word(highHalf, 0, Long.MAX_VALUE, raised, Word.of(m.longValueExact()));
    return words.minus(shifted(high, places - Long.SIZE), Word.of(raise.longValueExact()));
  }

  private static BigInteger multiplier(BigInteger divisor, int places) {
    return BigInteger.ONE.shiftLeft(places).divide(divisor).add(BigInteger.ONE);
  }

  private static BigInteger excess(BigInteger divisor, int places) {
    return divisor.subtract(BigInteger.ONE.shiftLeft(places).mod(divisor));
  }

  private Word shifted(Word a, int places) {
    return places == 0
        ? a
        : code.word(
            StackOperation.call(BranchlessMath.class, "shifted").plain(1),
            a.low() >> places,
            a.high() >> places,
            a,
            Word.of(places));
  }
}
