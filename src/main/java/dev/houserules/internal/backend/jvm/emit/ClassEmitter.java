package dev.houserules.internal.backend.jvm.emit;

import dev.houserules.internal.backend.jvm.ir.StackOperation;
import dev.houserules.internal.backend.jvm.linked.BytecodeIntrinsics;
import dev.houserules.internal.backend.jvm.linked.GeneratedRule;
import dev.houserules.internal.backend.jvm.optimise.MethodTier;
import dev.houserules.internal.base.number.Value;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.BiConsumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes a rule's tiers as a hidden class, and defines it. */
public final class ClassEmitter {
  public static final String METHOD = "run";

  private static final String NAME = ClassEmitter.class.getPackageName() + ".Rule";

  private final ClassWriter writer;
  private final ClassData data = new ClassData(NAME);
  private int outlined;

  private ClassEmitter(Class<?>... interfaces) {
    writer = ClassFiles.start(NAME, interfaces);
  }

  public static MethodHandles.Lookup withStaticMethod(MethodType type, List<MethodTier> tiers)
      throws IllegalAccessException {
    ClassEmitter emitter = new ClassEmitter();
    emitter.methods(METHOD, type, tiers);
    return emitter.define();
  }

  public static GeneratedRule asGeneratedRule(List<MethodTier> tiers)
      throws ReflectiveOperationException {
    ClassEmitter emitter = new ClassEmitter(GeneratedRule.class);
    MethodType type = MethodType.methodType(Value.class, long.class, Value[].class);
    emitter.methods("tier", type, tiers);
    MethodVisitor run =
        emitter.writer.visitMethod(
            Opcodes.ACC_PUBLIC, METHOD, type.toMethodDescriptorString(), null, null);
    call(run, "tier", type, 1);
    run.visitMaxs(0, 0);
    return emitter
        .define()
        .lookupClass()
        .asSubclass(GeneratedRule.class)
        .getConstructor()
        .newInstance();
  }

  /** Each tier is a method of its own, so that the first stays short enough to inline. */
  private void methods(String name, MethodType type, List<MethodTier> tiers) {
    MethodVisitor method =
        writer.visitMethod(Opcodes.ACC_STATIC, name, type.toMethodDescriptorString(), null, null);
    String next = name + "Next";
    Label start = new Label();
    Label thrown = new Label();
    Label giveUp = new Label();
    if (tiers.size() > 1) {
      method.visitTryCatchBlock(start, thrown, thrown, "java/lang/RuntimeException");
    }
    method.visitLabel(start);
    MethodEmitter.write(method, type, tiers.get(0).finished(), this, giveUp);
    if (tiers.size() > 1) {
      method.visitLabel(thrown);
      method.visitInsn(Opcodes.POP);
      method.visitLabel(giveUp);
      call(method, next, type, 0);
      methods(next, type, tiers.subList(1, tiers.size()));
    } else {
      method.visitLabel(giveUp);
      handOver(method);
    }
    method.visitMaxs(0, 0);
  }

  /** Writes a method, given where a failed requirement goes, and the call to it. */
  void callOutlined(MethodVisitor caller, BiConsumer<MethodVisitor, Label> body) {
    String name = "part" + outlined++;
    MethodVisitor method =
        writer.visitMethod(Opcodes.ACC_STATIC, name, MethodVariables.OUTLINED, null, null);
    Label giveUp = new Label();
    body.accept(method, giveUp);
    method.visitInsn(Opcodes.RETURN);
    method.visitLabel(giveUp);
    handOver(method);
    method.visitMaxs(0, 0);
    caller.visitMethodInsn(
        Opcodes.INVOKESTATIC, NAME.replace('.', '/'), name, MethodVariables.OUTLINED, false);
  }

  ClassData data() {
    return data;
  }

  private static void call(MethodVisitor method, String name, MethodType type, int firstSlot) {
    String descriptor = type.toMethodDescriptorString();
    ClassFiles.loadParameters(method, descriptor, firstSlot);
    method.visitMethodInsn(Opcodes.INVOKESTATIC, NAME.replace('.', '/'), name, descriptor, false);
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
