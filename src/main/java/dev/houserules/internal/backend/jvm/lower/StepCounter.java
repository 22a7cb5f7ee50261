package dev.houserules.internal.backend.jvm.lower;

import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.base.number.Limits;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Counts an evaluation's steps. It may count more than MVEL does, never fewer: past the limit MVEL
 * takes the call and decides. A rule with no loop needs no count, as it fits one method.
 */
public final class StepCounter {
  private final MethodBuilder code;
  private final @Nullable Word spent;

  public StepCounter(MethodBuilder code, boolean loops) {
    this.code = code;
    spent = loops ? code.variable(Word.ZERO, 0, Long.MAX_VALUE) : null;
  }

  /** The count is from 0 to the limit. */
  void spend(Word count) {
    if (spent != null) {
      code.move(spent.slot(), code.anyWord(StackOperation.of(Opcodes.LADD), spent, count));
      code.require(spent, 0, Limits.STEPS);
    }
  }
}
