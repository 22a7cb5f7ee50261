package dev.houserules.internal.backend.jvm.optimise;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.LoweredValue.Ratio;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.backend.jvm.lower.BranchMerging;
import dev.houserules.internal.backend.jvm.lower.DiceLowering;
import dev.houserules.internal.backend.jvm.lower.InputRangeChecks;
import dev.houserules.internal.backend.jvm.lower.ParameterReader;
import dev.houserules.internal.backend.jvm.lower.RatioArithmetic;
import dev.houserules.internal.backend.jvm.lower.RatioToDouble;
import dev.houserules.internal.backend.jvm.lower.StepCounter;
import dev.houserules.internal.backend.jvm.lower.TermLowering;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.CheckedRule;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** One version of a rule's method: lowered, and rid of dead code. */
public record MethodTier(MethodBuilder code, List<Instruction> instructions) {
  /** The rounds that a loop is taken to make, in weighing its cost. */
  private static final int ROUNDS = 4;

  /**
   * Throws TooLarge where the rule does not fit a method.
   *
   * @param input reads the input at a position
   */
  public static MethodTier of(
      CheckedRule rule, MethodBuilder code, int seedSlot, Reader input, JavaCarrier result) {
    ParameterReader parameters = new ParameterReader(code);
    List<LoweredValue> inputs = new ArrayList<>();
    for (int i = 0; i < rule.inputs().size(); i++) {
      inputs.add(input.read(parameters, i));
    }
    try {
      parameters.requireWindows();
      for (int i = 0; i < inputs.size(); i++) {
        if (input.isPassed(i)) {
          inputs.set(i, new InputRangeChecks(code).require(rule.inputs().get(i), inputs.get(i)));
        }
      }
      // A copy, as the next tier starts again from the seed.
      Word state =
          code.variable(
              new Word(seedSlot, Long.MIN_VALUE, Long.MAX_VALUE), Long.MIN_VALUE, Long.MAX_VALUE);
      TermLowering.SharedState method =
          new TermLowering.SharedState(
              code, new DiceLowering(code, state), new StepCounter(code, rule.loops()));
      code.add(giveBack(code, new TermLowering(method, rule, inputs).result(), result));
    } catch (Fault constantsPastTheLimits) {
      throw new MethodBuilder.TooLarge();
    }
    return new MethodTier(code, DeadCodeRemoval.removedFrom(code.instructions()));
  }

  /** How a method receives its inputs. */
  public interface Reader {
    LoweredValue read(ParameterReader parameters, int input);

    default boolean isPassed(int input) {
      return true;
    }
  }

  /** The instructions to write. */
  public List<Instruction> finished() {
    return BranchFlattening.appliedTo(instructions, code);
  }

  boolean mayOverflow() {
    return MethodBuilder.mayOverflow(instructions);
  }

  /** Roughly the machine instructions of a call. */
  long cost() {
    return cost(instructions);
  }

  private static long cost(List<Instruction> block) {
    long cost = 0;
    for (Instruction instruction : block) {
      cost += instruction instanceof Instruction.Compute compute ? compute.op().cost() : 2;
      // A constant past 32 bits takes an instruction of its own.
      cost +=
          instruction.operands().stream()
              .filter(each -> each instanceof Word word && word.isConstant() && !word.fitsInt())
              .count();
      for (List<Instruction> inner : instruction.blocks()) {
        cost += cost(inner) * (instruction instanceof Instruction.Loop ? ROUNDS : 1);
      }
    }
    return Math.min(cost, Integer.MAX_VALUE);
  }

  private static Instruction giveBack(MethodBuilder code, LoweredValue value, JavaCarrier carrier) {
    if (value instanceof LoweredValue.Members members) {
      return giveBackAll(code, members);
    }
    LoweredValue number =
        value instanceof Condition test ? Ratio.whole(new BranchMerging(code).flag(test)) : value;
    if (carrier == JavaCarrier.DOUBLE) {
      StackOperation op =
          number instanceof Real
              ? StackOperation.call(BytecodeIntrinsics.class, "withoutMinusZero")
              : StackOperation.NOTHING;
      return new Instruction.Return(
          Opcodes.DRETURN, op, List.of(new RatioToDouble(code).toReal(number)));
    }
    if (!(number instanceof Ratio ratio)) {
      return new Instruction.Return(
          Opcodes.ARETURN, StackOperation.call(Num.class, "approximate"), List.of((Real) number));
    }
    RatioArithmetic ratios = new RatioArithmetic(code);
    Word top = ratios.top(ratio);
    return switch (carrier) {
      case INT, BOOL ->
          new Instruction.Return(
              Opcodes.IRETURN,
              StackOperation.of(Opcodes.L2I),
              List.of(code.require(top, Integer.MIN_VALUE, Integer.MAX_VALUE)));
      case LONG -> new Instruction.Return(Opcodes.LRETURN, StackOperation.NOTHING, List.of(top));
      default ->
          new Instruction.Return(
              Opcodes.ARETURN,
              StackOperation.call(Num.class, "fraction"),
              List.of(top, ratios.bottom(ratio)));
    };
  }

  private static Instruction giveBackAll(MethodBuilder code, LoweredValue.Members members) {
    Operand all =
        object(code, StackOperation.call(BytecodeIntrinsics.class, "noMembers"), List.of());
    for (LoweredValue member : members.values()) {
      Instruction.Return one = (Instruction.Return) giveBack(code, member, JavaCarrier.NUM);
      all =
          object(
              code,
              StackOperation.call(BytecodeIntrinsics.class, "withMember"),
              List.of(all, object(code, one.op(), one.operands())));
    }
    return new Instruction.Return(
        Opcodes.ARETURN, StackOperation.call(BytecodeIntrinsics.class, "group"), List.of(all));
  }

  private static Operand object(MethodBuilder code, StackOperation op, List<Operand> operands) {
    int slot = code.newSlot();
    code.add(new Instruction.Compute(slot, Opcodes.ASTORE, op, operands));
    return new Operand.Raw(slot, Opcodes.ALOAD);
  }
}
