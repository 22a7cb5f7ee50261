package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.emit.ClassData;
import dev.houserules.internal.backend.jvm.emit.ClassFiles;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CallSampler;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A host's interface: the methods that rules must implement. Default methods stay the host's. */
public final class HostInterface<T> {
  private final Class<T> type;
  private final BindingHost host;
  private final List<Method> methods;

  /** Throws a Refusal where the type cannot be implemented. */
  public HostInterface(Class<T> type, BindingHost host) {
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

  /** Throws a Refusal with all that does not fit the set. */
  public T implement(
      String set,
      Map<String, CallableRule> rules,
      EngineChoice mode,
      @Nullable CallSampler tap,
      @Nullable SpareRules spares) {
    Problems problems = new Problems();
    Map<Method, MethodBody> bodies = new HashMap<>();
    for (Method method : methods) {
      new MethodBinder(method, host, problems)
          .bind(set, rules, mode, tap, spares)
          .ifPresent(body -> bodies.put(method, body));
    }
    if (problems.hasErrors()) {
      throw new Refusal(Refusal.Blame.CALL, problems.sorted());
    }
    return implement(method -> Objects.requireNonNull(bodies.get(method)));
  }

  /** Where each input of each method comes from. The interface must fit the set. */
  public String describe(String set, Map<String, CallableRule> rules) {
    return methods.stream()
        .map(method -> new MethodBinder(method, host, new Problems()).describe(set, rules))
        .collect(Collectors.joining());
  }

  Class<T> type() {
    return type;
  }

  /** An instance of a new hidden class. */
  T implement(Function<Method, MethodBody> bodies) {
    try {
      MethodHandles.Lookup lookup = HostLookups.beside(type);
      String prefix = lookup.lookupClass().getPackageName();
      String name = (prefix.isEmpty() ? "" : prefix + ".") + "Bound" + type.getSimpleName();
      ClassWriter writer = ClassFiles.start(name, type);
      ClassData data = new ClassData(name);
      for (Method method : methods) {
        MethodVisitor code =
            writer.visitMethod(
                Opcodes.ACC_PUBLIC, method.getName(), Type.getMethodDescriptor(method), null, null);
        bodies.apply(method).write(code, data, lookup);
        code.visitMaxs(0, 0);
      }
      MethodHandles.Lookup defined = data.define(lookup, writer);
      var constructor = defined.lookupClass().getConstructor();
      constructor.setAccessible(true);
      return type.cast(constructor.newInstance());
    } catch (ReflectiveOperationException | IllegalAccessError | NoClassDefFoundError e) {
      throw Refusal.ofCall(
          "cannot bind " + type.getName() + ": " + e.getMessage(),
          "make it public, or open its package to houserules in module-info.java");
    }
  }

  private static boolean isObjects(Method method) {
    return Arrays.stream(Object.class.getMethods())
        .anyMatch(
            own ->
                own.getName().equals(method.getName())
                    && Arrays.equals(own.getParameterTypes(), method.getParameterTypes()));
  }
}
