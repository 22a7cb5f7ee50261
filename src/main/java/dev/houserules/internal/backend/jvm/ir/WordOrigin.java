package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;

/** How a word came about. */
public sealed interface WordOrigin {
  /** The operations that give the same whole number in doubles. */
  enum WordOperation {
    PLUS,
    MINUS,
    TIMES,
    MIN,
    MAX
  }

  /** From two words. */
  record Derived(WordOperation operation, Word a, Word b) implements WordOrigin {}

  /** From a double input, which is still at hand as this whole double. */
  record Read(Real real) implements WordOrigin {}
}
