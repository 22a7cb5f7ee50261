package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Lowered.Ratio;
import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.number.Fault;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.tree.CheckedRule;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** One version of a rule's method: lowered, and rid of dead code. */
record Tier(Code code, List<Instruction> instructions) {
  /** The rounds that a loop is taken to make, in weighing its cost. */
  private static final int ROUNDS = 4;

  /**
   * Throws TooLarge where the rule does not fit a method.
   *
   * @param input reads the input at a position
   */
  static Tier of(CheckedRule rule, Code code, int seedSlot, Reader input, Carrier result) {
    Parameters parameters = new Parameters(code);
    List<Lowered> inputs = new ArrayList<>();
    for (int i = 0; i < rule.inputs().size(); i++) {
      inputs.add(input.read(parameters, i));
    }
    try {
      parameters.requireWindows();
      for (int i = 0; i < inputs.size(); i++) {
        if (input.isPassed(i)) {
          inputs.set(i, new Bounds(code).require(rule.inputs().get(i), inputs.get(i)));
        }
      }
      // A copy, as the next tier starts again from the seed.
      Word state =
          code.variable(
              new Word(seedSlot, Long.MIN_VALUE, Long.MAX_VALUE), Long.MIN_VALUE, Long.MAX_VALUE);
      Lowering.Method method =
          new Lowering.Method(code, new Draws(code, state), new StepCount(code, rule.loops()));
      code.add(giveBack(code, new Lowering(method, rule, inputs).result(), result));
    } catch (Fault constantsPastTheLimits) {
      throw new Code.TooLarge();
    }
    return new Tier(code, DeadCode.removedFrom(code.instructions()));
  }

  /** How a method receives its inputs. */
  interface Reader {
    Lowered read(Parameters parameters, int input);

    default boolean isPassed(int input) {
      return true;
    }
  }

  /** The instructions to write. */
  List<Instruction> finished() {
    return Flattening.appliedTo(instructions, code);
  }

  boolean mayOverflow() {
    return Code.mayOverflow(instructions);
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

  private static Instruction giveBack(Code code, Lowered value, Carrier carrier) {
    Lowered number = value instanceof Test test ? Ratio.whole(new Merges(code).flag(test)) : value;
    if (carrier == Carrier.DOUBLE) {
      Op op = number instanceof Real ? Op.call(Support.class, "withoutMinusZero") : Op.NOTHING;
      return new Instruction.Return(
          Opcodes.DRETURN, op, List.of(new Widening(code).toReal(number)));
    }
    if (!(number instanceof Ratio ratio)) {
      return new Instruction.Return(
          Opcodes.ARETURN, Op.call(Num.class, "approximate"), List.of((Real) number));
    }
    Ratios ratios = new Ratios(code);
    Word top = ratios.top(ratio);
    return switch (carrier) {
      case INT, BOOL ->
          new Instruction.Return(
              Opcodes.IRETURN,
              Op.of(Opcodes.L2I),
              List.of(code.require(top, Integer.MIN_VALUE, Integer.MAX_VALUE)));
      case LONG -> new Instruction.Return(Opcodes.LRETURN, Op.NOTHING, List.of(top));
      default ->
          new Instruction.Return(
              Opcodes.ARETURN, Op.call(Num.class, "fraction"), List.of(top, ratios.bottom(ratio)));
    };
  }
}
