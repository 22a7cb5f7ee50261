package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;

/** The generated method as it is being built. Instructions go to the block that is open. */
final class Code {
  /** Keeps the method well under the JVM's 64 KB, however calls and steps multiply when inlined. */
  private static final int MOST_INSTRUCTIONS = 2_500;

  private static final int MOST_TERMS = 20_000;

  /** The rule does not fit one method, so MVEL will run it. */
  static final class TooLarge extends RuntimeException {
    TooLarge() {
      super(null, null, false, false);
    }
  }

  /** A block that is not placed yet, and the value that it ends with. */
  record Arm<T>(List<Instruction> block, T value) {}

  private final List<Object> data = new ArrayList<>();
  private List<Instruction> block = new ArrayList<>();
  private int nextSlot;
  private int instructions;
  private int terms;

  Code(int firstFreeSlot) {
    nextSlot = firstFreeSlot;
  }

  List<Instruction> instructions() {
    return block;
  }

  List<Object> data() {
    return data;
  }

  void add(Instruction instruction) {
    if (++instructions > MOST_INSTRUCTIONS) {
      throw new TooLarge();
    }
    block.add(instruction);
  }

  void countTerm() {
    if (++terms > MOST_TERMS) {
      throw new TooLarge();
    }
  }

  int newSlot() {
    nextSlot += 2;
    return nextSlot - 2;
  }

  Word word(Op op, long low, long high, Operand... operands) {
    int slot = newSlot();
    add(new Instruction.Compute(slot, Opcodes.LSTORE, op, List.of(operands)));
    return new Word(slot, low, high);
  }

  Word anyWord(Op op, Operand... operands) {
    return word(op, Long.MIN_VALUE, Long.MAX_VALUE, operands);
  }

  Real real(Op op, Operand... operands) {
    int slot = newSlot();
    add(new Instruction.Compute(slot, Opcodes.DSTORE, op, List.of(operands)));
    return new Real(slot, 0);
  }

  /** A word that later moves will change, within these bounds. */
  Word variable(Word start, long low, long high) {
    Word variable = new Word(newSlot(), low, high);
    move(variable.slot(), start);
    return variable;
  }

  void move(int slot, Operand from) {
    add(new Instruction.Move(slot, from));
  }

  Operand constant(Object object, Class<?> type) {
    data.add(object);
    return new Operand.Data(data.size() - 1, type);
  }

  void require(Test test) {
    if (!test.alwaysHolds()) {
      add(new Instruction.Require(test));
    }
  }

  /** The word, past a check that it lies within these bounds. */
  Word require(Word word, long low, long high) {
    require(new Test(word, Test.Relation.AT_LEAST, Word.of(low)));
    require(new Test(word, Test.Relation.AT_MOST, Word.of(high)));
    return word.within(low, high);
  }

  /** Runs the work only where the test holds. */
  void when(Test test, Runnable work) {
    if (test.alwaysHolds()) {
      work.run();
    } else if (!test.opposite().alwaysHolds()) {
      add(new Instruction.Branch(test, block(work), List.of()));
    }
  }

  List<Instruction> block(Runnable work) {
    return arm(() -> {
          work.run();
          return true;
        })
        .block();
  }

  <T> Arm<T> arm(Supplier<T> work) {
    List<Instruction> own = new ArrayList<>();
    return new Arm<>(own, appendTo(own, work));
  }

  <T> T appendTo(List<Instruction> other, Supplier<T> work) {
    List<Instruction> outer = block;
    block = other;
    T value = work.get();
    block = outer;
    return value;
  }
}
