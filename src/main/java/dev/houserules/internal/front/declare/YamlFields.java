package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.front.yaml.YamlNode.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A YAML mapping with a fixed list of keys. Whatever has the wrong shape is reported, then treated
 * as absent, so that reading goes on to the next mistake.
 */
public final class YamlFields {
  private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2}(-[A-Za-z]{2,4})?");

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final SourcePosition position;
  private final String owner;
  private final Problems problems;
  private boolean misshapen;

  /** The owner is what messages call the mapping, such as "rule 'cost'". */
  public YamlFields(
      YamlNode node, SourcePosition position, String owner, List<String> keys, Problems problems) {
    this.position = position;
    this.owner = owner;
    this.problems = problems;
    if (node instanceof Mapping mapping) {
      mapping.entries().values().forEach(entry -> add(entry, mapping, keys));
    } else if (!node.isEmpty()) {
      misshapen = true;
      problems.error(
          node.position(),
          owner + " must be made of keys and values",
          "write 'key: value' lines under it, with a space after each colon; its keys are "
              + NameMatching.list(keys));
    }
  }

  private void add(Entry entry, Mapping mapping, List<String> keys) {
    if (keys.contains(entry.name())) {
      entries.put(entry.name(), entry);
      return;
    }
    problems.error(
        entry.position(), "unknown key '" + entry.name() + "' in " + owner, fix(entry, keys));
    // Reading on as if it were spelt right finds the mistakes under it, and invents none.
    NameMatching.close(entry.name(), keys)
        .filter(meant -> mapping.get(meant) == null)
        .ifPresent(meant -> entries.putIfAbsent(meant, entry));
  }

  private static String fix(Entry unknown, List<String> keys) {
    String name = unknown.name();
    if (name.contains(":")) {
      return "put a space after the colon";
    }
    if (name.equals("extends") && keys.contains("overrides")) {
      return "move it to set.yaml: it holds for the whole set";
    }
    boolean isNumber =
        unknown.value() instanceof Scalar value && value.text().matches("-?[\\d.,]+");
    return (isNumber && keys.contains("steps") && NameMatching.close(name, keys).isEmpty()
            ? "if it is a param, indent it under 'params:'; "
            : "")
        + NameMatching.suggest(name, keys, "keys");
  }

  public boolean has(String key) {
    return entries.containsKey(key);
  }

  /** Whether the key is there; if not, says what to add. */
  public boolean require(String key, String sample) {
    if (!has(key) && !misshapen) {
      problems.error(
          position, owner + " has no '" + key + "'", "add '" + key + ": " + sample + "'");
    }
    return has(key);
  }

  public Optional<Entry> entry(String key) {
    return Optional.ofNullable(entries.get(key));
  }

  /** The key's value, which may not be left blank. */
  public Optional<YamlNode> value(String key) {
    return entry(key).filter(entry -> isFilled(entry, problems)).map(Entry::value);
  }

  public Optional<Scalar> scalar(String key) {
    return entry(key).flatMap(entry -> scalar(entry, problems));
  }

  public Optional<Num> number(String key) {
    return entry(key).flatMap(entry -> number(entry, problems));
  }

  /** A whole number from low to high. */
  public Optional<Long> whole(String key, long low, long high) {
    Optional<Num> number =
        entry(key)
            .flatMap(entry -> number(entry, text -> NumberText.parseWhole(text, '.'), problems));
    Optional<Long> whole =
        number.filter(Num::isLong).map(Num::numerator).filter(n -> n >= low && n <= high);
    if (number.isPresent() && whole.isEmpty()) {
      problems.error(
          entry(key).orElseThrow().value().position(),
          "'" + key + "' must be a whole number from " + low + " to " + high,
          "write " + key + ": " + Math.max(low, 1));
    }
    return whole;
  }

  public Translations text(String key) {
    return entry(key).map(entry -> text(entry.value(), problems)).orElse(Translations.NONE);
  }

  /** One text or a list of them; null where the key is absent. */
  public @Nullable List<Translations> texts(String key) {
    return has(key)
        ? items(key).stream()
            .map(item -> text(item, problems))
            .filter(text -> !text.isEmpty())
            .toList()
        : null;
  }

  /** The items of a list. A lone value counts as a list of one. */
  public List<YamlNode> items(String key) {
    return entry(key)
        .map(Entry::value)
        .filter(node -> !node.isEmpty())
        .map(node -> node instanceof Sequence list ? list.items() : List.of(node))
        .orElse(List.of());
  }

  /** One value, or a list of them. */
  public List<Scalar> scalars(String key) {
    return entry(key).stream()
        .flatMap(entry -> items(key).stream().map(item -> new Entry(entry.key(), item)))
        .flatMap(item -> scalar(item, problems).stream())
        .toList();
  }

  /** The entries under a key, whatever their keys are. */
  public List<Entry> children(String key) {
    return entry(key).map(entry -> children(entry, problems)).orElse(List.of());
  }

  /** The entries under a key, whose own keys are names that formulas will use. */
  public List<Entry> named(String key) {
    List<Entry> named = new ArrayList<>();
    for (Entry entry : children(key)) {
      if (isName(entry.key(), problems)) {
        named.add(entry);
      }
    }
    return named;
  }

  static boolean isName(Scalar name, Problems problems) {
    String text = name.text();
    boolean valid = NameMatching.isValid(text) && !text.equals("true") && !text.equals("false");
    if (!valid) {
      problems.error(
          name.position(),
          "'" + text + "' cannot be a name",
          text.equals("<<")
              ? "merge several anchors with one key: <<: [*a, *b]"
              : text.contains(":")
                  ? "put a space after the colon"
                  : "use letters, digits and _, and start with a letter, as in max_level");
    }
    return valid;
  }

  public static List<Entry> children(Entry entry, Problems problems) {
    if (entry.value() instanceof Mapping mapping) {
      return List.copyOf(mapping.entries().values());
    }
    if (!entry.value().isEmpty()) {
      problems.error(
          entry.value().position(),
          "'" + entry.name() + "' must be made of names and values",
          "write 'name: value' lines under it, with no dash and with a space after each colon");
    }
    return List.of();
  }

  public static Optional<Scalar> scalar(Entry entry, Problems problems) {
    if (entry.value() instanceof Scalar scalar) {
      return isFilled(entry, problems) ? Optional.of(scalar) : Optional.empty();
    }
    refuseSeveral(
        entry, "write one value; a text that starts with [ or { goes in quotes", problems);
    return Optional.empty();
  }

  private static void refuseSeveral(Entry entry, String fix, Problems problems) {
    Optional<String> braced = bracedName(entry.value());
    problems.error(
        entry.value().position(),
        "'"
            + entry.name()
            + "' takes a single value, but this is "
            + (entry.value() instanceof Sequence ? "a list" : "a group of keys"),
        braced
            .map(name -> "write " + name + " with no braces, or put a text in quotes")
            .orElse(fix));
  }

  /** YAML reads the placeholder <code>{level}</code> as a key with no value. */
  static Optional<String> bracedName(YamlNode node) {
    return node instanceof Mapping mapping && mapping.entries().size() == 1
        ? mapping.entries().values().stream()
            .filter(entry -> entry.value().isEmpty())
            .filter(entry -> entry.position().file().text().startsWith("}", entry.key().end()))
            .map(Entry::name)
            .findFirst()
        : Optional.empty();
  }

  /** Whether this is a mapping of something else: several keys, none even near one of these. */
  static boolean hasNoneOf(YamlNode node, List<String> keys) {
    return node instanceof Mapping mapping
        && mapping.entries().size() > 1
        && mapping.entries().keySet().stream()
            .noneMatch(key -> key.contains(":") || NameMatching.close(key, keys).isPresent());
  }

  public static Optional<Num> number(Entry entry, Problems problems) {
    return number(entry, NumberText::parse, problems);
  }

  private static Optional<Num> number(
      Entry entry, Function<String, Num> reader, Problems problems) {
    if (!(entry.value() instanceof Scalar)) {
      refuseSeveral(entry, "write one number; several need a name each, or a table", problems);
      return Optional.empty();
    }
    if (entry.value() instanceof Scalar value && ParentCall.isIn(value.text())) {
      problems.error(
          value.position(),
          "'" + entry.name() + "' takes a plain number, so it cannot use parent()",
          "write the number itself, or use parent() in the step or formula that reads it");
      return Optional.empty();
    }
    try {
      return scalar(entry, problems).map(Scalar::text).map(reader);
    } catch (Fault fault) {
      problems.add(Problem.error(entry.value().position(), fault));
      return Optional.empty();
    }
  }

  private static boolean isFilled(Entry entry, Problems problems) {
    if (entry.value().isEmpty()) {
      problems.error(
          entry.position(),
          "'" + entry.name() + "' has no value",
          "give it one, or remove the line");
    }
    return !entry.value().isEmpty();
  }

  static boolean isLanguage(String key) {
    return LANGUAGE.matcher(key).matches();
  }

  static Translations text(YamlNode node, Problems problems) {
    if (node instanceof Scalar scalar) {
      return node.isEmpty()
          ? Translations.NONE
          : new Translations(Map.of("", scalar.text().strip()));
    }
    Map<String, String> byLanguage = new LinkedHashMap<>();
    if (node instanceof Mapping mapping) {
      for (Entry entry : mapping.entries().values()) {
        if (isLanguage(entry.name())) {
          scalar(entry, problems)
              .ifPresent(text -> byLanguage.put(entry.name(), text.text().strip()));
        } else {
          problems.error(
              entry.position(),
              "'" + entry.name() + "' is not a language code",
              "use a code such as en or fr; if this is part of a text, put the text in quotes");
        }
      }
    } else {
      problems.error(
          node.position(), "a list stands where a text should", "put the text in quotes");
    }
    return new Translations(byLanguage);
  }
}
