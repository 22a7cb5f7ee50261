package dev.houserules.internal.backend.jvm.emit;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The objects that a hidden class holds in static final fields, which the JIT treats as constants.
 * Dynamic constants would not do: Java 17 does not compile a method until each of its own has been
 * reached.
 */
public final class ClassData {
  private static final Handle CLASS_DATA =
      new Handle(
          Opcodes.H_INVOKESTATIC,
          Type.getInternalName(MethodHandles.class),
          "classDataAt",
          MethodType.methodType(
                  Object.class, MethodHandles.Lookup.class, String.class, Class.class, int.class)
              .toMethodDescriptorString(),
          false);

  private final String owner;
  private final List<Object> objects = new ArrayList<>();
  private final List<String> descriptors = new ArrayList<>();

  public ClassData(String className) {
    owner = className.replace('.', '/');
  }

  /** Writes the instruction that pushes this object. */
  public void load(MethodVisitor method, Object object, Class<?> type) {
    method.visitFieldInsn(
        Opcodes.GETSTATIC, owner, field(objects.size()), Type.getDescriptor(type));
    objects.add(object);
    descriptors.add(Type.getDescriptor(type));
  }

  /** Adds the fields to the class, and defines it. */
  public MethodHandles.Lookup define(MethodHandles.Lookup beside, ClassWriter writer)
      throws IllegalAccessException {
    MethodVisitor start = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
    for (int i = 0; i < objects.size(); i++) {
      writer.visitField(
          Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, field(i), descriptors.get(i), null, null);
      start.visitLdcInsn(new ConstantDynamic("_", descriptors.get(i), CLASS_DATA, i));
      start.visitFieldInsn(Opcodes.PUTSTATIC, owner, field(i), descriptors.get(i));
    }
    start.visitInsn(Opcodes.RETURN);
    start.visitMaxs(0, 0);
    return beside.defineHiddenClassWithClassData(writer.toByteArray(), List.copyOf(objects), true);
  }

  private static String field(int index) {
    return "data" + index;
  }
}
