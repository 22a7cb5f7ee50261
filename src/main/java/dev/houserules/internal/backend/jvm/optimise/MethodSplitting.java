package dev.houserules.internal.backend.jvm.optimise;

import dev.houserules.internal.backend.jvm.ir.Instruction;
import java.util.ArrayList;
import java.util.List;

/**
 * The pass that moves parts of a long method to methods of their own. The JIT never compiles a
 * method of over 8,000 bytes, and stops inlining into one well before.
 */
final class MethodSplitting {
  /** Up to this many bytes, a method stays whole, and so allocates nothing. */
  private static final int MOST_WHOLE = 6_500;

  /** A part's variables may take twice the bytes, where other parts share them. */
  private static final int MOST_IN_PART = 1_500;

  private static final int CALL = 8;

  /** Instructions, and about the bytes that they take. */
  private record Sized(List<Instruction> block, int bytes) {}

  private MethodSplitting() {}

  static List<Instruction> appliedTo(List<Instruction> method) {
    int[] bytes = {0};
    Instruction.walk(method, each -> bytes[0] += bytes(each));
    if (bytes[0] <= MOST_WHOLE) {
      return method;
    }
    int last = method.size() - 1;
    List<Instruction> split = new ArrayList<>(shrunk(method.subList(0, last)).block());
    split.add(method.get(last));
    return split;
  }

  private static Sized shrunk(List<Instruction> block) {
    List<Sized> pieces = block.stream().map(MethodSplitting::shrunk).toList();
    while (joined(pieces).bytes() > MOST_IN_PART) {
      List<Sized> calls = new ArrayList<>();
      int first = 0;
      int bytes = 0;
      for (int i = 0; i < pieces.size(); i++) {
        bytes += pieces.get(i).bytes();
        if (bytes > MOST_IN_PART / 2 || i == pieces.size() - 1) {
          calls.add(
              new Sized(
                  List.of(new Instruction.Outlined(joined(pieces.subList(first, i + 1)).block())),
                  CALL));
          first = i + 1;
          bytes = 0;
        }
      }
      pieces = calls;
    }
    return joined(pieces);
  }

  private static Sized shrunk(Instruction instruction) {
    List<Sized> blocks = instruction.blocks().stream().map(MethodSplitting::shrunk).toList();
    Instruction smaller = instruction;
    if (instruction instanceof Instruction.Branch branch) {
      smaller =
          new Instruction.Branch(
              branch.test(), blocks.get(0).block(), blocks.get(1).block(), branch.joins());
    } else if (instruction instanceof Instruction.Loop loop) {
      smaller = new Instruction.Loop(loop.index(), loop.count(), blocks.get(0).block());
    }
    return new Sized(
        List.of(smaller), bytes(instruction) + blocks.stream().mapToInt(Sized::bytes).sum());
  }

  private static Sized joined(List<Sized> pieces) {
    return new Sized(
        pieces.stream().flatMap(each -> each.block().stream()).toList(),
        pieces.stream().mapToInt(Sized::bytes).sum());
  }

  private static int bytes(Instruction instruction) {
    return 3 + 2 * instruction.operands().size();
  }
}
