package dev.houserules.internal.bind;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/**
 * An implementation of an interface that passes each call to another, which can be swapped. The JIT
 * compiles that one in as a constant, and compiles again after a swap: a call reads no shared
 * field.
 */
public final class Switch<T> {
  private final MutableCallSite target;
  private final T front;

  public Switch(Contract<T> contract, T first) {
    target = new MutableCallSite(MethodHandles.constant(Object.class, first));
    List<MethodHandle> handles = new ArrayList<>();
    for (Method method : contract.methods()) {
      try {
        method.trySetAccessible();
        MethodHandle call = MethodHandles.lookup().unreflect(method).asFixedArity();
        handles.add(
            MethodHandles.foldArguments(call.asType(call.type().erase()), target.dynamicInvoker()));
      } catch (IllegalAccessException e) {
        throw new LinkageError("cannot call " + method, e);
      }
    }
    front = contract.implement(handles);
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
