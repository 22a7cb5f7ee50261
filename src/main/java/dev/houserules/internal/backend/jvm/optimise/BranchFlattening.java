package dev.houserules.internal.backend.jvm.optimise;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.MethodBuilder;
import dev.houserules.internal.backend.jvm.ir.Operand;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BranchlessMath;
import dev.houserules.internal.backend.jvm.lower.LongArithmetic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The pass that replaces a branch between two cheap values by arithmetic on a mask. Both sides run,
 * which costs less than a jump that the processor cannot predict.
 */
final class BranchFlattening {
  /** About what a missed prediction costs, in instructions, at one miss in four. */
  private static final int MOST_COST = 20;

  private static final int BLEND_COST = 3;

  private final MethodBuilder code;

  private BranchFlattening(MethodBuilder code) {
    this.code = code;
  }

  /** The code lends its free slots. */
  static List<Instruction> appliedTo(List<Instruction> method, MethodBuilder code) {
    return new BranchFlattening(code).block(method);
  }

  private List<Instruction> block(List<Instruction> block) {
    List<Instruction> flat = new ArrayList<>();
    for (Instruction instruction : block) {
      if (instruction instanceof Instruction.Branch branch) {
        flatten(
            new Instruction.Branch(
                branch.test(), block(branch.then()), block(branch.otherwise()), branch.joins()),
            flat);
      } else if (instruction instanceof Instruction.Loop loop) {
        flat.add(new Instruction.Loop(loop.index(), loop.count(), block(loop.body())));
      } else {
        flat.add(instruction);
      }
    }
    return flat;
  }

  private void flatten(Instruction.Branch branch, List<Instruction> flat) {
    Mask mask = isCheap(branch) ? mask(branch.test()) : null;
    if (mask == null) {
      flat.add(branch);
      return;
    }
    Word ones = new Word(code.newSlot(), -1, 0);
    flat.addAll(branch.then());
    flat.addAll(branch.otherwise());
    flat.add(new Instruction.Compute(ones.slot(), long.class, mask.op(), mask.operands()));
    for (Instruction.Join join : branch.joins()) {
      List<Operand> operands =
          mask.whereItHolds()
              ? List.of(ones, join.then(), join.otherwise())
              : List.of(ones, join.otherwise(), join.then());
      boolean isWord = join.then() instanceof Word;
      StackOperation blend =
          StackOperation.call(BranchlessMath.class, isWord ? "blend" : "blendReals")
              .plain(BLEND_COST);
      flat.add(
          new Instruction.Compute(
              join.slot(), isWord ? long.class : double.class, blend, operands));
    }
  }

  private static boolean isCheap(Instruction.Branch branch) {
    int cost = BLEND_COST * branch.joins().size();
    for (List<Instruction> block : branch.blocks()) {
      for (Instruction instruction : block) {
        if (!(instruction instanceof Instruction.Compute compute)
            || compute.op().effect() != StackOperation.Effect.NONE) {
          return false;
        }
        cost += compute.op().cost();
      }
    }
    return cost <= MOST_COST;
  }

  /** An operation that gives all ones, either where a test holds or where it does not. */
  private record Mask(StackOperation op, List<Operand> operands, boolean whereItHolds) {
    Mask(String name, int cost, boolean whereItHolds, Operand... operands) {
      this(
          StackOperation.call(BranchlessMath.class, name).plain(cost),
          List.of(operands),
          whereItHolds);
    }
  }

  private static @Nullable Mask mask(Condition test) {
    if (!(test.left() instanceof Word a && test.right() instanceof Word b)) {
      return null;
    }
    boolean subtracts = LongArithmetic.differenceFits(a, b) && LongArithmetic.differenceFits(b, a);
    return switch (test.relation()) {
      case LESS -> subtracts ? new Mask("ifLess", 2, true, a, b) : null;
      case AT_LEAST -> subtracts ? new Mask("ifLess", 2, false, a, b) : null;
      case GREATER -> subtracts ? new Mask("ifLess", 2, true, b, a) : null;
      case AT_MOST -> subtracts ? new Mask("ifLess", 2, false, b, a) : null;
      case SAME, DIFFERENT -> equality(a, b, test.relation() == Relation.SAME);
    };
  }

  private static Mask equality(Word a, Word b, boolean same) {
    if (b.is(0) && a.low() >= 0 && a.high() <= 1) {
      return new Mask(StackOperation.of(Opcodes.LNEG), List.of(a), !same);
    }
    return a.low() >= 0 && b.low() >= 0
        ? new Mask("ifSameNaturals", 3, same, a, b)
        : new Mask("ifDifferent", 4, !same, a, b);
  }
}
