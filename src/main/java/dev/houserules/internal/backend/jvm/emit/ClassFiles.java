package dev.houserules.internal.backend.jvm.emit;

import java.util.Arrays;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What every generated class has in common. */
public final class ClassFiles {
  private ClassFiles() {}

  /** A final class with a constructor that takes nothing. */
  public static ClassWriter start(String name, Class<?>... interfaces) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    // ASM's own limits refuse a method of a few hundred branches.
    writer.setComputeLimits(1 << 26, 1L << 30);
    writer.visit(
        Opcodes.V17,
        Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC,
        name.replace('.', '/'),
        null,
        "java/lang/Object",
        Arrays.stream(interfaces).map(Type::getInternalName).toArray(String[]::new));
    MethodVisitor constructor = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
    constructor.visitVarInsn(Opcodes.ALOAD, 0);
    constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
    constructor.visitInsn(Opcodes.RETURN);
    constructor.visitMaxs(0, 0);
    return writer;
  }

  /** Pushes all the parameters of a method, the first of which is in this slot. */
  public static void loadParameters(MethodVisitor method, String descriptor, int first) {
    int slot = first;
    for (Type parameter : Type.getArgumentTypes(descriptor)) {
      method.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
      slot += parameter.getSize();
    }
  }

  public static void giveBack(MethodVisitor method, Class<?> type) {
    method.visitInsn(Type.getType(type).getOpcode(Opcodes.IRETURN));
  }
}
