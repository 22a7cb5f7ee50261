package dev.houserules.internal.bytecode;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Takes operands off the JVM's stack and leaves a result. */
interface Op {
  void emit(MethodVisitor method);

  static Op of(int opcode) {
    return method -> method.visitInsn(opcode);
  }

  /** A call to a static method whose operands and result all have one type. */
  static Op call(Class<?> owner, String name, Class<?> type, int arity) {
    Class<?>[] operands = new Class<?>[arity];
    Arrays.fill(operands, type);
    return call(owner, name, MethodType.methodType(type, operands));
  }

  /** A call to the one static method of that name. */
  static Op call(Class<?> owner, String name) {
    for (Method each : owner.getDeclaredMethods()) {
      if (each.getName().equals(name)) {
        return call(
            owner, name, MethodType.methodType(each.getReturnType(), each.getParameterTypes()));
      }
    }
    throw new IllegalArgumentException(owner + " has no method " + name);
  }

  private static Op call(Class<?> owner, String name, MethodType type) {
    String descriptor = type.toMethodDescriptorString();
    return method ->
        method.visitMethodInsn(
            Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor, false);
  }
}
