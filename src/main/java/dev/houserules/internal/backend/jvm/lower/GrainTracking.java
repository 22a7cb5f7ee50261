package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.LoweredValue.Estimate;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Grain;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.PairMath;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.LargeNumberBudget;

/**
 * Follows how long an estimate's fraction may be. That settles its edges, and keeps it within the
 * limits that MVEL has for the fraction itself.
 */
final class GrainTracking {
  /** It leaves room under the limit on bits for any estimate's reach. */
  static final long MOST = 8L * (Limits.NUMBER_BITS - 2048);

  /** For each pair of 32-bit words, more than {@link LargeNumberBudget} charges any arithmetic. */
  static final int ARITHMETIC = 110;

  /** The same for a power, a comparison or a rounding. */
  static final int READING = 4;

  /** The same for a remainder, on each of its operands. */
  static final int REMAINDER = 500;

  /** In bits: it covers the costs that grow with one operand alone. */
  private static final int OVERHEAD = 13 * 32;

  private final MethodBuilder code;
  private final LongArithmetic words;

  GrainTracking(MethodBuilder code) {
    this.code = code;
    words = new LongArithmetic(code);
  }

  static Grain of(Num constant) {
    if (!constant.isSmall()) {
      return new Grain(
          Word.ZERO, Word.of(constant.isWhole() ? 0 : 8L * constant.denominatorBits()));
    }
    int twos = Long.numberOfTrailingZeros(constant.denominator());
    long others = constant.denominator() >> twos;
    int fives = 0;
    for (; others % 5 == 0; others /= 5) {
      fives++;
    }
    return new Grain(
        Word.of((long) Grain.TEN * Math.max(twos, fives)),
        Word.of(8L * (Long.SIZE - Long.numberOfLeadingZeros(others - 1))));
  }

  Grain ofSum(Grain a, Grain b) {
    return new Grain(words.max(a.tens(), b.tens()), words.plus(a.others(), b.others()));
  }

  Grain ofProduct(Grain a, Grain b) {
    return new Grain(words.plus(a.tens(), b.tens()), words.plus(a.others(), b.others()));
  }

  Grain ofQuotient(Grain a, Estimate divisor) {
    Word size = size(divisor.grain());
    Word inverse =
        code.word(
            StackOperation.call(PairMath.class, "inverseGrain").plain(6),
            0,
            size.high() + 8L * (divisor.reach() + 2),
            divisor.high(),
            size);
    return new Grain(a.tens(), words.plus(a.others(), inverse));
  }

  Grain ofPower(Grain base, Word exponent) {
    return new Grain(words.times(base.tens(), exponent), words.times(base.others(), exponent));
  }

  Word size(Grain grain) {
    return words.plus(grain.tens(), grain.others());
  }

  /** The same, past a check that MVEL would take a number so long. */
  Grain limited(Grain grain) {
    code.require(size(grain), 0, MOST);
    return new Grain(grain.tens().within(0, MOST), grain.others().within(0, MOST));
  }

  /** Counts the most that MVEL could charge for an operation on these. */
  void weigh(int rate, Estimate a, Estimate b) {
    if (mostBits(a) + mostBits(b) > LargeNumberBudget.LIGHT_BITS) {
      Word pairs = words.times(weighedSize(a), weighedSize(b));
      code.weigh(
          new RoundedDivision(code).floor(words.times(pairs, Word.of(rate)), Word.of(256 * 256)));
    }
  }

  /** The same for a product with a fraction of two longs, itself times such a fraction. */
  void weighFactor(Estimate a) {
    weigh(2 * ARITHMETIC, a, EstimateArithmetic.constant(Num.of(Long.MAX_VALUE)));
  }

  private static long mostBits(Estimate a) {
    return (a.grain().tens().high() + a.grain().others().high()) / 8 + a.reach() + 2;
  }

  /** In eighths of a bit. A short number's bound will do. */
  private Word weighedSize(Estimate a) {
    return mostBits(a) < OVERHEAD
        ? Word.of(8 * (mostBits(a) + OVERHEAD))
        : words.plus(size(a.grain()), Word.of(8L * (a.reach() + OVERHEAD)));
  }
}
