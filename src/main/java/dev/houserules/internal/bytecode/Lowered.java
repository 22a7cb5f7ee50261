package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Operand.Word;

/** A term's value, as the operands that will hold it when the generated method runs. */
sealed interface Lowered permits Lowered.Ratio, Lowered.Items, Operand.Real, Test {
  /**
   * An exact number or a choice's position. The bottom is positive, and is the constant 1 where the
   * type is whole. The fraction is not reduced.
   */
  record Ratio(Word top, Word bottom) implements Lowered {
    static Ratio whole(Word word) {
      return new Ratio(word, Word.ONE);
    }
  }

  /** A list, in any of the forms that {@link Support#size} takes, with bounds for its items. */
  record Items(Operand list, long low, long high) implements Lowered {}
}
