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

  /** A public method with no parameter, and a handle that calls it from anywhere. */
  record Accessor(Method method, MethodHandle handle) {}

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
