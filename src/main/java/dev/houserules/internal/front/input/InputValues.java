package dev.houserules.internal.front.input;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.FloatReading;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.BoolText;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.tree.Type;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one value of a type from a Java object, a text or YAML. Throws a fault where it cannot. */
public final class InputValues {
  /** The first of these that a list holds separates its items: in {@code 1,5;2} it is the ';'. */
  private static final List<String> LIST_MARKS = List.of(";", "|", ",");

  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Zs}]+");

  private InputValues() {}

  public static Value of(Type type, @Nullable Object given) {
    if (given instanceof Number number && type.isNumber()) {
      return checked(type, number(number));
    }
    if (given instanceof Value value) {
      return value;
    }
    if (given instanceof CharSequence text) {
      return parse(type, text.toString(), '.');
    }
    if (given instanceof YamlNode.Scalar scalar) {
      return parse(type, scalar.text(), '.');
    }
    if (given instanceof Boolean bool && type.is(Type.Kind.BOOL)) {
      return Num.truth(bool);
    }
    if (given instanceof Number number && type.is(Type.Kind.BOOL)) {
      return parse(type, number(number).toString(), '.');
    }
    if (given instanceof Enum<?> constant && type.is(Type.Kind.CHOICE)) {
      return parse(type, constant.name(), '.');
    }
    List<?> items = type.is(Type.Kind.LIST) ? items(given) : null;
    if (items != null) {
      List<Num> numbers = new ArrayList<>();
      items.forEach(item -> numbers.add((Num) of(Type.WHOLE, item)));
      return new NumList(numbers);
    }
    throw new Fault(
        described(given) + " is not " + type.described(),
        type.is(Type.Kind.CHOICE)
            ? "give one of " + NameMatching.list(type.values().values())
            : type.is(Type.Kind.LIST)
                ? "give its numbers in order, with no keys, as in [10, 20]"
                : "give " + type.described());
  }

  /** The decimal mark is that of the source, as for {@link NumberText#parse(String, char)}. */
  public static Value parse(Type type, String text, char decimalMark) {
    return switch (type.kind()) {
      case WHOLE -> checked(type, NumberText.parseWhole(text, decimalMark));
      case FRACTION, APPROXIMATE -> NumberText.parse(text, decimalMark);
      case BOOL -> Num.truth(BoolText.parse(text));
      case CHOICE -> Num.of(type.values().positionOf(NameMatching.composed(text)));
      case LIST -> list(text);
      case GROUP, INVALID -> Num.ONE;
    };
  }

  private static Value list(String text) {
    String bare =
        SPACES
            .matcher(text)
            .replaceAll(" ")
            .strip()
            .replaceFirst("^[\\[({](.*)[\\])}]$", "$1")
            .strip();
    if (bare.contains("/")) {
      throw new Fault("'" + text + "' is not a list", "separate its numbers with commas");
    }
    String mark = LIST_MARKS.stream().filter(bare::contains).findFirst().orElse(" ");
    if (mark.equals(",") || mark.equals(" ")) {
      NumberText.groupedItem(bare, mark.charAt(0))
          .ifPresent(
              item -> {
                throw new Fault(
                    "in a list, '" + item + "' could be one number or two",
                    "write "
                        + item.replace(mark, "")
                        + " for one number, or put a ; between all the items");
              });
    }
    return of(Type.LIST, bare.isEmpty() ? List.of() : List.of(bare.split(Pattern.quote(mark), -1)));
  }

  static @Nullable List<?> items(@Nullable Object given) {
    if (given instanceof YamlNode.Sequence sequence) {
      return sequence.items();
    }
    List<@Nullable Object> items = new ArrayList<>();
    if (given instanceof Iterable<?> iterable) {
      iterable.forEach(items::add);
    } else if (given != null && given.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(given); i++) {
        items.add(Array.get(given, i));
      }
    } else {
      return null;
    }
    return items;
  }

  private static Num number(Number number) {
    if (number instanceof Integer
        || number instanceof Long
        || number instanceof Short
        || number instanceof Byte
        || number instanceof AtomicInteger
        || number instanceof AtomicLong
        || number instanceof LongAdder) {
      return Num.of(number.longValue());
    }
    if (number instanceof BigInteger whole) {
      return Num.of(whole);
    }
    if (number instanceof BigDecimal decimal) {
      return Num.of(decimal);
    }
    if (!Double.isFinite(number.doubleValue())) {
      throw new Fault(number + " is not a finite number", "check the calculation that gave it");
    }
    // Widened to a double, 1.15f would be 1.14999997615814.
    return Num.ofHostDouble(
        number instanceof Float narrow ? FloatReading.closeDouble(narrow) : number.doubleValue());
  }

  private static Num checked(Type type, Num number) {
    if (type.is(Type.Kind.WHOLE) && !number.isWhole()) {
      throw new Fault(
          number.typedText() + " is not a whole number",
          "give a whole number, or declare the input as decimal");
    }
    return number;
  }

  private static String described(@Nullable Object given) {
    if (given instanceof YamlNode.Mapping || given instanceof Map) {
      return "a group of keys";
    }
    if (given instanceof YamlNode.Sequence || given instanceof Iterable) {
      return "a list";
    }
    return given == null || given instanceof Number || given instanceof Boolean
        ? String.valueOf(given)
        : "the " + given.getClass().getSimpleName() + " " + given;
  }
}
