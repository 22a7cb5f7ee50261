package dev.houserules.internal.runtime.bind;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the type arguments of a host's declarations. */
final class GenericTypes {
  private GenericTypes() {}

  /**
   * What a declared type gives as an argument of one of its supertypes: Unit, for the first of Map
   * in {@code EnumMap<Unit, Integer>}. Object where it does not say, or has no such supertype.
   */
  static Class<?> argument(Type declared, Class<?> supertype, int position) {
    return find(declared, supertype, position)
        .<Class<?>>map(GenericTypes::raw)
        .orElse(Object.class);
  }

  /** The class of a type in a method of the declared type, which may be one of its variables. */
  static Class<?> resolved(Type declared, Type type) {
    return type instanceof TypeVariable<?> variable
            && variable.getGenericDeclaration() instanceof Class<?> owner
        ? argument(declared, owner, List.of(owner.getTypeParameters()).indexOf(variable))
        : raw(type);
  }

  /** With no package or outer class. */
  static String name(Type type) {
    return type.getTypeName().replaceAll("[\\p{L}\\d_]+[.$]", "");
  }

  private static Optional<Type> find(Type declared, Class<?> supertype, int position) {
    Class<?> type = raw(declared);
    Optional<Type> found =
        type == supertype
            ? Optional.of(type.getTypeParameters()[position])
            : Stream.concat(
                    Stream.ofNullable(type.getGenericSuperclass()),
                    Arrays.stream(type.getGenericInterfaces()))
                .flatMap(parent -> find(parent, supertype, position).stream())
                .findFirst();
    return found.map(
        argument -> {
          int own = List.of(type.getTypeParameters()).indexOf(argument);
          return own >= 0 && declared instanceof ParameterizedType given
              ? given.getActualTypeArguments()[own]
              : argument;
        });
  }

  private static Class<?> raw(Type type) {
    if (type instanceof WildcardType wildcard) {
      Type[] lower = wildcard.getLowerBounds();
      return raw(lower.length > 0 ? lower[0] : wildcard.getUpperBounds()[0]);
    }
    if (type instanceof ParameterizedType generic) {
      return raw(generic.getRawType());
    }
    return type instanceof Class<?> plain ? plain : Object.class;
  }
}
