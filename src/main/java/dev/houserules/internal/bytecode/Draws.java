package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.bytecode.Test.Relation;
import dev.houserules.internal.number.Dice;
import dev.houserules.internal.tree.Builtin;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * Lowers {@code random} and {@code happens} as {@link Dice} defines them, with its state in a word.
 */
final class Draws {
  private final Code code;
  private final Words words;
  private final Word state;

  Draws(Code code, Word state) {
    this.code = code;
    this.state = state;
    words = new Words(code);
  }

  Lowered draw(Builtin builtin, List<Lowered> operands) {
    return builtin == Builtin.RANDOM
        ? random(((Ratio) operands.get(0)).top(), ((Ratio) operands.get(1)).top())
        : happens(operands.get(0));
  }

  private Ratio random(Word low, Word high) {
    Word faces = code.require(words.plus(words.minus(high, low), Word.ONE), 1, Long.MAX_VALUE);
    Word face = code.word(Op.call(Dice.class, "face"), 0, faces.high() - 1, next(), faces);
    return Ratio.whole(words.plus(low, face).within(low.low(), high.high()));
  }

  private Test happens(Lowered percent) {
    Word output = code.word(Op.call(Support.class, "high32"), 0, 0xFFFF_FFFFL, next());
    if (percent instanceof Ratio ratio) {
      // output < percent / 100 × 2³², with the constants on the side that cannot overflow.
      Ratio drawn = new Ratio(words.times(output, Word.of(25)), Word.of(1L << 30));
      return new Ratios(code).compare(drawn, Relation.LESS, ratio);
    }
    Real share = code.real(Op.of(Opcodes.DDIV), (Real) percent, Real.of(100));
    Real threshold = code.real(Op.of(Opcodes.DMUL), share, Real.of(0x1p32));
    return new Test(code.real(Op.of(Opcodes.L2D), output), Relation.LESS, threshold);
  }

  private Word next() {
    code.move(state.slot(), code.anyWord(Op.of(Opcodes.LADD), state, Word.of(Dice.GAMMA)));
    return code.anyWord(Op.call(Dice.class, "mix"), state);
  }
}
