package dev.houserules.internal.runtime.bind;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/**
 * Where a bound method finds an input: in a parameter, or in an accessor of one.
 *
 * @param label what messages call it, such as {@code caster.level()}
 */
record InputSource(
    int parameter, @Nullable Accessor accessor, Class<?> type, Type generic, String label) {

  /**
   * A public method, and a handle that takes its object and gives the input, from anywhere.
   *
   * @param key the method's argument, where it takes one
   * @param finish takes the method's result, which may be null, and the object; gives the input
   */
  record Accessor(
      Method method, MethodHandle handle, @Nullable Object key, @Nullable MethodHandle finish) {}

  boolean isKeyed() {
    return accessor != null && accessor.key() != null;
  }

  /** The class of a collection's items, where its declaration names one. */
  Class<?> itemType() {
    if (type.isArray()) {
      return type.getComponentType();
    }
    return generic instanceof ParameterizedType declared
            && declared.getActualTypeArguments()[0] instanceof Class<?> item
        ? item
        : Number.class;
  }
}
