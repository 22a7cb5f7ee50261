package dev.houserules.internal.bytecode;

import dev.houserules.internal.bytecode.Operand.Real;
import dev.houserules.internal.bytecode.Operand.Word;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.number.Value;
import java.lang.invoke.MethodType;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes instructions as a class file. */
final class ClassEmitter {
  static final String METHOD = "run";

  private static final String NAME = ClassEmitter.class.getPackageName() + ".Rule";

  private final MethodVisitor method;

  private ClassEmitter(MethodVisitor method) {
    this.method = method;
  }

  static byte[] withStaticMethod(MethodType type, Code code) {
    return emit(ClassFiles.start(NAME), Opcodes.ACC_STATIC, type, code);
  }

  static byte[] asKernel(Code code) {
    MethodType type = MethodType.methodType(Num.class, long.class, Value[].class);
    return emit(ClassFiles.start(NAME, Kernel.class), Opcodes.ACC_PUBLIC, type, code);
  }

  private static byte[] emit(ClassWriter writer, int access, MethodType type, Code code) {
    MethodVisitor method =
        writer.visitMethod(access, METHOD, type.toMethodDescriptorString(), null, null);
    new ClassEmitter(method).block(code.instructions());
    method.visitMaxs(0, 0);
    try {
      return writer.toByteArray();
    } catch (MethodTooLargeException e) {
      throw new Code.TooLarge();
    }
  }

  private void block(List<Instruction> block) {
    for (Instruction instruction : block) {
      if (instruction instanceof Instruction.Compute compute) {
        compute.operands().forEach(this::load);
        compute.op().emit(method);
        method.visitVarInsn(compute.storeOpcode(), compute.slot());
      } else if (instruction instanceof Instruction.Move move) {
        load(move.from());
        method.visitVarInsn(
            move.from() instanceof Real ? Opcodes.DSTORE : Opcodes.LSTORE, move.slot());
      } else if (instruction instanceof Instruction.Require require) {
        Label holds = jumpIf(require.test());
        Op.call(Support.class, "handOver").emit(method);
        method.visitLabel(holds);
      } else if (instruction instanceof Instruction.Branch branch) {
        branch(branch);
      } else if (instruction instanceof Instruction.Loop loop) {
        loop(loop);
      } else if (instruction instanceof Instruction.Return result) {
        result.operands().forEach(this::load);
        result.op().emit(method);
        method.visitInsn(result.opcode());
      }
    }
  }

  private void branch(Instruction.Branch branch) {
    Label otherwise = jumpIf(branch.test().opposite());
    Label end = new Label();
    block(branch.then());
    if (!branch.otherwise().isEmpty()) {
      method.visitJumpInsn(Opcodes.GOTO, end);
    }
    method.visitLabel(otherwise);
    block(branch.otherwise());
    method.visitLabel(end);
  }

  private void loop(Instruction.Loop loop) {
    Word index = loop.index();
    Label again = new Label();
    block(List.of(new Instruction.Move(index.slot(), Word.ZERO)));
    method.visitLabel(again);
    Label end = jumpIf(new Test(index, Test.Relation.AT_LEAST, loop.count()));
    block(loop.body());
    block(
        List.of(
            new Instruction.Compute(
                index.slot(), Opcodes.LSTORE, Op.of(Opcodes.LADD), List.of(index, Word.ONE))));
    method.visitJumpInsn(Opcodes.GOTO, again);
    method.visitLabel(end);
  }

  private Label jumpIf(Test test) {
    Label target = new Label();
    load(test.left());
    load(test.right());
    method.visitInsn(test.left() instanceof Real ? Opcodes.DCMPL : Opcodes.LCMP);
    method.visitJumpInsn(test.relation().jump, target);
    return target;
  }

  private void load(Operand operand) {
    if (operand instanceof Word word) {
      if (word.is(0) || word.is(1)) {
        method.visitInsn(word.is(0) ? Opcodes.LCONST_0 : Opcodes.LCONST_1);
      } else if (word.isConstant()) {
        method.visitLdcInsn(word.low());
      } else {
        method.visitVarInsn(Opcodes.LLOAD, word.slot());
      }
    } else if (operand instanceof Real real) {
      if (real.slot() == Operand.NO_SLOT) {
        method.visitLdcInsn(real.constant());
      } else {
        method.visitVarInsn(Opcodes.DLOAD, real.slot());
      }
    } else if (operand instanceof Operand.Raw raw) {
      method.visitVarInsn(raw.loadOpcode(), raw.slot());
    } else if (operand instanceof Operand.Data data) {
      ClassFiles.loadData(method, data.index(), data.type());
    }
  }
}
