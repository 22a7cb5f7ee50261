package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.lang.invoke.MethodType;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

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

  /** Each mistake goes to the consumer as a message and a fix. */
  static void check(InputSource source, RuleInput input, BiConsumer<String, String> errors) {
    Class<?> type = boxed(source.type());
    String wanted =
        switch (input.type().kind()) {
          case WHOLE -> WHOLE.contains(type) ? "" : "an int, a long or a BigInteger";
          case BOOL -> type == Boolean.class ? "" : "a boolean";
          case CHOICE -> type.isEnum() || type == String.class ? "" : "an enum or a String";
          case LIST ->
              (type.isArray() || Iterable.class.isAssignableFrom(type))
                      && WHOLE.contains(boxed(source.itemType()))
                  ? ""
                  : "an int[] or a List<Integer>";
          default ->
              Number.class.isAssignableFrom(type) ? "" : "a double, an int, a long or a BigDecimal";
        };
    if (!wanted.isEmpty()) {
      errors.accept(
          source.label()
              + " is a "
              + source.type().getSimpleName()
              + ", but input '"
              + input.name()
              + "' is "
              + input.type().described(),
          "declare it as " + wanted);
    } else if (type.isEnum()) {
      Choice choice = input.type().values();
      for (String constant : names(type)) {
        if (choice.find(constant) < 0) {
          errors.accept(
              type.getSimpleName() + "." + constant + " is not a value of " + choice.name(),
              "add it to the choice, or rename it; "
                  + NameMatching.suggest(constant, choice.values(), "values"));
        }
      }
    }
  }

  static void checkResult(
      Class<?> declared, String rule, Type result, BiConsumer<String, String> errors) {
    Class<?> type = boxed(declared);
    boolean whole = type == Integer.class || type == Long.class || type == BigInteger.class;
    boolean fits =
        result.is(Type.Kind.BOOL)
            ? type == Boolean.class
            : type == Double.class || (whole && result.is(Type.Kind.WHOLE));
    if (!fits) {
      errors.accept(
          "it returns "
              + declared.getSimpleName()
              + ", but rule '"
              + rule
              + "' returns "
              + result.declared(),
          switch (result.kind()) {
            case BOOL -> "return a boolean";
            case WHOLE -> "return an int, a long, a BigInteger or a double";
            default -> "return a double; or round the rule's formula and give it 'returns: int'";
          });
    }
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
    if (type == byte.class || type == short.class || type == String.class) {
      return JavaCarrier.INT;
    }
    JavaCarrier carrier = resultCarrier(type);
    return type.isPrimitive() && carrier != JavaCarrier.NUM ? carrier : JavaCarrier.VALUE;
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

  static List<String> names(Class<?> enumType) {
    return Arrays.stream(enumType.getEnumConstants())
        .map(constant -> ((Enum<?>) constant).name())
        .toList();
  }

  private static Class<?> boxed(Class<?> type) {
    return MethodType.methodType(type).wrap().returnType();
  }
}
