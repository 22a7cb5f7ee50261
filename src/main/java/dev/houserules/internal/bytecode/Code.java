package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.tree.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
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

  private final IdentityHashMap<Table, Grid> grids;
  private final Map<Integer, Floating.Origin> origins = new HashMap<>();
  private final Set<Integer> powersOfTen = new HashSet<>();
  private List<Instruction> block = new ArrayList<>();
  private int nextSlot;
  private int instructions;
  private int terms;
  private int tables;
  private boolean expectsOverflow;

  /**
   * @param tables how many functions it may tabulate
   * @param grids shared by all the versions of one method
   */
  Code(int firstFreeSlot, int tables, IdentityHashMap<Table, Grid> grids) {
    nextSlot = firstFreeSlot;
    this.tables = tables;
    this.grids = grids;
  }

  List<Instruction> instructions() {
    return block;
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

  Real real(Op op, double low, double high, Operand... operands) {
    int slot = newSlot();
    add(new Instruction.Compute(slot, Opcodes.DSTORE, op, List.of(operands)));
    return new Real(slot, low, high, null);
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

  Operand constant(Supplier<Object> object, Class<?> type) {
    return new Operand.Data(object, type);
  }

  Grid grid(Table table) {
    return grids.computeIfAbsent(table, key -> Grid.of(table).orElseThrow(TooLarge::new));
  }

  /** Notes an input that may have 15 digits, a product of which often outgrows a long. */
  void expectOverflow() {
    expectsOverflow = true;
  }

  boolean expectsOverflow() {
    return expectsOverflow;
  }

  /** Whether one more function may be tabulated. */
  boolean takeTable() {
    return tables-- > 0;
  }

  /** Notes how a new word came about. */
  Word made(Word word, Floating.Origin origin) {
    if (!word.isConstant()) {
      origins.put(word.slot(), origin);
    }
    return word;
  }

  Floating.@Nullable Origin origin(Word word) {
    return origins.get(word.read());
  }

  /** Notes that a word is a power of ten. */
  Word powerOfTen(Word word) {
    if (!word.isConstant()) {
      powersOfTen.add(word.slot());
    }
    return word;
  }

  boolean isPowerOfTen(Word word) {
    return powersOfTen.contains(word.read());
  }

  /** Whether the work would write an operation that can overflow. What it writes is left out. */
  boolean mayOverflow(Runnable work) {
    return mayOverflow(block(work));
  }

  static boolean mayOverflow(List<Instruction> block) {
    for (Instruction each : block) {
      if ((each instanceof Instruction.Compute compute
              && compute.op().effect() == Op.Effect.OVERFLOW)
          || each.blocks().stream().anyMatch(Code::mayOverflow)) {
        return true;
      }
    }
    return false;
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
      add(new Instruction.Branch(test, block(work), List.of(), List.of()));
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
