package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A way to ask a parameter for a value by its key: a Map's get, or a method from an enum, a whole
 * number or a text to a number.
 *
 * @param position that of the parameter, which goes by the name owner
 * @param key boxed
 */
record KeyedGetter(int position, String owner, Method method, Class<?> key, Class<?> value) {
  private static final Set<Class<?>> PLAIN_KEYS =
      Set.of(Byte.class, Short.class, Integer.class, Long.class, String.class);

  private static final MethodHandle OR_DEFAULT =
      BindingHandles.virtual(Absence.class, "orDefault", Object.class, Object.class, Object.class);

  /**
   * What stands in for a null. It is a record so that the JIT takes its fields as constants.
   *
   * @param spellings the other keys to try, in a Map
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Absence(Object[] spellings, @Nullable Object fallback, Supplier<RuntimeException> error) {
    Object orDefault(@Nullable Object found, Object holder) {
      for (int i = 0; found == null && i < spellings.length; i++) {
        found = ((Map<?, ?>) holder).get(spellings[i]);
      }
      if (found != null) {
        return found;
      }
      if (fallback == null) {
        throw error.get();
      }
      return fallback;
    }
  }

  static List<KeyedGetter> of(Parameter parameter, String name, int position) {
    Class<?> type = parameter.getType();
    boolean isMap = Map.class.isAssignableFrom(type);
    if (!isMap
        && !JavaTypes.isObject(type)
        && !type.getPackageName().equals("java.util.function")) {
      return List.of();
    }
    // One method may be inherited twice.
    Map<String, KeyedGetter> getters = new TreeMap<>();
    for (Method method : (isMap ? Map.class : type).getMethods()) {
      if (method.getParameterCount() != 1
          || Modifier.isStatic(method.getModifiers())
          || (isMap && !method.getName().equals("get"))) {
        continue;
      }
      var declared = parameter.getParameterizedType();
      Class<?> key =
          JavaTypes.boxed(
              isMap
                  ? GenericTypes.argument(declared, Map.class, 0)
                  : GenericTypes.resolved(declared, method.getGenericParameterTypes()[0]));
      Class<?> value = GenericTypes.resolved(declared, method.getGenericReturnType());
      if ((key.isEnum() || PLAIN_KEYS.contains(key))
          && (JavaTypes.canCarry(value, Type.FRACTION) || (isMap && value == Object.class))) {
        getters.put(
            method.getName() + " " + key.getName(),
            new KeyedGetter(position, name, method, key, value));
      }
    }
    return List.copyOf(getters.values());
  }

  boolean isMap() {
    return method.getDeclaringClass() == Map.class;
  }

  /** The key that an annotation spells so, if it can be one of this getter's. */
  Optional<Object> key(String text) {
    if (key.isEnum()) {
      return Arrays.<Object>stream(key.getEnumConstants())
          .filter(constant -> ((Enum<?>) constant).name().equals(text))
          .findFirst();
    }
    try {
      return Optional.of(
          key == String.class ? text : key.getMethod("valueOf", String.class).invoke(null, text));
    } catch (ReflectiveOperationException notANumber) {
      return Optional.empty();
    }
  }

  /** As an annotation spells it. */
  static String text(Object key) {
    return key instanceof Enum<?> constant ? constant.name() : key.toString();
  }

  /** Such as {@code caster.get(LUCK)}. */
  String label(Object key) {
    String quote = key instanceof String ? "\"" : "";
    return owner + "." + method.getName() + "(" + quote + text(key) + quote + ")";
  }

  /** Such as {@code caster.get(Stat)}. */
  String signature() {
    return owner + "." + method.getName() + "(" + key.getSimpleName() + ")";
  }

  /**
   * Reads the input under the first key that has a value. Only a Map takes several.
   *
   * @param caller names the bound method, in a message
   */
  InputSource source(List<?> keys, RuleInput input, String caller, BindingHost host)
      throws IllegalAccessException {
    method.trySetAccessible();
    Object first = keys.get(0);
    String label = label(first);
    MethodHandle get =
        MethodHandles.insertArguments(MethodHandles.lookup().unreflect(method), 1, first);
    Class<?> type = value;
    MethodHandle finish = null;
    if (!value.isPrimitive()) {
      // Unboxed where the default allows, so that a call allocates nothing.
      JavaCarrier carrier = JavaTypes.resultCarrier(value);
      Value fallback = input.fallback();
      boolean isPlain =
          carrier != JavaCarrier.NUM && (fallback == null || JavaTypes.holds(carrier, fallback));
      type = isPlain ? carrier.type() : value;
      String message =
          label + " is null in a call to " + caller + ", and input '" + input.name() + "' needs it";
      Absence absence =
          new Absence(
              keys.subList(1, keys.size()).toArray(),
              isPlain && fallback != null ? JavaTypes.carried(carrier, fallback) : fallback,
              () ->
                  host.exception(
                      Refusal.ofCall(
                          message, "hold a value under that key, or give the input a default")));
      finish =
          OR_DEFAULT
              .bindTo(absence)
              .asType(
                  MethodType.methodType(BindingHandles.erased(type), Object.class, Object.class));
      get = MethodHandles.foldArguments(finish, get.asType(MethodType.genericMethodType(1)));
    }
    return new InputSource(
        position, new InputSource.Accessor(method, get, first, finish), type, type, label);
  }
}
