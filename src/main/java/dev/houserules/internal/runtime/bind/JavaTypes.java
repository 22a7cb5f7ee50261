package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.lang.invoke.MethodType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Which Java types can carry which inputs and results, and by what way into generated code. */
final class JavaTypes {
  private static final Set<Class<?>> WHOLE =
      Set.of(Byte.class, Short.class, Integer.class, Long.class, BigInteger.class, Number.class);

  private JavaTypes() {}

  /** Whether a parameter of this type supplies inputs through its accessors. */
  static boolean isObject(Class<?> type) {
    return !type.isPrimitive()
        && !type.isArray()
        && !type.isEnum()
        && !type.getName().startsWith("java.")
        && !Number.class.isAssignableFrom(type);
  }

  /** Says whether its type fits. Each mistake goes to the consumer as a message and a fix. */
  static boolean check(InputSource source, RuleInput input, BiConsumer<String, String> errors) {
    Class<?> type = source.type();
    if (type == Object.class && source.isKeyed()) {
      return true;
    }
    boolean fits =
        input.type().is(Type.Kind.LIST)
            ? (type.isArray() || Iterable.class.isAssignableFrom(type))
                && WHOLE.contains(boxed(source.itemType()))
            : canCarry(type, input.type());
    if (!fits) {
      errors.accept(
          source.label()
              + " is a "
              + type.getSimpleName()
              + ", but input '"
              + input.name()
              + "' is "
              + input.type().described(),
          "declare it as "
              + switch (input.type().kind()) {
                case WHOLE -> "an int, a long or a BigInteger";
                case BOOL -> "a boolean";
                case CHOICE -> "an enum or a String";
                case LIST -> "an int[] or a List<Integer>";
                default -> "a double, an int, a long or a BigDecimal";
              });
    } else if (type.isEnum()) {
      constants(type, input.type().values(), errors);
    }
    return fits;
  }

  /** Whether it can carry an input of one value. */
  static boolean canCarry(Class<?> declared, Type input) {
    Class<?> type = boxed(declared);
    return switch (input.kind()) {
      case WHOLE -> WHOLE.contains(type);
      case BOOL -> type == Boolean.class;
      case CHOICE -> type.isEnum() || type == String.class;
      default -> Number.class.isAssignableFrom(type);
    };
  }

  /** An enum's constant for each value of a choice, or null. Having none at all is a mistake. */
  static List<@Nullable Object> constants(
      Class<?> type, Choice choice, BiConsumer<String, String> errors) {
    List<@Nullable Object> constants =
        new ArrayList<>(Collections.nCopies(choice.values().size(), null));
    for (Object constant : type.getEnumConstants()) {
      int position = choice.find(((Enum<?>) constant).name());
      if (position >= 0) {
        constants.set(position, constant);
      }
    }
    if (type.getEnumConstants().length > 0 && constants.stream().allMatch(Objects::isNull)) {
      errors.accept(
          "no constant of " + type.getSimpleName() + " is a value of " + choice.name(),
          "name them after its values: " + NameMatching.list(choice.values()));
    }
    return constants;
  }

  static void checkResult(
      Class<?> declared, String rule, Type result, BiConsumer<String, String> errors) {
    if (!canReturn(declared, result)) {
      errors.accept(
          "it returns "
              + declared.getSimpleName()
              + ", but rule '"
              + rule
              + "' returns "
              + result.declared(),
          "return " + returned(result));
    }
  }

  static boolean canReturn(Class<?> declared, Type result) {
    Class<?> type = boxed(declared);
    boolean whole = type == Integer.class || type == Long.class || type == BigInteger.class;
    return result.is(Type.Kind.BOOL)
        ? type == Boolean.class
        : type == Double.class || (whole && result.is(Type.Kind.WHOLE));
  }

  /** The types that hold such a result, for a fix. */
  static String returned(Type result) {
    return switch (result.kind()) {
      case BOOL -> "a boolean";
      case WHOLE -> "an int, a long, a BigInteger or a double";
      default -> "a double; or round the rule's formula and give it 'returns: int'";
    };
  }

  /** The types that hold one such value for each value of a choice, for a fix. */
  static String byChoice(Type item, Choice choice) {
    return switch (item.kind()) {
          case BOOL -> "a boolean[]";
          case WHOLE -> "an int[] or a long[]";
          case CHOICE -> "an array of an enum or of String";
          default -> "a double[]";
        }
        + " in the order of "
        + choice.name()
        + ", or a Map of such values by an enum or a String";
  }

  static JavaCarrier carrier(InputSource source) {
    Class<?> type = source.type();
    Class<?> item = boxed(source.itemType());
    if (type == int[].class
        || type == long[].class
        || (List.class.isAssignableFrom(type) && (item == Integer.class || item == Long.class))) {
      return JavaCarrier.LIST;
    }
    if (type.isEnum()) {
      return JavaCarrier.POSITION;
    }
    if (Set.of(Byte.class, Short.class, String.class).contains(boxed(type))) {
      return JavaCarrier.INT;
    }
    JavaCarrier carrier = boxed(type) == Float.class ? JavaCarrier.FLOAT : resultCarrier(type);
    return carrier == JavaCarrier.NUM ? JavaCarrier.VALUE : carrier;
  }

  static JavaCarrier resultCarrier(Class<?> type) {
    Class<?> primitive = MethodType.methodType(type).unwrap().returnType();
    for (JavaCarrier carrier :
        List.of(JavaCarrier.INT, JavaCarrier.LONG, JavaCarrier.DOUBLE, JavaCarrier.BOOL)) {
      if (carrier.type() == primitive) {
        return carrier;
      }
    }
    return JavaCarrier.NUM;
  }

  /** A value as the carrier's type, cut or rounded unless the carrier {@link #holds} it. */
  static Object carried(JavaCarrier carrier, Value value) {
    return switch (carrier) {
      case INT -> (Object) (int) ((Num) value).numerator();
      case LONG -> (Object) ((Num) value).numerator();
      case DOUBLE -> (Object) ((Num) value).toDouble();
      case BOOL -> (Object) ((Num) value).isTrue();
      default -> value;
    };
  }

  static boolean holds(JavaCarrier carrier, Value value) {
    return carrier == JavaCarrier.BOOL
        || (value instanceof Num number
            && number.isSmall()
            && InputValues.of(Type.FRACTION, carried(carrier, number)).equals(number));
  }

  static List<String> names(Class<?> enumType) {
    return Arrays.stream(enumType.getEnumConstants())
        .map(constant -> ((Enum<?>) constant).name())
        .toList();
  }

  static Class<?> boxed(Class<?> type) {
    return MethodType.methodType(type).wrap().returnType();
  }
}
