package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.backend.jvm.ir.JavaCarrier;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a host passes for an input by choice, as an array of the carrier's type with one item
 * for each value. It is a record so that the JIT takes its fields as constants.
 *
 * @param inputs one for each value of the choice
 * @param keys what a function is asked for each value; null where its enum has no such constant
 * @param place names the argument, in a message
 */
record ChoiceArgument(
    List<RuleInput> inputs,
    int width,
    Container container,
    JavaCarrier carrier,
    List<@Nullable Object> keys,
    String place,
    BindingHost host) {
  enum Container {
    ARRAY,
    MAP,
    FUNCTION
  }

  private static final MethodHandle READ =
      BindingHandles.virtual(ChoiceArgument.class, "read", Object.class, Object.class);

  /** Each mistake goes to the consumer as a message and a fix, and makes the result useless. */
  static ChoiceArgument of(
      InputSource source,
      List<RuleInput> inputs,
      String method,
      BindingHost host,
      BiConsumer<String, String> errors) {
    RuleInput first = inputs.get(0);
    Choice choice = Objects.requireNonNull(first.per());
    Class<?> type = source.type();
    Container container =
        type.isArray()
            ? Container.ARRAY
            : Map.class.isAssignableFrom(type) ? Container.MAP : Container.FUNCTION;
    Class<?> key =
        container == Container.ARRAY
            ? String.class
            : GenericTypes.argument(
                source.generic(), container == Container.MAP ? Map.class : ToIntFunction.class, 0);
    Class<?> item =
        switch (container) {
          case ARRAY -> type.getComponentType();
          case MAP -> GenericTypes.argument(source.generic(), Map.class, 1);
          case FUNCTION -> int.class;
        };
    boolean keyFits =
        key == String.class || key.isEnum() || (container == Container.MAP && key == Object.class);
    boolean itemFits = item == Object.class || JavaTypes.canCarry(item, first.type());
    List<@Nullable Object> keys = new ArrayList<>(choice.values());
    if (!keyFits || !itemFits) {
      errors.accept(
          source.label()
              + " is a "
              + GenericTypes.name(source.generic())
              + ", but input '"
              + first.declaredName()
              + "' is "
              + first.type().described()
              + " for each "
              + choice.name(),
          "declare it as "
              + JavaTypes.byChoice(first.type(), choice)
              + (first.type().isNumber() ? ", or a ToIntFunction of such a key" : ""));
    } else if (key.isEnum()) {
      keys = JavaTypes.constants(key, choice, errors);
      List<String> unasked =
          JavaTypes.names(key).stream().filter(name -> choice.find(name) < 0).toList();
      if (container == Container.FUNCTION && !unasked.isEmpty()) {
        host.warn(
            method
                + " never asks "
                + source.label()
                + " for "
                + NameMatching.list(unasked)
                + ", since "
                + choice.name()
                + " has no such value");
      }
      for (int i = 0; i < inputs.size(); i++) {
        if (keys.get(i) == null && inputs.get(i).fallback() == null) {
          errors.accept(
              key.getSimpleName() + " has no constant for input '" + inputs.get(i).name() + "'",
              "add one, or give the input a default");
        }
      }
    }
    // A default that stands in for a missing item must be one that the array can hold.
    int given =
        container == Container.ARRAY
            ? choice.earlierSizes().stream().reduce(inputs.size(), Math::min)
            : keys.contains(null) ? 0 : inputs.size();
    JavaCarrier plain = JavaTypes.resultCarrier(item);
    boolean isPlain =
        plain.type() == item
            && itemFits
            && inputs.stream()
                .skip(given)
                .map(RuleInput::fallback)
                .allMatch(value -> value == null || JavaTypes.holds(plain, value));
    return new ChoiceArgument(
        inputs,
        inputs.size(),
        container,
        isPlain ? plain : JavaCarrier.VALUE,
        keys,
        source.label() + ", passed to " + method + " for input '" + first.declaredName() + "',",
        host);
  }

  /** From Object to Object. */
  MethodHandle handle() {
    return READ.bindTo(this);
  }

  /** An array that is already as the rule wants it is not copied. */
  Object read(@Nullable Object given) {
    return container == Container.ARRAY
            && carrier != JavaCarrier.VALUE
            && given != null
            && Array.getLength(given) == width
        ? given
        : copied(given);
  }

  /** Puts each item of what {@link #read} gave under its input's name. */
  void spread(Object array, Map<String, @Nullable Object> named) {
    for (int i = 0; i < width; i++) {
      named.put(inputs.get(i).name(), Array.get(array, i));
    }
  }

  @SuppressWarnings("unchecked") // The keys are of the type that the function is declared to take.
  private Object copied(@Nullable Object given) {
    if (given == null) {
      throw refusal("is null", "pass a value for each " + choice().name());
    }
    if (given instanceof Map<?, ?> map && container == Container.MAP) {
      return ofMap(map);
    }
    Object array = Array.newInstance(carrier.type(), width);
    int length = container == Container.ARRAY ? length(given) : width;
    for (int i = 0; i < width; i++) {
      if (i >= length || keys.get(i) == null) {
        Array.set(array, i, JavaTypes.carried(carrier, fallback(i)));
      } else if (container == Container.ARRAY) {
        Object item = Array.get(given, i);
        Array.set(array, i, carrier == JavaCarrier.VALUE ? value(i, item) : item);
      } else {
        int item = ((ToIntFunction<@Nullable Object>) given).applyAsInt(keys.get(i));
        if (array instanceof int[] ints) {
          ints[i] = item;
        } else {
          Array.set(array, i, value(i, item));
        }
      }
    }
    return array;
  }

  /** A server that was written for a parent set passes the values that the choice had there. */
  private int length(Object array) {
    int length = Array.getLength(array);
    if (length != width && !choice().earlierSizes().contains(length)) {
      throw refusal(
          "has length " + length + ", and " + choice().name() + " has " + width + " values",
          "pass one item for each, in this order: " + String.join(", ", choice().values()));
    }
    return length;
  }

  private Object[] ofMap(Map<?, ?> map) {
    Object[] values = new Object[width];
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      String key =
          entry.getKey() instanceof Enum<?> constant
              ? constant.name()
              : String.valueOf(entry.getKey());
      int position = choice().find(key);
      if (position < 0) {
        throw refusal(
            "has the key '" + key + "', which is not a value of " + choice().name(),
            NameMatching.suggest(key, choice().values(), "values"));
      }
      if (values[position] != null) {
        throw refusal("has two keys for " + choice().values().get(position), "keep one of the two");
      }
      values[position] = value(position, entry.getValue());
    }
    Arrays.setAll(values, i -> values[i] == null ? fallback(i) : values[i]);
    return values;
  }

  private Value value(int position, @Nullable Object item) {
    try {
      return InputValues.of(inputs.get(position).type(), item);
    } catch (Fault fault) {
      throw refusal(
          "has a wrong value for " + choice().values().get(position) + ": " + fault.reason(),
          fault.fix());
    }
  }

  private Value fallback(int position) {
    Value fallback = inputs.get(position).fallback();
    if (fallback == null) {
      throw refusal(
          "has no value for " + choice().values().get(position),
          "pass one, or give the input a default");
    }
    return fallback;
  }

  private Choice choice() {
    return Objects.requireNonNull(inputs.get(0).per());
  }

  private RuntimeException refusal(String fault, String fix) {
    return host.exception(Refusal.ofCall(place + " " + fault, fix));
  }
}
