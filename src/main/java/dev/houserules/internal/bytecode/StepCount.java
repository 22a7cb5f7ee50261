package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.number.Limits;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Counts an evaluation's steps. It may count more than MVEL does, never fewer: past the limit MVEL
 * takes the call and decides. A rule with no loop needs no count, as it fits one method.
 */
final class StepCount {
  private final Code code;
  private final @Nullable Word spent;

  StepCount(Code code, boolean loops) {
    this.code = code;
    spent = loops ? code.variable(Word.ZERO, 0, Long.MAX_VALUE) : null;
  }

  /** The count is from 0 to the limit. */
  void spend(Word count) {
    if (spent != null) {
      code.move(spent.slot(), code.anyWord(Op.of(Opcodes.LADD), spent, count));
      code.require(spent, 0, Limits.STEPS);
    }
  }
}
