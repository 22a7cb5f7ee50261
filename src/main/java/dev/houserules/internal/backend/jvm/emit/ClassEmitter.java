package dev.houserules.internal.backend.jvm.emit;

import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.backend.jvm.linked.GeneratedRule;
import dev.houserules.internal.backend.jvm.optimise.MethodTier;
import dev.houserules.internal.base.number.Value;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Optional;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes a rule's tiers as a hidden class, and defines it. */
public final class ClassEmitter {
  public static final String METHOD = "run";

  private static final String GENERAL = "general";
  private static final String NAME = ClassEmitter.class.getPackageName() + ".Rule";

  private final ClassWriter writer;
  private final ClassData data = new ClassData(NAME);

  private ClassEmitter(Class<?>... interfaces) {
    writer = ClassFiles.start(NAME, interfaces);
  }

  /**
   * The general tier is a method of its own, so that the quick one stays short enough to inline.
   */
  public static MethodHandles.Lookup withStaticMethod(
      MethodType type, Optional<MethodTier> quick, MethodTier general)
      throws IllegalAccessException {
    ClassEmitter emitter = new ClassEmitter();
    quick.ifPresent(
        tier ->
            emitter.method(
                Opcodes.ACC_STATIC, METHOD, type, tier, method -> callGeneral(method, type, 0)));
    emitter.method(
        Opcodes.ACC_STATIC,
        quick.isPresent() ? GENERAL : METHOD,
        type,
        general,
        ClassEmitter::handOver);
    return emitter.define();
  }

  public static GeneratedRule asGeneratedRule(MethodTier tier) throws ReflectiveOperationException {
    ClassEmitter emitter = new ClassEmitter(GeneratedRule.class);
    MethodType type = MethodType.methodType(Value.class, long.class, Value[].class);
    emitter.method(Opcodes.ACC_STATIC, GENERAL, type, tier, ClassEmitter::handOver);
    MethodVisitor run =
        emitter.writer.visitMethod(
            Opcodes.ACC_PUBLIC, METHOD, type.toMethodDescriptorString(), null, null);
    callGeneral(run, type, 1);
    run.visitMaxs(0, 0);
    return emitter
        .define()
        .lookupClass()
        .asSubclass(GeneratedRule.class)
        .getConstructor()
        .newInstance();
  }

  private void method(
      int access, String name, MethodType type, MethodTier tier, Consumer<MethodVisitor> giveUp) {
    MethodVisitor method =
        writer.visitMethod(access, name, type.toMethodDescriptorString(), null, null);
    MethodEmitter.write(method, tier.finished(), data, giveUp);
    method.visitMaxs(0, 0);
  }

  private static void callGeneral(MethodVisitor method, MethodType type, int firstSlot) {
    String descriptor = type.toMethodDescriptorString();
    ClassFiles.loadParameters(method, descriptor, firstSlot);
    method.visitMethodInsn(
        Opcodes.INVOKESTATIC, NAME.replace('.', '/'), GENERAL, descriptor, false);
    ClassFiles.giveBack(method, type.returnType());
  }

  private static void handOver(MethodVisitor method) {
    StackOperation.call(BytecodeIntrinsics.class, "handover").emit(method);
    method.visitInsn(Opcodes.ATHROW);
  }

  private MethodHandles.Lookup define() throws IllegalAccessException {
    return data.define(MethodHandles.lookup(), writer);
  }
}
