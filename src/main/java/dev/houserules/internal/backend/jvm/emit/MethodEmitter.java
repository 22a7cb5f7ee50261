package dev.houserules.internal.backend.jvm.emit;

import dev.houserules.internal.backend.jvm.ir.Condition;
import dev.houserules.internal.backend.jvm.ir.Condition.Relation;
import dev.houserules.internal.backend.jvm.ir.Instruction;
import dev.houserules.internal.backend.jvm.ir.Operand;
import dev.houserules.internal.backend.jvm.ir.Operand.Real;
import dev.houserules.internal.backend.jvm.ir.Operand.Word;
import dev.houserules.internal.backend.jvm.ir.StackOperation;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes instructions as bytecode. A value that is read once stays on the JVM's stack, since the
 * JIT goes by a method's length in deciding to inline it.
 */
final class MethodEmitter {
  /** Bounds the depth of the recursion that writes an expression. */
  private static final int MOST_NESTED = 40;

  private final MethodVisitor method;
  private final ClassEmitter owner;
  private final SharedSlots slots;
  private final MethodVariables variables;
  private final Map<Integer, Integer> reads;
  private final Label giveUp;

  /** The operations that wait for their reader, by slot, in order. */
  private final Map<Integer, Instruction.Compute> waiting = new LinkedHashMap<>();

  private MethodEmitter(
      MethodVisitor method,
      ClassEmitter owner,
      SharedSlots slots,
      MethodVariables variables,
      Map<Integer, Integer> reads,
      Label giveUp) {
    this.method = method;
    this.owner = owner;
    this.slots = slots;
    this.variables = variables;
    this.reads = reads;
    this.giveUp = giveUp;
  }

  /** The label is where a failed requirement goes. */
  static void write(
      MethodVisitor method,
      MethodType type,
      List<Instruction> body,
      ClassEmitter owner,
      Label giveUp) {
    SharedSlots slots = new SharedSlots(type, body);
    new MethodEmitter(
            method,
            owner,
            slots,
            MethodVariables.ofMain(method, slots),
            Instruction.reads(body),
            giveUp)
        .block(body);
  }

  private void block(List<Instruction> block) {
    for (Instruction instruction : block) {
      if (instruction instanceof Instruction.Compute compute) {
        waiting.put(compute.slot(), compute);
        if (reads.getOrDefault(compute.slot(), 0) != 1 || waiting.size() > MOST_NESTED) {
          store(compute);
        }
      } else if (instruction instanceof Instruction.Move move) {
        flushAllBut(move.operands());
        variables.store(move.slot(), () -> load(move.from()));
      } else if (instruction instanceof Instruction.SetItem item) {
        load(item.array());
        method.visitLdcInsn(item.index());
        item.from().forEach(this::load);
        item.op().emit(method);
        method.visitInsn(item.opcode());
      } else if (instruction instanceof Instruction.Require require) {
        jumpIf(require.test().opposite(), giveUp);

      } else if (instruction instanceof Instruction.Branch branch) {
        branch(branch);
      } else if (instruction instanceof Instruction.Loop loop) {
        loop(loop);
      } else if (instruction instanceof Instruction.Outlined part) {
        outlined(part.body());
      } else if (instruction instanceof Instruction.Return result) {
        result.operands().forEach(this::load);
        result.op().emit(method);
        method.visitInsn(result.opcode());
      }
    }
    flushAllBut(List.of());
  }

  private void branch(Instruction.Branch branch) {
    Label otherwise = new Label();
    Label end = new Label();
    flushAllBut(List.of(branch.test().left(), branch.test().right()));
    jumpIf(branch.test().opposite(), otherwise);
    block(arm(branch.then(), branch, Instruction.Join::then));
    List<Instruction> second = arm(branch.otherwise(), branch, Instruction.Join::otherwise);
    if (!second.isEmpty()) {
      method.visitJumpInsn(Opcodes.GOTO, end);
    }
    method.visitLabel(otherwise);
    block(second);
    method.visitLabel(end);
  }

  private static List<Instruction> arm(
      List<Instruction> block,
      Instruction.Branch branch,
      Function<Instruction.Join, Operand> side) {
    List<Instruction> arm = new ArrayList<>(block);
    branch.joins().forEach(join -> arm.add(new Instruction.Move(join.slot(), side.apply(join))));
    return arm;
  }

  private void loop(Instruction.Loop loop) {
    Word index = loop.index();
    Label again = new Label();
    Label end = new Label();
    block(List.of(new Instruction.Move(index.slot(), Word.ZERO)));
    method.visitLabel(again);
    jumpIf(new Condition(index, Relation.AT_LEAST, loop.count()), end);
    block(loop.body());
    store(
        new Instruction.Compute(
            index.slot(), long.class, StackOperation.of(Opcodes.LADD), List.of(index, Word.ONE)));
    method.visitJumpInsn(Opcodes.GOTO, again);
    method.visitLabel(end);
  }

  private void outlined(List<Instruction> body) {
    flushAllBut(List.of());
    variables.loadArrays();
    owner.callOutlined(
        method,
        (part, failed) ->
            new MethodEmitter(
                    part, owner, slots, MethodVariables.ofOutlined(part, slots), reads, failed)
                .block(body));
  }

  private void jumpIf(Condition test, Label target) {
    load(test.left());
    load(test.right());
    method.visitInsn(test.left() instanceof Real ? Opcodes.DCMPL : Opcodes.LCMP);
    method.visitJumpInsn(test.relation().jump, target);
  }

  /** Nothing may wait across a jump, or a move that could change what it reads. */
  private void flushAllBut(List<Operand> next) {
    Set<Integer> spared = new HashSet<>();
    next.forEach(operand -> spared.add(operand.read()));
    List<Instruction.Compute> lastFirst = new ArrayList<>(waiting.values());
    Collections.reverse(lastFirst);
    for (Instruction.Compute compute : lastFirst) {
      if (spared.contains(compute.slot())) {
        compute.operands().forEach(operand -> spared.add(operand.read()));
      } else if (waiting.containsKey(compute.slot())) {
        store(compute);
      }
    }
  }

  private void store(Instruction.Compute compute) {
    variables.store(compute.slot(), () -> push(compute));
  }

  private void push(Instruction.Compute compute) {
    waiting.remove(compute.slot());
    compute.operands().forEach(this::load);
    compute.op().emit(method);
  }

  private void load(Operand operand) {
    Instruction.Compute compute = waiting.get(operand.read());
    if (compute != null) {
      push(compute);
    } else if (operand.read() != Operand.NO_SLOT) {
      variables.load(operand.read());
    } else if (operand instanceof Word word && (word.is(0) || word.is(1))) {
      method.visitInsn(word.is(0) ? Opcodes.LCONST_0 : Opcodes.LCONST_1);
    } else if (operand instanceof Word word) {
      method.visitLdcInsn(word.low());
    } else if (operand instanceof Real real) {
      method.visitLdcInsn(real.low());
    } else if (operand instanceof Operand.Data constant) {
      owner.data().load(method, constant.object().get(), constant.type());
    }
  }
}
