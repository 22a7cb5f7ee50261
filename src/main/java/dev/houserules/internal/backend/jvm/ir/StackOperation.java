package dev.houserules.internal.backend.jvm.ir;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Takes operands off the JVM's stack and leaves a result.
 *
 * @param cost roughly the machine instructions that it takes, to choose between two versions
 */
public record StackOperation(Consumer<MethodVisitor> text, int cost, Effect effect) {
  public static final StackOperation NOTHING = new StackOperation(method -> {}, 0, Effect.NONE);

  /** What an operation may do besides giving its result. */
  public enum Effect {
    /** Nothing, whatever its operands: it may be dropped, or run where it is not needed. */
    NONE,
    /** Nothing, as long as its operands are within their bounds: it may be dropped. */
    BOUNDED,
    /** Throws on overflow. It always stays, as later code relies on its bounds. */
    OVERFLOW,
    /** Throws where the rule has no answer. */
    ERROR
  }

  /** One instruction that never throws. */
  public static StackOperation of(int opcode) {
    return new StackOperation(method -> method.visitInsn(opcode), 1, Effect.NONE);
  }

  /** Takes an array that is known to be long enough. */
  public static StackOperation item(Class<?> type, int index) {
    return new StackOperation(
        method -> {
          method.visitLdcInsn(index);
          method.visitInsn(Type.getType(type).getOpcode(Opcodes.IALOAD));
        },
        1,
        Effect.BOUNDED);
  }

  /** A call to a static method whose operands and result all have one type. */
  public static StackOperation call(Class<?> owner, String name, Class<?> type, int arity) {
    return call(owner, name, () -> MethodType.methodType(type, Collections.nCopies(arity, type)));
  }

  /** A call to the one static method of that name. */
  public static StackOperation call(Class<?> owner, String name) {
    return call(owner, name, () -> typeOf(owner, name));
  }

  public StackOperation with(Effect other, int otherCost) {
    return new StackOperation(text, otherCost, other);
  }

  /** The same, declared never to throw. */
  public StackOperation plain(int otherCost) {
    return with(Effect.NONE, otherCost);
  }

  /** The same, declared never to throw on operands within their bounds. */
  public StackOperation bounded(int otherCost) {
    return with(Effect.BOUNDED, otherCost);
  }

  public boolean mayBeDropped() {
    return effect == Effect.NONE || effect == Effect.BOUNDED;
  }

  public void emit(MethodVisitor method) {
    text.accept(method);
  }

  private static MethodType typeOf(Class<?> owner, String name) {
    for (Method each : owner.getDeclaredMethods()) {
      if (each.getName().equals(name)) {
        return MethodType.methodType(each.getReturnType(), each.getParameterTypes());
      }
    }
    throw new IllegalArgumentException(owner + " has no method " + name);
  }

  private static StackOperation call(Class<?> owner, String name, Supplier<MethodType> type) {
    return new StackOperation(
        method ->
            method.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(owner),
                name,
                type.get().toMethodDescriptorString(),
                false),
        3,
        Effect.ERROR);
  }
}
