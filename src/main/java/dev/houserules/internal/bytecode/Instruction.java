package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Operand.Word;
import java.util.List;

/** A statement of the generated method. */
sealed interface Instruction {
  /** Stores the result of an operation. */
  record Compute(int slot, int storeOpcode, Op op, List<Operand> operands) implements Instruction {}

  /** Copies a word or a real. */
  record Move(int slot, Operand from) implements Instruction {}

  /** Hands the call to MVEL unless the test holds. */
  record Require(Test test) implements Instruction {}

  /** Runs one of two blocks. */
  record Branch(Test test, List<Instruction> then, List<Instruction> otherwise)
      implements Instruction {}

  /** Runs a block with the index from 0 up to the count, which is left out. */
  record Loop(Word index, Word count, List<Instruction> body) implements Instruction {}

  /** Returns the result of an operation. */
  record Return(int opcode, Op op, List<Operand> operands) implements Instruction {}
}
