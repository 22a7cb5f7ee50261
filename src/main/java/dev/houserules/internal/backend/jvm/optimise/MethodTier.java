package dev.houserules.internal.backend.jvm.optimise;

import dev.houserules.internal.backend.jvm.ir.CallShape;
import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.backend.jvm.ir.LoweredValue;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.lower.DiceLowering;
import dev.houserules.internal.backend.jvm.lower.InputRangeChecks;
import dev.houserules.internal.backend.jvm.lower.InputWindow;
import dev.houserules.internal.backend.jvm.lower.ParameterReader;
import dev.houserules.internal.backend.jvm.lower.ResultWriter;
import dev.houserules.internal.backend.jvm.lower.StepCounter;
import dev.houserules.internal.backend.jvm.lower.TermLowering;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.tree.CheckedRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One version of a rule's method: lowered, and rid of dead code. */
public record MethodTier(MethodBuilder code, List<Instruction> instructions) {
  /** The rounds that a loop is taken to make, in weighing its cost. */
  private static final int ROUNDS = 4;

  /**
   * Throws TooLarge where this tier cannot hold the rule.
   *
   * @param windows by the position of their inputs
   */
  public static MethodTier of(
      CheckedRule rule, MethodBuilder code, CallShape shape, Map<Integer, InputWindow> windows) {
    ParameterReader parameters = new ParameterReader(code);
    List<LoweredValue> inputs = new ArrayList<>();
    for (int i = 0; i < rule.inputs().size(); i++) {
      JavaCarrier carrier = shape.inputs().get(i);
      Integer index = shape.items().get(i);
      int slot = index == null ? shape.slot(i) : parameters.item(carrier, shape.slot(i), index);
      inputs.add(parameters.read(rule.inputs().get(i), carrier, slot, windows.get(i)));
    }
    try {
      parameters.requireWindows();
      for (int i = 0; i < inputs.size(); i++) {
        if (shape.inputs().get(i) != JavaCarrier.ABSENT) {
          inputs.set(i, new InputRangeChecks(code).require(rule.inputs().get(i), inputs.get(i)));
        }
      }
      // A copy, as the next tier starts again from the seed.
      Word state =
          code.variable(
              new Word(0, Long.MIN_VALUE, Long.MAX_VALUE), Long.MIN_VALUE, Long.MAX_VALUE);
      TermLowering.SharedState method =
          new TermLowering.SharedState(
              code, new DiceLowering(code, state), new StepCounter(code, rule.loops()));
      new ResultWriter(code).giveBack(new TermLowering(method, rule, inputs).result(), shape);
    } catch (Fault constantsPastTheLimits) {
      throw new MethodBuilder.TooLarge();
    }
    return new MethodTier(code, DeadCodeRemoval.removedFrom(code.instructions()));
  }

  /** The instructions to write. */
  public List<Instruction> finished() {
    return MethodSplitting.appliedTo(BranchFlattening.appliedTo(instructions, code));
  }

  public boolean mayOverflow() {
    return MethodBuilder.mayOverflow(instructions);
  }

  /** Roughly the machine instructions of a call. */
  public long cost() {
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
}
