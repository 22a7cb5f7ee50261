package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fixed method handles that bindings are built from. */
final class BindingHandles {

  static final MethodHandle TO_BIG_INTEGER = virtual(Num.class, "toBigInteger", BigInteger.class);

  private static final MethodHandle FIND_CHOICE =
      virtual(Choice.class, "find", int.class, String.class);
  private static final MethodHandle ORDINAL = virtual(Enum.class, "ordinal", int.class);
  private static final MethodHandle POSITION =
      function(BindingHandles.class, "position", int.class, int[].class, Enum.class);
  private static final MethodHandle QUICK =
      function(BindingHandles.class, "quick", Object.class, Object.class);
  private static final MethodHandle VALUE =
      function(InputValues.class, "of", Value.class, Type.class, Object.class);

  private static final MethodHandle MAP =
      function(BindingHandles.class, "map", Map.class, List.class, Object.class);

  private BindingHandles() {}

  /** From an array to a map with these keys, in the same order. */
  static MethodHandle toMap(List<?> keys) {
    return MAP.bindTo(keys);
  }

  static Map<Object, Object> map(List<?> keys, Object array) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      Object item = Array.get(array, i);
      map.put(keys.get(i), item instanceof Num number ? number.toBigInteger() : item);
    }
    return map;
  }

  /**
   * From a source's Java type to its carrier. It throws where MVEL must say what is wrong. Null for
   * a primitive that needs no more than widening.
   */
  static @Nullable MethodHandle conversion(InputSource source, Type input) {
    JavaCarrier carrier = JavaTypes.carrier(source);
    MethodHandle conversion;
    if (source.type().isEnum()) {
      int[] positions =
          JavaTypes.names(source.type()).stream().mapToInt(input.values()::find).toArray();
      boolean inOrder = IntStream.range(0, positions.length).allMatch(i -> positions[i] == i);
      conversion = inOrder ? ORDINAL : POSITION.bindTo(positions);
    } else if (source.type() == String.class) {
      conversion = FIND_CHOICE.bindTo(input.values());
    } else if (carrier == JavaCarrier.VALUE) {
      conversion = VALUE.bindTo(input);
    } else if (carrier == JavaCarrier.LIST) {
      conversion = QUICK;

    } else if (!source.type().isPrimitive()) {
      conversion =
          MethodHandles.identity(source.type())
              .asType(MethodType.methodType(carrier.type(), source.type()));
    } else {
      return null;
    }
    return conversion.asType(MethodType.methodType(carrier.type(), erased(source.type())));
  }

  static Class<?> erased(Class<?> type) {
    return type.isPrimitive() ? type : Object.class;
  }

  static int position(int[] positions, Enum<?> constant) {
    int position = positions[ordinal(constant)];
    if (position < 0) {
      throw new IllegalArgumentException(constant.name());
    }
    return position;
  }

  @SuppressWarnings("EnumOrdinal") // The table was made from this very enum.
  private static int ordinal(Enum<?> constant) {
    return constant.ordinal();
  }

  static Object quick(Object list) {
    return list instanceof List<?> items && !(list instanceof RandomAccess)
        ? new ArrayList<>(items)
        : list;
  }

  static MethodHandle virtual(
      Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
    try {
      return MethodHandles.lookup()
          .findVirtual(owner, name, MethodType.methodType(result, parameters));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  private static MethodHandle function(
      Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
    try {
      return MethodHandles.lookup()
          .findStatic(owner, name, MethodType.methodType(result, parameters));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
