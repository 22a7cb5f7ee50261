package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.emit.ClassFiles;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * An implementation of an interface that passes each call to another, which can be swapped. The JIT
 * compiles that one in as a constant, and compiles again after a swap: a call reads no shared
 * field.
 */
public final class SwappableBinding<T> {
  private final MutableCallSite target;
  private final T front;

  public SwappableBinding(HostInterface<T> contract, T first) {
    target = new MutableCallSite(MethodHandles.constant(Object.class, first));
    MethodHandle current = target.dynamicInvoker();
    String owner = Type.getInternalName(contract.type());
    front =
        contract.implement(
            method ->
                (code, data, lookup) -> {
                  String descriptor = Type.getMethodDescriptor(method);
                  data.load(code, current, MethodHandle.class);
                  BoundMethod.invoke(code, current.type());
                  ClassFiles.loadParameters(code, descriptor, 1);
                  code.visitMethodInsn(
                      Opcodes.INVOKEINTERFACE, owner, method.getName(), descriptor, true);
                  ClassFiles.giveBack(code, method.getReturnType());
                });
  }

  public T front() {
    return front;
  }

  /** Every method changes at once. The object must implement the interface. */
  public void swap(Object next) {
    target.setTarget(MethodHandles.constant(Object.class, next));
    MutableCallSite.syncAll(new MutableCallSite[] {target});
  }
}
