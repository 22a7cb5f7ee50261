package dev.houserules.internal.backend.jvm.emit;

import dev.houserules.internal.backend.jvm.ir.StackOperation;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Loads and stores slots in one method: as its own variables, or in the arrays that it shares. */
final class MethodVariables {
  /** That of an outlined method, which takes the two arrays. */
  static final String OUTLINED = "([J[Ljava/lang/Object;)V";

  private final MethodVisitor method;
  private final SharedSlots slots;
  private final Map<Integer, Integer> variables = new HashMap<>();
  private final int arrays;
  private int free;

  private MethodVariables(MethodVisitor method, SharedSlots slots, int arrays) {
    this.method = method;
    this.slots = slots;
    this.arrays = arrays;
    free = arrays + (slots.isSplit() ? 2 : 0);
  }

  static MethodVariables ofOutlined(MethodVisitor method, SharedSlots slots) {
    return new MethodVariables(method, slots, 0);
  }

  /** Writes the start of a tier's main method, which makes the arrays if it has others. */
  static MethodVariables ofMain(MethodVisitor method, SharedSlots slots) {
    int end =
        slots.parameters().stream()
            .mapToInt(slot -> Type.getType(slots.type(slot)).getSize())
            .sum();
    MethodVariables main = new MethodVariables(method, slots, end);
    if (slots.isSplit()) {
      method.visitLdcInsn(slots.numbers());
      method.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_LONG);
      method.visitVarInsn(Opcodes.ASTORE, end);
      method.visitLdcInsn(slots.references());
      method.visitTypeInsn(Opcodes.ANEWARRAY, Type.getInternalName(Object.class));
      method.visitVarInsn(Opcodes.ASTORE, end + 1);
    }
    for (int slot : slots.parameters()) {
      main.variables.put(slot, slot);
      if (slots.item(slot) >= 0) {
        main.store(slot, () -> method.visitVarInsn(main.opcode(slot, Opcodes.ILOAD), slot));
      }
    }
    return main;
  }

  void loadArrays() {
    method.visitVarInsn(Opcodes.ALOAD, arrays);
    method.visitVarInsn(Opcodes.ALOAD, arrays + 1);
  }

  void load(int slot) {
    Class<?> type = slots.type(slot);
    if (slots.item(slot) < 0) {
      method.visitVarInsn(opcode(slot, Opcodes.ILOAD), variable(slot));
      return;
    }
    loadPlace(slot);
    method.visitInsn(type.isPrimitive() ? Opcodes.LALOAD : Opcodes.AALOAD);
    if (!type.isPrimitive()) {
      method.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type));
    } else if (type == double.class) {
      StackOperation.call(Double.class, "longBitsToDouble").emit(method);
    } else if (type != long.class) {
      method.visitInsn(Opcodes.L2I);
    }
  }

  /** The work pushes the value. */
  void store(int slot, Runnable value) {
    Class<?> type = slots.type(slot);
    if (slots.item(slot) < 0) {
      value.run();
      method.visitVarInsn(opcode(slot, Opcodes.ISTORE), variable(slot));
      return;
    }
    loadPlace(slot);
    value.run();
    if (type == double.class) {
      StackOperation.call(Double.class, "doubleToRawLongBits").emit(method);
    } else if (type.isPrimitive() && type != long.class) {
      method.visitInsn(Opcodes.I2L);
    }
    method.visitInsn(type.isPrimitive() ? Opcodes.LASTORE : Opcodes.AASTORE);
  }

  private void loadPlace(int slot) {
    method.visitVarInsn(Opcodes.ALOAD, arrays + (slots.type(slot).isPrimitive() ? 0 : 1));
    method.visitLdcInsn(slots.item(slot));
  }

  private int variable(int slot) {
    if (variables.putIfAbsent(slot, free) == null) {
      free += Type.getType(slots.type(slot)).getSize();
    }
    return Objects.requireNonNull(variables.get(slot));
  }

  private int opcode(int slot, int onInts) {
    return Type.getType(slots.type(slot)).getOpcode(onInts);
  }
}
