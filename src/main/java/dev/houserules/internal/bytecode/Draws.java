package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.bytecode.Test.Relation;
import dev.houserules.internal.number.Dice;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.tree.Builtin;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * Lowers {@code random} and {@code happens} as {@link Dice} defines them, with its state in a word.
 */
final class Draws {
  private final Code code;
  private final Words words;
  private final Ratios ratios;
  private final Word state;

  Draws(Code code, Word state) {
    this.code = code;
    this.state = state;
    words = new Words(code);
    ratios = new Ratios(code);
  }

  Lowered draw(Builtin builtin, List<Lowered> operands) {
    return builtin == Builtin.RANDOM
        ? random(ratios.whole(operands.get(0)), ratios.whole(operands.get(1)))
        : happens(operands.get(0));
  }

  private Ratio random(Word low, Word high) {
    Word faces = code.require(words.plus(words.minus(high, low), Word.ONE), 1, Long.MAX_VALUE);
    Word face = code.word(Op.call(Dice.class, "face").plain(5), 0, faces.high() - 1, next(), faces);
    return Ratio.whole(words.plus(low, face).within(low.low(), high.high()));
  }

  private Test happens(Lowered percent) {
    Word output =
        code.word(
            Op.call(Bits.class, "shiftedUnsigned").plain(1), 0, 0xFFFF_FFFFL, next(), Word.of(32));
    if (percent instanceof Ratio ratio) {
      return ratios.compare(
          Ratio.of(output, Word.ONE, Num.fraction(100, 1L << 32)), Relation.LESS, ratio);
    }
    // The threshold may be infinite, which compares as it should.
    double most = Double.POSITIVE_INFINITY;
    Real share =
        code.real(
            Op.of(Opcodes.DDIV).plain(Reals.DIVISION_COST),
            -most,
            most,
            (Real) percent,
            Real.of(100));
    Real threshold = code.real(Op.of(Opcodes.DMUL), -most, most, share, Real.of(0x1p32));
    return new Test(new Widening(code).toReal(Ratio.whole(output)), Relation.LESS, threshold);
  }

  private Word next() {
    code.move(state.slot(), code.anyWord(Op.of(Opcodes.LADD), state, Word.of(Dice.GAMMA)));
    return code.anyWord(Op.call(Dice.class, "mix").plain(10), state);
  }
}
