package dev.houserules.internal.backend.jvm.ir;

import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.backend.jvm.linked.PackedTable;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.tree.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The generated method as it is being built. Instructions go to the block that is open. */
public final class MethodBuilder {
  /** Bounds the time to compile, however calls and steps multiply when inlined. */
  private static final int MOST_INSTRUCTIONS = 30_000;

  private static final int MOST_TERMS = 60_000;

  /** This tier cannot hold the rule. If none can, MVEL will run it. */
  public static final class TooLarge extends RuntimeException {
    public TooLarge() {
      super(null, null, false, false);
    }
  }

  /** A block that is not placed yet, and the value that it ends with. */
  public record Arm<T>(List<Instruction> block, T value) {}

  private final IdentityHashMap<Table, PackedTable> grids;
  private final Map<Integer, WordOrigin> origins = new HashMap<>();
  private final Estimating estimating;
  private List<Instruction> block = new ArrayList<>();
  private int nextSlot;
  private int instructions;
  private int terms;
  private int tables;
  private boolean expectsOverflow;
  private boolean readsEstimate;
  private int openLoops;
  private long foreseenWeight;
  private final Word weight;

  /**
   * @param tables how many functions it may tabulate
   * @param grids shared by all the versions of one method
   */
  public MethodBuilder(
      int firstFreeSlot,
      int tables,
      IdentityHashMap<Table, PackedTable> grids,
      Estimating estimating) {
    nextSlot = firstFreeSlot;
    this.tables = tables;
    this.grids = grids;
    this.estimating = estimating;
    weight = variable(Word.ZERO, 0, Long.MAX_VALUE);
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
    add(new Instruction.Compute(slot, long.class, op, List.of(operands)));
    return new Word(slot, low, high);
  }

  public Word anyWord(StackOperation op, Operand... operands) {
    return word(op, Long.MIN_VALUE, Long.MAX_VALUE, operands);
  }

  public Real real(StackOperation op, double low, double high, Operand... operands) {
    int slot = newSlot();
    add(new Instruction.Compute(slot, double.class, op, List.of(operands)));
    return new Real(slot, low, high);
  }

  /** A value that is neither a word nor a real, held as this Java type. */
  public Operand.Raw raw(Class<?> type, StackOperation op, List<Operand> operands) {
    int slot = newSlot();

    add(new Instruction.Compute(slot, type, op, operands));
    return new Operand.Raw(slot);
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

  /** Notes a value that often outgrows two longs, and says whether to estimate it. */
  public boolean estimatesLongValue() {
    expectsOverflow = true;
    return estimating != Estimating.NEVER;
  }

  /** Whether to estimate in place of this exact work, which is not written. */
  public boolean estimatesInPlaceOf(Supplier<?> work) {
    return estimating == Estimating.WHERE_POSSIBLE && mayOverflow(work);
  }

  /** Notes that the result rests on an estimate. */
  public void readEstimate() {
    readsEstimate = true;
  }

  public boolean readsEstimate() {
    return readsEstimate;
  }

  /**
   * Gives the call up before MVEL could refuse it for the weight of its large numbers. Half the
   * limit is for the costs that can be foreseen, which need no code.
   */
  public void weigh(Word cost) {
    if (openLoops == 0 && foreseenWeight + cost.high() <= Limits.WEIGHT / 2) {
      foreseenWeight += cost.high();
    } else {
      move(weight.slot(), anyWord(StackOperation.of(Opcodes.LADD), weight, cost));
      require(weight, 0, Limits.WEIGHT / 2);
    }
  }

  /** The body of a loop. */
  public List<Instruction> rounds(Runnable work) {
    openLoops++;
    List<Instruction> body = block(work);
    openLoops--;
    return body;
  }

  /** Gives the call up, as a constant is past 64 bits. */
  public void overflow() {
    anyWord(
        StackOperation.call(BytecodeIntrinsics.class, "overflow")
            .with(StackOperation.Effect.OVERFLOW, 1));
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

  /** Whether the work would write an operation that can overflow. What it writes is left out. */
  public boolean mayOverflow(Supplier<?> work) {
    return mayOverflow(trial(work).block());
  }

  /** Works something out, and leaves out what that writes. */
  public <T> Arm<T> trial(Supplier<T> work) {
    int instructionsBefore = instructions;
    int tablesBefore = tables;
    Arm<T> tried = arm(work);
    instructions = instructionsBefore;
    tables = tablesBefore;
    return tried;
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
