package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.emit.ClassFiles;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds where a class that implements the host's interface can be defined. */
final class HostLookups {
  private static final String GIVE = "lookup";

  private HostLookups() {}

  /**
   * A lookup that may define a hidden class in the interface's own package and loader, so that the
   * interface need not be public, nor visible to this library's loader.
   */
  static Lookup beside(Class<?> type) throws ReflectiveOperationException {
    Module ours = HostLookups.class.getModule();
    ours.addReads(type.getModule());
    if (!type.getModule().isOpen(type.getPackageName(), ours)) {
      return MethodHandles.lookup();
    }
    Lookup inPackage = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
    if (inPackage.hasFullPrivilegeAccess()) {
      return inPackage;
    }
    // Across loaders only an ordinary class can be defined. One is enough: it lends its own lookup.
    Method give = doorway(inPackage, type.getName() + "$HouseRules").getDeclaredMethod(GIVE);
    give.setAccessible(true);
    return (Lookup) give.invoke(null);
  }

  /** Whether code defined with this lookup can refer to the class. */
  static boolean canName(Lookup lookup, Class<?> type) {
    try {
      return lookup.findClass(type.getName()) == type;
    } catch (ReflectiveOperationException hidden) {
      return false;
    }
  }

  private static Class<?> doorway(Lookup inPackage, String name)
      throws ReflectiveOperationException {
    ClassWriter writer = ClassFiles.start(name);
    String descriptor = MethodType.methodType(Lookup.class).toMethodDescriptorString();
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, GIVE, descriptor, null, null);
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        Type.getInternalName(MethodHandles.class),
        "lookup",
        descriptor,
        false);
    code.visitInsn(Opcodes.ARETURN);
    code.visitMaxs(0, 0);
    try {
      return inPackage.defineClass(writer.toByteArray());
    } catch (LinkageError alreadyDefined) {
      return inPackage.findClass(name);
    }
  }
}
