package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an input's type, bounds, default and typical values. */
final class InputChecker {
  private static final Map<String, String> OTHER_NAMES =
      Map.of(
          "integer", "int", "long", "int", "entier", "int", "double", "decimal", "float", "decimal",
          "number", "decimal", "nombre", "decimal", "boolean", "bool", "booleen", "bool", "array",
          "list");

  private final MergedSet set;
  private final Problems problems;
  private final Map<String, Type> types = new LinkedHashMap<>();

  InputChecker(MergedSet set, Problems problems) {
    this.set = set;
    this.problems = problems;
    for (Type type : List.of(Type.WHOLE, Type.FRACTION, Type.BOOL, Type.LIST)) {
      types.put(type.declared(), type);
    }
    set.choices()
        .forEach(
            (name, text) ->
                types.putIfAbsent(
                    name, Type.of(new Choice(name, text.values(), text.earlierSizes()))));
  }

  List<Type> choices() {
    return types.values().stream().filter(type -> type.is(Type.Kind.CHOICE)).toList();
  }

  /** The choice that a {@code per} names; nothing where it names none, as reported. */
  Optional<Choice> choice(YamlNode.Scalar name) {
    Choice choice = types.getOrDefault(name.text(), Type.INVALID).choice();
    if (choice == null) {
      problems.error(
          name.position(),
          "there is no choice '" + name.text() + "'",
          set.choices().isEmpty()
              ? "add it under 'choices:'"
              : NameMatching.suggest(name.text(), set.choices().keySet(), "choices"));
    } else if (choice.values().size() > Limits.PER_VALUES) {
      problems.error(
          name.position(),
          "'per' takes a choice within the limit of " + Limits.PER_VALUES + " values",
          "use an input of that choice, and call the rule for each value");
      return Optional.empty();
    }
    return Optional.ofNullable(choice);
  }

  /** An input by choice, as one named NAME.VALUE for each value; any other, as it is. */
  List<InputText> spread(InputText text) {
    Choice per = per(text);
    if (per == null) {
      return List.of(text);
    }
    if (type(text).is(Type.Kind.LIST)) {
      problems.error(
          text.position(),
          "input '" + text.name() + "' is a list, and cannot also have 'per'",
          "make it an int, a decimal or a bool");
    }
    Map<String, YamlNode> shared = new LinkedHashMap<>(text.settings());
    shared.values().removeIf(YamlNode.Mapping.class::isInstance);
    List<Map<String, YamlNode>> settings =
        per.values().stream()
            .<Map<String, YamlNode>>map(value -> new LinkedHashMap<>(shared))
            .toList();
    text.settings()
        .forEach(
            (key, node) -> {
              if (node instanceof YamlNode.Mapping byValue) {
                byValue
                    .entries()
                    .values()
                    .forEach(
                        entry ->
                            attempt(
                                entry.key(),
                                () ->
                                    settings
                                        .get(per.positionOf(entry.name()))
                                        .put(key, entry.value())));
              }
            });
    Map<String, Translations> titles =
        Objects.requireNonNull(set.choices().get(per.name())).titles();
    return IntStream.range(0, settings.size())
        .mapToObj(
            i -> {
              String value = per.values().get(i);
              return new InputText(
                  text.name() + "." + value,
                  text.position(),
                  text.title().qualifiedBy(titles.getOrDefault(value, Translations.NONE), value),
                  text.description(),
                  text.unit(),
                  text.ties(),
                  settings.get(i));
            })
        .toList();
  }

  private @Nullable Choice per(InputText text) {
    return text.settings().get("per") instanceof YamlNode.Scalar name
        ? choice(name).orElse(null)
        : null;
  }

  RuleInput check(InputText text) {
    Type type = type(text);
    boolean isList = type.is(Type.Kind.LIST);
    Num minItems = bound(text, "min_items", type, isList);
    RuleInput input =
        new RuleInput(
            text.name(),
            type,
            bound(text, "min", type, isList || type.isNumber()),
            bound(text, "above", type, isList || type.isNumber()),
            bound(text, "max", type, isList || type.isNumber()),
            minItems == null
                ? 0
                : (int) minItems.clamp(Num.ZERO, Num.of(Integer.MAX_VALUE)).numerator(),
            null,
            per(text));
    if (input.range().isEmpty()) {
      problems.error(
          text.position(),
          "no value fits the range of '" + text.name() + "'",
          "keep min at most max");
      return input;
    }
    YamlNode fallback = text.settings().get("default");
    if (fallback == null) {
      return input;
    }
    Value value = attempt(fallback, () -> inRange(input, InputValues.of(type, fallback)));
    return input.withDefault(value == null ? input.anyValue() : value);
  }

  /** Where none are given: every value of a bool or a choice, or else the default. */
  ValueSeries typical(InputText text, RuleInput input) {
    YamlNode node = text.settings().get("typical");
    if (node == null) {
      ValueSeries all = ValueSeries.all(input.type());
      Value fallback = input.fallback();
      return all.isEmpty() && fallback != null ? ValueSeries.of(List.of(fallback)) : all;
    }
    List<YamlNode> items = List.of(node);
    if (node instanceof YamlNode.Sequence list
        && (!input.type().is(Type.Kind.LIST)
            || list.items().stream().anyMatch(YamlNode.Sequence.class::isInstance))) {
      items = list.items();
    }
    List<ValueSeries> all = new ArrayList<>();
    for (YamlNode item : items) {
      ValueSeries series = attempt(item, () -> series(input.type(), item));
      if (series != null) {
        all.add(inRange(input, series, item));
      }
    }
    ValueSeries joined = attempt(node, () -> ValueSeries.join(all));
    return joined == null ? ValueSeries.of(List.of()) : joined;
  }

  private static ValueSeries series(Type type, YamlNode item) {
    return item instanceof YamlNode.Scalar scalar
        ? ValueSeries.parse(type, scalar.text())
        : ValueSeries.of(List.of(InputValues.of(type, item)));
  }

  /** Only a warning: an overlay that narrows a range need not redo the typical values to load. */
  private ValueSeries inRange(RuleInput input, ValueSeries series, YamlNode item) {
    try {
      series.ends().forEach(input::require);
    } catch (Fault fault) {
      problems.warning(
          item.position(),
          "a typical value is out of range: " + fault.reason(),
          "give the input typical values within its range");
    }
    return series;
  }

  private static Value inRange(RuleInput input, Value value) {
    input.require(value);
    return value;
  }

  private Type type(InputText text) {
    YamlNode written = text.settings().get("type");
    if (written != null && !(written instanceof YamlNode.Scalar)) {
      problems.error(
          written.position(),
          "the type of '" + text.name() + "' must be one word",
          "write list for several whole numbers; for one of several words, name them under"
              + " 'choices:' and write that name");
      return Type.INVALID;
    }
    if (!(written instanceof YamlNode.Scalar name)) {
      problems.error(
          text.position(),
          "input '" + text.name() + "' has no type, and the set does not describe it",
          NameMatching.close(text.name(), typedInputs())
              .filter(meant -> !meant.equals(text.name()))
              .map(meant -> "did you mean '" + meant + "'?")
              .orElse(
                  "write '"
                      + text.name()
                      + ": int', or one of "
                      + NameMatching.list(types.keySet())));
      return Type.INVALID;
    }
    Type type = types.getOrDefault(name.text(), types.get(name.text().toLowerCase(Locale.ROOT)));
    if (type == null) {
      problems.error(
          name.position(),
          "unknown type '" + name.text() + "'",
          NameMatching.suggest(
              OTHER_NAMES.getOrDefault(NameMatching.folded(name.text()), name.text()),
              types.keySet(),
              "types"));
    }
    return type == null ? Type.INVALID : type;
  }

  /** The inputs that the set or one of its rules gives a type. */
  private List<String> typedInputs() {
    return Stream.concat(
            set.inputs().values().stream(),
            set.rules().values().stream().flatMap(rule -> rule.inputs().values().stream()))
        .filter(input -> input.settings().containsKey("type"))
        .map(InputText::name)
        .distinct()
        .toList();
  }

  private @Nullable Num bound(InputText text, String key, Type type, boolean applies) {
    YamlNode node = text.settings().get(key);
    if (node == null || type.is(Type.Kind.INVALID)) {
      return null;
    }
    if (!applies) {
      problems.error(
          node.position(),
          "'" + key + "' does not apply to '" + text.name() + "', which is " + type.described(),
          "remove it");
      return null;
    }
    return attempt(node, () -> (Num) InputValues.of(type.isNumber() ? type : Type.WHOLE, node));
  }

  private <T> @Nullable T attempt(YamlNode node, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (Fault fault) {
      problems.add(Problem.error(node.position(), fault));
      return null;
    }
  }
}
