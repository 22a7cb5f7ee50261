package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.emit.ClassData;
import dev.houserules.internal.backend.jvm.emit.ClassFiles;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A method that calls a rule: it fetches the seed and the inputs once, runs the rule's bytecode,
 * and on any exception from that asks MVEL. It calls the host's objects itself, with no handle
 * between, so that the JIT learns their classes and inlines them.
 *
 * @param dice the position of the generator, or -1 where the rule rolls no dice
 * @param nulls for each parameter that must not be null, what to throw if it is
 * @param sampling takes the method's parameters, before anything else
 * @param fast takes the seed and the sources' values, as the slow one does
 * @param fallback takes what the slow one threw, the seed, and the method's parameters
 */
record BoundMethod(
    Method method,
    List<PassedInput> sources,
    int dice,
    Map<Integer, Supplier<RuntimeException>> nulls,
    @Nullable MethodHandle sampling,
    @Nullable MethodHandle fast,
    MethodHandle slow,
    @Nullable MethodHandle fallback)
    implements MethodBody {

  @Override
  public void write(MethodVisitor code, ClassData data, MethodHandles.Lookup lookup) {
    Map<Integer, Label> refusals = new TreeMap<>();
    for (int parameter : nulls.keySet()) {
      code.visitVarInsn(Opcodes.ALOAD, slot(parameter));
      code.visitJumpInsn(Opcodes.IFNULL, refusals.computeIfAbsent(parameter, key -> new Label()));
    }
    if (sampling != null) {
      data.load(code, sampling, MethodHandle.class);
      ClassFiles.loadParameters(code, Type.getMethodDescriptor(method), 1);
      invoke(code, sampling.type());
    }
    List<Integer> slots = fetch(code, data, lookup);
    if (fast != null) {
      attempt(code, data, fast, slots);
      code.visitInsn(Opcodes.POP);
    }
    if (fallback == null) {
      call(code, data, slow, slots);
    } else {
      attempt(code, data, slow, slots);
      data.load(code, fallback, MethodHandle.class);
      code.visitInsn(Opcodes.SWAP);
      code.visitVarInsn(Opcodes.LLOAD, slots.get(0));
      ClassFiles.loadParameters(code, Type.getMethodDescriptor(method), 1);
      finish(code, fallback);
    }
    refusals.forEach(
        (parameter, label) -> {
          code.visitLabel(label);
          data.load(code, Objects.requireNonNull(nulls.get(parameter)), Supplier.class);
          code.visitMethodInsn(
              Opcodes.INVOKEINTERFACE,
              Type.getInternalName(Supplier.class),
              "get",
              "()Ljava/lang/Object;",
              true);
          code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(RuntimeException.class));
          code.visitInsn(Opcodes.ATHROW);
        });
  }

  /** Gives the slots of the seed and of each source's value. */
  private List<Integer> fetch(MethodVisitor code, ClassData data, MethodHandles.Lookup lookup) {
    int free = slot(method.getParameterCount());
    List<Integer> slots = new ArrayList<>(List.of(free));
    if (dice < 0) {
      code.visitInsn(Opcodes.LCONST_0);
    } else {
      code.visitVarInsn(Opcodes.ALOAD, slot(dice));
      code.visitMethodInsn(
          Opcodes.INVOKEINTERFACE,
          Type.getInternalName(RandomGenerator.class),
          "nextLong",
          "()J",
          true);
    }
    code.visitVarInsn(Opcodes.LSTORE, free);
    free += 2;
    for (PassedInput passed : sources) {
      int parameter = passed.source().parameter();
      InputSource.Accessor accessor = passed.source().accessor();
      ChoiceArgument byChoice = passed.byChoice();
      if (accessor == null && byChoice == null) {
        slots.add(slot(parameter));
        continue;
      }
      if (byChoice != null) {
        data.load(code, byChoice.handle(), MethodHandle.class);
      }
      if (accessor == null) {
        code.visitVarInsn(Opcodes.ALOAD, slot(parameter));
      } else {
        read(code, data, lookup, parameter, accessor);
      }
      if (byChoice != null) {
        invoke(code, MethodType.genericMethodType(1));
      }
      Type type = Type.getType(passed.type());
      code.visitVarInsn(type.getOpcode(Opcodes.ISTORE), free);
      slots.add(free);
      free += type.getSize();
    }
    return slots;
  }

  private void read(
      MethodVisitor code,
      ClassData data,
      MethodHandles.Lookup lookup,
      int parameter,
      InputSource.Accessor accessor) {
    Class<?> owner = method.getParameterTypes()[parameter];
    Object key = accessor.key();
    Class<?> keyType = key == null ? Object.class : accessor.method().getParameterTypes()[0];
    if (HostLookups.canName(lookup, owner)
        && (keyType.isPrimitive() || HostLookups.canName(lookup, keyType))) {
      MethodHandle finish = accessor.finish();
      if (finish != null) {
        data.load(code, finish, MethodHandle.class);
      }
      code.visitVarInsn(Opcodes.ALOAD, slot(parameter));
      if (keyType.isPrimitive()) {
        code.visitLdcInsn(key);
      } else if (key != null) {
        data.load(code, key, keyType);
      }
      code.visitMethodInsn(
          owner.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL,
          Type.getInternalName(owner),
          accessor.method().getName(),
          Type.getMethodDescriptor(accessor.method()),
          owner.isInterface());
      if (finish != null) {
        code.visitVarInsn(Opcodes.ALOAD, slot(parameter));
        invoke(code, finish.type());
      }
    } else {
      MethodHandle erased = accessor.handle().asType(accessor.handle().type().erase());
      data.load(code, erased, MethodHandle.class);
      code.visitVarInsn(Opcodes.ALOAD, slot(parameter));
      invoke(code, erased.type());
    }
  }

  /** Returns the handle's result, or goes on with its exception on the stack. */
  private void attempt(
      MethodVisitor code, ClassData data, MethodHandle handle, List<Integer> slots) {
    Label start = new Label();
    Label failed = new Label();
    code.visitTryCatchBlock(start, failed, failed, Type.getInternalName(RuntimeException.class));
    code.visitLabel(start);
    call(code, data, handle, slots);
    code.visitLabel(failed);
  }

  private void call(MethodVisitor code, ClassData data, MethodHandle handle, List<Integer> slots) {
    data.load(code, handle, MethodHandle.class);
    for (int i = 0; i < slots.size(); i++) {
      code.visitVarInsn(
          Type.getType(handle.type().parameterType(i)).getOpcode(Opcodes.ILOAD), slots.get(i));
    }
    finish(code, handle);
  }

  private void finish(MethodVisitor code, MethodHandle handle) {
    invoke(code, handle.type());
    if (!method.getReturnType().isPrimitive()) {
      code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(method.getReturnType()));
    }
    ClassFiles.giveBack(code, method.getReturnType());
  }

  static void invoke(MethodVisitor code, MethodType type) {
    code.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL,
        Type.getInternalName(MethodHandle.class),
        "invokeExact",
        type.toMethodDescriptorString(),
        false);
  }

  private int slot(int parameter) {
    return 1
        + Arrays.stream(Type.getArgumentTypes(method))
            .limit(parameter)
            .mapToInt(Type::getSize)
            .sum();
  }
}
