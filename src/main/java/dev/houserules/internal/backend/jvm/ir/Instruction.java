package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A statement of the generated method. */
public sealed interface Instruction {
  /** What it reads itself, without what its blocks do. */
  List<Operand> operands();

  default List<List<Instruction>> blocks() {
    return List.of();
  }

  /** Visits every instruction of a block, however deep. */
  static void walk(List<Instruction> block, Consumer<Instruction> visitor) {
    for (Instruction instruction : block) {
      visitor.accept(instruction);
      instruction.blocks().forEach(inner -> walk(inner, visitor));
    }
  }

  /** For each slot, how many operands read it. */
  static Map<Integer, Integer> reads(List<Instruction> block) {
    Map<Integer, Integer> reads = new HashMap<>();
    walk(
        block,
        each -> each.operands().forEach(operand -> reads.merge(operand.read(), 1, Integer::sum)));
    return reads;
  }

  /** Stores the result of an operation, in a slot that nothing else writes. */
  record Compute(int slot, Class<?> type, StackOperation op, List<Operand> operands)
      implements Instruction {}

  /** Copies a word or a real. */
  record Move(int slot, Operand from) implements Instruction {
    @Override
    public List<Operand> operands() {
      return List.of(from);
    }
  }

  /** Sets an item of an array to the result of an operation. */
  record SetItem(Operand array, int index, int opcode, StackOperation op, List<Operand> from)
      implements Instruction {
    @Override
    public List<Operand> operands() {
      List<Operand> operands = new ArrayList<>(from);
      operands.add(array);
      return operands;
    }
  }

  /** Gives the call up unless the test holds. */
  record Require(Condition test) implements Instruction {
    @Override
    public List<Operand> operands() {
      return List.of(test.left(), test.right());
    }
  }

  /** Runs one of two blocks, and keeps the values that it ends with. */
  record Branch(
      Condition test, List<Instruction> then, List<Instruction> otherwise, List<Join> joins)
      implements Instruction {
    @Override
    public List<Operand> operands() {
      List<Operand> operands = new ArrayList<>(List.of(test.left(), test.right()));
      joins.forEach(join -> operands.addAll(List.of(join.then(), join.otherwise())));
      return operands;
    }

    @Override
    public List<List<Instruction>> blocks() {
      return List.of(then, otherwise);
    }
  }

  /** A slot that takes one operand or the other, by the way that its branch went. */
  record Join(int slot, Operand then, Operand otherwise) {}

  /**
   * Runs a block with the index from 0 up to the count, which is left out. To end early, it moves
   * the count to the index.
   */
  record Loop(Word index, Word count, List<Instruction> body) implements Instruction {
    @Override
    public List<Operand> operands() {
      return List.of(index, count);
    }

    @Override
    public List<List<Instruction>> blocks() {
      return List.of(body);
    }
  }

  /** A block that is written as a method of its own. */
  record Outlined(List<Instruction> body) implements Instruction {
    @Override
    public List<Operand> operands() {
      return List.of();
    }

    @Override
    public List<List<Instruction>> blocks() {
      return List.of(body);
    }
  }

  /** Returns the result of an operation. */
  record Return(int opcode, StackOperation op, List<Operand> operands) implements Instruction {}
}
