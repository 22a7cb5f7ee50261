package dev.houserules.internal.backend.jvm.optimise;

import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.Operand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The pass that removes what nothing reads, such as the parts of a value that bounds settled. */
final class DeadCodeRemoval {
  private final Map<Integer, Integer> reads;

  private DeadCodeRemoval(List<Instruction> method) {
    reads = Instruction.reads(method);
  }

  static List<Instruction> removedFrom(List<Instruction> method) {
    return new DeadCodeRemoval(method).block(method);
  }

  /** Goes backwards, so that removing one instruction frees those that fed it. */
  private List<Instruction> block(List<Instruction> block) {
    List<Instruction> kept = new ArrayList<>();
    for (int i = block.size() - 1; i >= 0; i--) {
      Instruction instruction = pruned(block.get(i));
      if (isDead(instruction)) {
        instruction.operands().forEach(this::forget);
      } else {
        kept.add(instruction);
      }
    }
    Collections.reverse(kept);
    return kept;
  }

  private Instruction pruned(Instruction instruction) {
    if (instruction instanceof Instruction.Loop loop) {
      return new Instruction.Loop(loop.index(), loop.count(), block(loop.body()));
    }
    if (!(instruction instanceof Instruction.Branch branch)) {
      return instruction;
    }
    List<Instruction.Join> joins = new ArrayList<>();
    for (Instruction.Join join : branch.joins()) {
      if (isRead(join.slot())) {
        joins.add(join);
      } else {
        forget(join.then());
        forget(join.otherwise());
      }
    }
    return new Instruction.Branch(
        branch.test(), block(branch.then()), block(branch.otherwise()), joins);
  }

  private boolean isDead(Instruction instruction) {
    if (instruction instanceof Instruction.Compute compute) {
      return compute.op().mayBeDropped() && !isRead(compute.slot());
    }
    if (instruction instanceof Instruction.Branch branch) {
      return branch.then().isEmpty() && branch.otherwise().isEmpty() && branch.joins().isEmpty();
    }
    if (instruction instanceof Instruction.Loop loop) {
      return loop.body().isEmpty();
    }
    return instruction instanceof Instruction.Move move && !isRead(move.slot());
  }

  private boolean isRead(int slot) {
    return reads.getOrDefault(slot, 0) > 0;
  }

  private void forget(Operand operand) {
    reads.merge(operand.read(), -1, Integer::sum);
  }
}
