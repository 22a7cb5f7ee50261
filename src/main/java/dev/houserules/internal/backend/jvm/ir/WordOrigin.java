package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.tree.Builtin;

/** How a word came about. */
public sealed interface WordOrigin {
  /** By adding, subtracting or multiplying two words, or as the lesser or the greater. */
  record Derived(Builtin builtin, Word a, Word b) implements WordOrigin {}

  /** From a double input, which is still at hand as this whole double. */
  record Read(Real real) implements WordOrigin {}
}
