package dev.houserules.internal.bind;

import dev.houserules.internal.bytecode.ClassFiles;
import dev.houserules.internal.diagnostic.Problems;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.run.Mode;
import dev.houserules.internal.run.Tap;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A host's interface: the methods that rules must implement. Default methods stay the host's. */
public final class Contract<T> {
  private final Class<T> type;
  private final Host host;
  private final List<Method> methods;

  /** Throws a Refusal where the type cannot be implemented. */
  public Contract(Class<T> type, Host host) {
    this.type = type;
    this.host = host;
    if (!type.isInterface() || type.isSealed()) {
      throw Refusal.ofCall(
          "cannot bind " + type.getName() + ": it is not an open interface",
          "declare an interface, not sealed, with one method for each rule");
    }
    Map<String, Method> distinct = new TreeMap<>();
    for (Method method : type.getMethods()) {
      if (Modifier.isAbstract(method.getModifiers()) && !isObjects(method)) {
        distinct.put(method.getName() + Type.getMethodDescriptor(method), method);
      }
    }
    methods = List.copyOf(distinct.values());
  }

  List<Method> methods() {
    return methods;
  }

  /** A handle for each method. Throws a Refusal with all that does not fit the set. */
  public List<MethodHandle> handles(LoadedSet set, Mode mode, @Nullable Tap tap) {
    Problems problems = new Problems();
    List<MethodHandle> handles = new ArrayList<>();
    methods.forEach(
        method ->
            new MethodBinder(method, host, problems).bind(set, mode, tap).ifPresent(handles::add));
    if (problems.hasErrors()) {
      throw new Refusal(Refusal.Blame.CALL, problems.sorted());
    }
    return handles;
  }

  /** An instance of a new hidden class, whose methods call these handles as constants. */
  public T implement(List<MethodHandle> handles) {
    try {
      MethodHandles.Lookup lookup = Lookups.beside(type);
      String prefix = lookup.lookupClass().getPackageName();
      ClassWriter writer =
          ClassFiles.start(
              (prefix.isEmpty() ? "" : prefix + ".") + "Bound" + type.getSimpleName(), type);
      for (int i = 0; i < methods.size(); i++) {
        forward(writer, methods.get(i), i);
      }
      MethodHandles.Lookup defined =
          lookup.defineHiddenClassWithClassData(writer.toByteArray(), List.copyOf(handles), true);
      var constructor = defined.lookupClass().getConstructor();
      constructor.setAccessible(true);
      return type.cast(constructor.newInstance());
    } catch (ReflectiveOperationException | IllegalAccessError | NoClassDefFoundError e) {
      throw Refusal.ofCall(
          "cannot bind " + type.getName() + ": " + e.getMessage(),
          "make it public, or open its package to houserules in module-info.java");
    }
  }

  private static void forward(ClassWriter writer, Method method, int index) {
    MethodVisitor code =
        writer.visitMethod(
            Opcodes.ACC_PUBLIC, method.getName(), Type.getMethodDescriptor(method), null, null);
    ClassFiles.loadData(code, index, MethodHandle.class);
    int slot = 1;
    for (Type parameter : Type.getArgumentTypes(method)) {
      code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
      slot += parameter.getSize();
    }
    String descriptor = MethodBinder.typeOf(method).toMethodDescriptorString();
    code.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL,
        Type.getInternalName(MethodHandle.class),
        "invokeExact",
        descriptor,
        false);
    if (!method.getReturnType().isPrimitive()) {
      code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(method.getReturnType()));
    }
    code.visitInsn(Type.getReturnType(method).getOpcode(Opcodes.IRETURN));
    code.visitMaxs(0, 0);
  }

  private static boolean isObjects(Method method) {
    return Arrays.stream(Object.class.getMethods())
        .anyMatch(
            own ->
                own.getName().equals(method.getName())
                    && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
  }
}
