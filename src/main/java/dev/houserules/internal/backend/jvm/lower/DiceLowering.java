package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BranchlessMath;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Num;
import org.objectweb.asm.Opcodes;

/**
 * Lowers {@code random} and {@code happens} as {@link Dice} defines them, with its state in a word.
 */
public final class DiceLowering {
  private final MethodBuilder code;
  private final LongArithmetic words;

  private final Word state;

  public DiceLowering(MethodBuilder code, Word state) {
    this.code = code;
    this.state = state;
    words = new LongArithmetic(code);
  }

  Ratio random(Word low, Word high) {
    Word faces = code.require(words.plus(words.minus(high, low), Word.ONE), 1, Long.MAX_VALUE);
    Word face =
        code.word(
            StackOperation.call(Dice.class, "face").plain(5), 0, faces.high() - 1, next(), faces);
    return Ratio.whole(words.plus(low, face).within(low.low(), high.high()));
  }

  Condition happens(LoweredValue percent) {
    Word output =
        code.word(
            StackOperation.call(BranchlessMath.class, "shiftedUnsigned").plain(1),
            0,
            0xFFFF_FFFFL,
            next(),
            Word.of(32));
    if (!(percent instanceof Real real)) {
      return new ExactLowering(code)
          .compare(Ratio.of(output, Word.ONE, Num.fraction(100, 1L << 32)), Relation.LESS, percent);
    }
    // The threshold may be infinite, which compares as it should.
    double most = Double.POSITIVE_INFINITY;
    Real share =
        code.real(
            StackOperation.of(Opcodes.DDIV).plain(DoubleArithmetic.DIVISION_COST),
            -most,
            most,
            real,
            Real.of(100));
    Real threshold =
        code.real(StackOperation.of(Opcodes.DMUL), -most, most, share, Real.of(0x1p32));
    return new Condition(
        new RatioToDouble(code).toReal(Ratio.whole(output)), Relation.LESS, threshold);
  }

  private Word next() {
    code.move(
        state.slot(), code.anyWord(StackOperation.of(Opcodes.LADD), state, Word.of(Dice.GAMMA)));
    return code.anyWord(StackOperation.call(Dice.class, "mix").plain(10), state);
  }
}
