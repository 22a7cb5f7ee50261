package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Matches the keys of a method's objects and Maps to a rule's inputs. */
final class KeyMatcher {
  private record Offer(KeyedGetter getter, List<?> keys) {
    String label() {
      return getter.label(keys.get(0));
    }
  }

  private final String caller;
  private final List<String> optional;
  private final BindingHost host;
  private final BiConsumer<String, String> errors;
  private final Map<String, RuleInput> inputs = new LinkedHashMap<>();

  /** What the interface's annotation says: the key of each name, and the method. */
  private final Map<String, String> aliases;

  private final String sharedMethod;

  private final List<KeyedGetter> getters = new ArrayList<>();
  private final Map<String, List<Offer>> byPrefix = new HashMap<>();
  private final Map<String, List<Offer>> byName = new HashMap<>();

  /** The keys that supply no input: each one's name, and its label. */
  private final Map<String, String> spare = new TreeMap<>();

  KeyMatcher(
      Method method,
      CheckedRule rule,
      List<String> optional,
      BindingHost host,
      BiConsumer<String, String> errors) {
    this.optional = optional;
    this.host = host;
    this.errors = errors;
    caller = JavaNames.of(method);
    rule.inputs().forEach(input -> inputs.put(input.name(), input));
    Optional<BindingHost.GivenKeys> shared = host.givenKeys(method.getDeclaringClass());
    aliases = shared.map(this::entries).orElse(Map.of());
    sharedMethod = shared.map(BindingHost.GivenKeys::method).orElse("");
  }

  /** Notes what a parameter offers. Gives the inputs that its own annotation assigns to it. */
  Map<String, InputSource> add(Parameter parameter, List<KeyedGetter> all) {
    Optional<BindingHost.GivenKeys> own = host.givenKeys(parameter);
    String ownMethod = own.map(BindingHost.GivenKeys::method).orElse("");
    String method = ownMethod.isEmpty() ? sharedMethod : ownMethod;
    List<KeyedGetter> chosen =
        all.stream().filter(each -> each.method().getName().equals(method)).toList();
    boolean mustHaveIt =
        !ownMethod.isEmpty()
            || (!method.isEmpty()
                && JavaNames.slip(
                        method, all.stream().map(each -> each.method().getName()).toList())
                    .isPresent());
    if (chosen.isEmpty() && !mustHaveIt) {
      // The interface's numbers are for the method that it names, and no other.
      chosen =
          all.stream()
              .filter(each -> method.isEmpty() || each.isMap() || each.key().isEnum())
              .toList();
    }
    if (chosen.isEmpty() && (mustHaveIt || own.isPresent())) {
      errors.accept(
          parameter.getType().getSimpleName()
              + " has no public method "
              + (method.isEmpty() ? "" : "'" + method + "' ")
              + "from a key to a number",
          all.isEmpty() ? "add one, or remove @Keys" : "name one of " + signatures(all));
      return Map.of();
    }
    getters.addAll(chosen);
    chosen.forEach(this::offer);
    return own.isPresent() ? assigned(entries(own.get()), chosen) : Map.of();
  }

  boolean offers(String input) {
    return byPrefix.containsKey(input) || byName.containsKey(input);
  }

  /** The one key that supplies the input. What stands in the way goes to the consumer. */
  Optional<InputSource> pick(String input, BiConsumer<String, String> faults) {
    List<Offer> offers = byPrefix.getOrDefault(input, byName.getOrDefault(input, List.of()));
    if (offers.isEmpty() && !getters.isEmpty() && aliases.containsKey(input)) {
      refuseKey(input, aliases.get(input), getters, faults);
    }
    return offers.isEmpty() ? Optional.empty() : only(input, offers, faults);
  }

  /** The label of a key whose name is within a slip or two of the input's. */
  Optional<String> nearMiss(String input) {
    return JavaNames.slip(input, spare.keySet()).map(spare::get);
  }

  private static String signatures(List<KeyedGetter> getters) {
    return NameMatching.list(getters.stream().map(KeyedGetter::signature).toList());
  }

  private Map<String, String> entries(BindingHost.GivenKeys given) {
    Map<String, String> entries = new LinkedHashMap<>();
    for (String entry : given.entries()) {
      String[] sides = entry.strip().split("\\s*=\\s*", 2);
      if (sides.length < 2 || sides[0].isEmpty() || sides[1].isEmpty()) {
        errors.accept("@Keys has \"" + entry + "\"", "write it as \"input=KEY\"");
      } else if (entries.put(JavaNames.snakeCase(sides[0]), sides[1]) != null) {
        errors.accept("@Keys names '" + sides[0] + "' twice", "keep one");
      }
    }
    return entries;
  }

  private Map<String, InputSource> assigned(Map<String, String> entries, List<KeyedGetter> from) {
    Map<String, InputSource> assigned = new LinkedHashMap<>();
    entries.forEach(
        (name, key) -> {
          String prefixed = from.get(0).owner() + "_" + name;
          Optional<String> input = match(prefixed).or(() -> match(name));
          if (input.isEmpty()
              && Stream.of(prefixed, name)
                  .anyMatch(it -> JavaNames.match(it, optional).isPresent())) {
            return;
          }
          List<Offer> offers =
              from.stream()
                  .flatMap(each -> each.key(key).map(it -> new Offer(each, List.of(it))).stream())
                  .toList();
          if (input.isEmpty()) {
            errors.accept(
                "@Keys names '" + name + "', and the rule has no such input",
                NameMatching.suggest(name, inputs.keySet(), "inputs"));
          } else if (offers.isEmpty()) {
            refuseKey(name, key, from, errors);
          } else {
            only(input.get(), offers, errors).ifPresent(it -> assigned.put(input.get(), it));
          }
        });
    return assigned;
  }

  private void offer(KeyedGetter getter) {
    aliases.forEach((name, text) -> getter.key(text).ifPresent(key -> offer(getter, name, key)));
    if (getter.key().isEnum()) {
      for (Object constant : getter.key().getEnumConstants()) {
        String name = ((Enum<?>) constant).name();
        if (!aliases.containsKey(JavaNames.snakeCase(name))) {
          offer(getter, name, constant);
        }
      }
    } else if (getter.isMap() && getter.key() == String.class) {
      String prefix = JavaNames.snakeCase(getter.owner()) + "_";
      for (String input : inputs.keySet()) {
        String bare = input.startsWith(prefix) ? input.substring(prefix.length()) : input;
        if (Objects.requireNonNull(inputs.get(input)).per() == null && !aliases.containsKey(bare)) {
          offer(bare.equals(input) ? byName : byPrefix, input, getter, spellings(bare, input));
        }
      }
    }
  }

  private void offer(KeyedGetter getter, String name, Object key) {
    Optional<String> plain = match(name);
    Optional<String> prefixed = match(getter.owner() + "_" + name);
    plain.ifPresent(input -> offer(byName, input, getter, List.of(key)));
    prefixed.ifPresent(input -> offer(byPrefix, input, getter, List.of(key)));
    if (plain.isEmpty() && prefixed.isEmpty()) {
      spare.put(name, getter.label(key));
      spare.put(getter.owner() + "_" + name, getter.label(key));
    }
  }

  private void offer(Map<String, List<Offer>> to, String input, KeyedGetter getter, List<?> keys) {
    if (getter.value() == Object.class
        || Objects.requireNonNull(inputs.get(input)).type().isNumber()) {
      to.computeIfAbsent(input, key -> new ArrayList<>()).add(new Offer(getter, keys));
    }
  }

  /** No declaration says how a Map spells its texts, so a call tries each usual way. */
  private static List<String> spellings(String... names) {
    return Stream.of(names)
        .flatMap(name -> Stream.of(name, JavaNames.camelCase(name), name.toUpperCase(Locale.ROOT)))
        .distinct()
        .map(String::intern)
        .toList();
  }

  private Optional<String> match(String name) {
    return JavaNames.match(name, inputs.keySet());
  }

  private Optional<InputSource> only(
      String name, List<Offer> offers, BiConsumer<String, String> faults) {
    Offer offer = offers.get(0);
    if (offers.size() > 1) {
      faults.accept(
          "input '"
              + name
              + "' could come from "
              + NameMatching.list(offers.stream().map(Offer::label).toList()),
          offers.stream().allMatch(each -> each.getter().position() == offer.getter().position())
              ? "name the method, as in @Keys(method = \""
                  + offer.getter().method().getName()
                  + "\")"
              : "put @Keys(\""
                  + name
                  + "="
                  + KeyedGetter.text(offer.keys().get(0))
                  + "\") on the parameter that has it");
      return Optional.empty();
    }
    RuleInput input = Objects.requireNonNull(inputs.get(name));
    try {
      InputSource source = offer.getter().source(offer.keys(), input, caller, host);
      return JavaTypes.check(source, input, faults) ? Optional.of(source) : Optional.empty();
    } catch (IllegalAccessException e) {
      faults.accept(
          offer.label() + " cannot be called from outside its module",
          "open its package to houserules");
      return Optional.empty();
    }
  }

  private static void refuseKey(
      String input, String key, List<KeyedGetter> getters, BiConsumer<String, String> faults) {
    List<String> constants =
        getters.stream()
            .filter(each -> each.key().isEnum())
            .flatMap(each -> JavaTypes.names(each.key()).stream())
            .distinct()
            .toList();
    faults.accept(
        "@Keys gives '"
            + input
            + "' the key "
            + key
            + ", which does not fit "
            + signatures(getters),
        constants.isEmpty()
            ? "write a whole number, or add a constant's value: \"" + input + "=\" + " + key
            : NameMatching.suggest(key, constants, "constants"));
  }
}
