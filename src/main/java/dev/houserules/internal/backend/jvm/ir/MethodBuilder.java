package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.linked.PackedTable;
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
import org.objectweb.asm.Type;

/** The generated method as it is being built. Instructions go to the block that is open. */
public final class MethodBuilder {
  /** Keeps the method well under the JVM's 64 KB, however calls and steps multiply when inlined. */
  private static final int MOST_INSTRUCTIONS = 2_500;

  private static final int MOST_TERMS = 20_000;

  /** The rule does not fit one method, so MVEL will run it. */
  public static final class TooLarge extends RuntimeException {
    public TooLarge() {
      super(null, null, false, false);
    }
  }

  /** A block that is not placed yet, and the value that it ends with. */
  public record Arm<T>(List<Instruction> block, T value) {}

  private final IdentityHashMap<Table, PackedTable> grids;
  private final Map<Integer, WordOrigin> origins = new HashMap<>();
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
  public MethodBuilder(int firstFreeSlot, int tables, IdentityHashMap<Table, PackedTable> grids) {
    nextSlot = firstFreeSlot;
    this.tables = tables;
    this.grids = grids;
  }

  public List<Instruction> instructions() {
    return block;
  }

  public void add(Instruction instruction) {
    if (++instructions > MOST_INSTRUCTIONS) {
      throw new TooLarge();
    }
    block.add(instruction);
  }

  public void countTerm() {
    if (++terms > MOST_TERMS) {
      throw new TooLarge();
    }
  }

  public int newSlot() {
    nextSlot += 2;
    return nextSlot - 2;
  }

  public Word word(StackOperation op, long low, long high, Operand... operands) {
    int slot = newSlot();
    add(new Instruction.Compute(slot, Opcodes.LSTORE, op, List.of(operands)));
    return new Word(slot, low, high);
  }

  public Word anyWord(StackOperation op, Operand... operands) {
    return word(op, Long.MIN_VALUE, Long.MAX_VALUE, operands);
  }

  public Real real(StackOperation op, double low, double high, Operand... operands) {
    int slot = newSlot();
    add(new Instruction.Compute(slot, Opcodes.DSTORE, op, List.of(operands)));
    return new Real(slot, low, high);
  }

  /** A value that is neither a word nor a real, held as this Java type. */
  public Operand.Raw raw(Class<?> type, StackOperation op, List<Operand> operands) {
    int slot = newSlot();
    Type held = Type.getType(type);
    add(new Instruction.Compute(slot, held.getOpcode(Opcodes.ISTORE), op, operands));
    return new Operand.Raw(slot, held.getOpcode(Opcodes.ILOAD));
  }

  /** A word that later moves will change, within these bounds. */
  public Word variable(Word start, long low, long high) {
    Word variable = new Word(newSlot(), low, high);
    move(variable.slot(), start);
    return variable;
  }

  public void move(int slot, Operand from) {
    add(new Instruction.Move(slot, from));
  }

  public Operand constant(Supplier<Object> object, Class<?> type) {
    return new Operand.Data(object, type);
  }

  public PackedTable grid(Table table) {
    return grids.computeIfAbsent(table, key -> PackedTable.of(table).orElseThrow(TooLarge::new));
  }

  /** Notes an input that may have 15 digits, a product of which often outgrows a long. */
  public void expectOverflow() {
    expectsOverflow = true;
  }

  public boolean expectsOverflow() {
    return expectsOverflow;
  }

  /** Whether one more function may be tabulated. */
  public boolean takeTable() {
    return tables-- > 0;
  }

  /** Notes how a new word came about. */
  public Word made(Word word, WordOrigin origin) {
    if (!word.isConstant()) {
      origins.put(word.slot(), origin);
    }
    return word;
  }

  public @Nullable WordOrigin origin(Word word) {
    return origins.get(word.read());
  }

  /** Notes that a word is a power of ten. */
  public Word powerOfTen(Word word) {
    if (!word.isConstant()) {
      powersOfTen.add(word.slot());
    }
    return word;
  }

  public boolean isPowerOfTen(Word word) {
    return powersOfTen.contains(word.read());
  }

  /** Whether the work would write an operation that can overflow. What it writes is left out. */
  public boolean mayOverflow(Runnable work) {
    return mayOverflow(block(work));
  }

  public static boolean mayOverflow(List<Instruction> block) {
    for (Instruction each : block) {
      if ((each instanceof Instruction.Compute compute
              && compute.op().effect() == StackOperation.Effect.OVERFLOW)
          || each.blocks().stream().anyMatch(MethodBuilder::mayOverflow)) {
        return true;
      }
    }
    return false;
  }

  public void require(Condition test) {
    if (!test.alwaysHolds()) {
      add(new Instruction.Require(test));
    }
  }

  /** The word, past a check that it lies within these bounds. */
  public Word require(Word word, long low, long high) {
    require(new Condition(word, Condition.Relation.AT_LEAST, Word.of(low)));
    require(new Condition(word, Condition.Relation.AT_MOST, Word.of(high)));
    return word.within(low, high);
  }

  /** Runs the work only where the test holds. */
  public void when(Condition test, Runnable work) {
    if (test.alwaysHolds()) {
      work.run();
    } else if (!test.opposite().alwaysHolds()) {
      add(new Instruction.Branch(test, block(work), List.of(), List.of()));
    }
  }

  public List<Instruction> block(Runnable work) {
    return arm(() -> {
          work.run();
          return true;
        })
        .block();
  }

  public <T> Arm<T> arm(Supplier<T> work) {
    List<Instruction> own = new ArrayList<>();
    return new Arm<>(own, appendTo(own, work));
  }

  public <T> T appendTo(List<Instruction> other, Supplier<T> work) {
    List<Instruction> outer = block;
    block = other;
    T value = work.get();
    block = outer;
    return value;
  }
}
