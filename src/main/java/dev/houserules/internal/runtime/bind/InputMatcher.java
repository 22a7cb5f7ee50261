package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.CheckedRule;
import dev.houserules.internal.tree.RuleInput;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;

/** Matches a method's parameters, and the accessors and keys of its objects, to a rule's inputs. */
final class InputMatcher {
  private final CheckedRule rule;
  private final List<String> optional;
  private final BindingHost host;
  private final BiConsumer<String, String> errors;

  /** The positions of the inputs that each name stands for: army has one for each army.VALUE. */
  private final Map<String, List<Integer>> positions = new LinkedHashMap<>();

  private final Map<String, InputSource> found = new HashMap<>();
  private final List<String> objects = new ArrayList<>();
  private final List<String> excused = new ArrayList<>();

  private final AccessorMatcher accessors;
  private final KeyMatcher keys;

  /** What a warning calls each object, by its position. */
  private final Map<Integer, String> described = new TreeMap<>();

  private final List<String> maps = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  /**
   * Whether a fault in the keys is an error. A method that would bind with its objects' keys
   * ignored gets a warning instead, since servers that were written before keys rely on it.
   */
  private boolean needsKeys;

  private int dice = -1;

  /**
   * Each mistake goes to the consumer as a message and a fix.
   *
   * @param optional the inputs that the method may name although the rule lacks them
   */
  InputMatcher(
      Method method,
      CheckedRule rule,
      List<String> optional,
      BindingHost host,
      BiConsumer<String, String> errors) {
    this.rule = rule;
    this.optional = optional;
    this.host = host;
    this.errors = errors;
    keys = new KeyMatcher(method, rule, optional, host, errors);
    needsKeys = host.givenKeys(method.getDeclaringClass()).isPresent();
    for (int i = 0; i < rule.inputs().size(); i++) {
      RuleInput input = rule.inputs().get(i);
      positions.computeIfAbsent(input.declaredName(), key -> new ArrayList<>()).add(i);
      positions.putIfAbsent(input.name(), List.of(i));
    }
    accessors = new AccessorMatcher(positions.keySet(), host, errors);
    Parameter[] parameters = method.getParameters();
    for (int i = 0; i < parameters.length; i++) {
      add(parameters[i], i);
    }
    List<String> missing = new ArrayList<>();
    for (String input : declaredNames()) {
      missing.addAll(supply(input));
    }
    missing.removeAll(excused);
    if (!missing.isEmpty()) {
      errors.accept(
          "nothing supplies " + NameMatching.list(missing) + " to rule '" + rule.name() + "'",
          objects.isEmpty()
              ? "add a parameter of that name, or give the input a default"
              : "add a parameter of that name, or an accessor to " + NameMatching.list(objects));
    }
    if (rule.rollsDice() && dice < 0) {
      errors.accept("rule '" + rule.name() + "' rolls dice", "add a RandomGenerator parameter");
    }
    warnOfIdleObjects();
  }

  /** What binds, but may leave an input at its default by mistake. */
  List<String> warnings() {
    return warnings;
  }

  /** Where each input comes from, by name, in the rule's order. */
  Map<String, String> origins() {
    Map<String, String> origins = new LinkedHashMap<>();
    for (RuleInput input : rule.inputs()) {
      String name = found.containsKey(input.declaredName()) ? input.declaredName() : input.name();
      InputSource source = found.get(name);
      Value fallback = input.fallback();
      String origin =
          source != null
              ? source.label()
              : fallback != null ? "its default, " + input.type().typed(fallback) : "nothing";
      origins.put(name, isRead(name) ? origin : origin + " (not read)");
    }
    return origins;
  }

  private void warnOfIdleObjects() {
    List<String> wanted =
        declaredNames().stream().filter(name -> !found.containsKey(name)).toList();
    described.forEach(
        (position, object) -> {
          if (found.values().stream().noneMatch(source -> source.parameter() == position)) {
            warn(
                object
                    + " supplies no input to rule '"
                    + rule.name()
                    + "'; looked for an accessor or a key named "
                    + NameMatching.list(wanted.isEmpty() ? declaredNames() : wanted),
                "name its accessors with @Input, or its keys with @Keys");
          }
        });
  }

  private void warn(String message, String fix) {
    warnings.add(message + "\n  fix: " + fix);
  }

  /** By name, in the rule's order. Those of accessors include inputs that the rule never reads. */
  Map<String, InputSource> found() {
    Map<String, InputSource> ordered = new LinkedHashMap<>();
    positions.keySet().stream()
        .filter(found::containsKey)
        .forEach(name -> ordered.put(name, found.get(name)));
    return ordered;
  }

  List<Integer> positions(String input) {
    return Objects.requireNonNull(positions.get(input));
  }

  boolean isRead(String input) {
    return positions(input).stream().anyMatch(rule::reads);
  }

  private List<String> declaredNames() {
    return rule.inputs().stream().map(RuleInput::declaredName).distinct().toList();
  }

  /** An input by choice comes whole, or value by value. Gives the names that nothing supplies. */
  private List<String> supply(String input) {
    List<String> values =
        positions.keySet().stream().filter(name -> name.startsWith(input + ".")).toList();
    Optional<String> single = values.stream().filter(found::containsKey).findFirst();
    if (found.containsKey(input) || pickAccessor(input)) {
      single.ifPresent(
          name ->
              errors.accept(
                  "input '" + name + "' is supplied alone, and with the rest of '" + input + "'",
                  "keep one"));
      return List.of();
    }
    if (values.stream()
        .anyMatch(
            name ->
                found.containsKey(name)
                    || !accessors.offers(name).isEmpty()
                    || keys.offers(name))) {
      return values.stream().flatMap(name -> supply(name).stream()).toList();
    }
    if (pickKey(input)) {
      return List.of();
    }
    if (!values.isEmpty() && !maps.isEmpty() && isRead(input)) {
      warn(
          "nothing supplies input '" + input + "'",
          "if " + NameMatching.list(maps) + " holds it, name that parameter " + input);
    }
    return !refuseNearMiss(input) && positions(input).stream().anyMatch(this::isNeeded)
        ? List.of(input)
        : List.of();
  }

  /** The position of the RandomGenerator parameter, or -1. */
  int dice() {
    return dice;
  }

  /** A method of plain parameters must name every input that has no default, read or not. */
  private boolean isNeeded(int input) {
    return rule.inputs().get(input).fallback() == null && (objects.isEmpty() || rule.reads(input));
  }

  private void add(Parameter parameter, int position) {
    Class<?> type = parameter.getType();
    Optional<String> given = host.givenName(parameter);
    String name = given.orElse(parameter.getName());
    List<KeyedGetter> getters = KeyedGetter.of(parameter, name, position);
    boolean isObject = JavaTypes.isObject(type) || (!getters.isEmpty() && !isMeantForChoice(name));
    if (RandomGenerator.class.isAssignableFrom(type)) {
      if (dice >= 0) {
        errors.accept("it has two RandomGenerator parameters", "keep one");
      }
      dice = position;
    } else if (given.isEmpty() && !parameter.isNamePresent()) {
      errors.accept(
          "its parameters' names were not compiled in",
          "compile with -parameters (in Maven, set maven.compiler.parameters to true, with maven-compiler-plugin 3.6.2 or later), or name each with @Input");
      excused.addAll(positions.keySet());
    } else if (isObject && JavaNames.match(name, positions.keySet()).isEmpty()) {
      addObject(parameter, name, position, getters);
    } else if (host.givenKeys(parameter).isPresent()) {
      errors.accept(
          "@Keys is on " + name + ", which is one input and holds no others",
          "put it on an object or a Map that is not named like an input");
    } else {
      addPlain(new InputSource(position, null, type, parameter.getParameterizedType(), name));
    }
  }

  /** Whether a Map is named after an input by choice, with a slip or for another set. */
  private boolean isMeantForChoice(String name) {
    return JavaNames.match(name, optional).isPresent()
        || NameMatching.close(name, declaredNames())
            .filter(input -> rule.inputs().get(positions(input).get(0)).per() != null)
            .isPresent();
  }

  private void addObject(
      Parameter parameter, String name, int position, List<KeyedGetter> getters) {
    Class<?> type = parameter.getType();
    objects.add(type.getSimpleName());
    described.put(
        position,
        "parameter '" + name + "' (" + GenericTypes.name(parameter.getParameterizedType()) + ")");
    boolean hasAccessors = JavaTypes.isObject(type) && accessors.add(type, name, position);
    if (!hasAccessors && getters.isEmpty()) {
      errors.accept(
          type.getSimpleName() + " has no public accessor, so it can supply no input",
          "give it public getters, or make it a record");
    }
    if (!JavaTypes.isObject(type)) {
      maps.add(name);
    }
    needsKeys |= !hasAccessors || host.givenKeys(parameter).isPresent();
    keys.add(parameter, getters).forEach(this::assign);
  }

  private void assign(String input, InputSource source) {
    if (found.putIfAbsent(input, source) != null) {
      errors.accept("two parameters supply input '" + input + "'", "keep one");
    }
  }

  private void addPlain(InputSource source) {
    Optional<String> input = JavaNames.match(source.label(), positions.keySet());
    String name = JavaNames.snakeCase(source.label());
    if (input.isPresent()) {
      assign(input.get(), source);
    } else if (JavaNames.match(source.label(), optional).isEmpty()) {
      errors.accept(
          "rule '" + rule.name() + "' has no input '" + name + "'",
          NameMatching.suggest(name, declaredNames(), "inputs"));
      NameMatching.close(name, positions.keySet()).ifPresent(excused::add);
    }
  }

  /** A slip in a name would otherwise leave the input at its default, in silence. */
  private boolean refuseNearMiss(String name) {
    Optional<String> near = isRead(name) ? accessors.nearMiss(name) : Optional.empty();
    near.ifPresent(
        label ->
            errors.accept(
                "nothing supplies input '" + name + "', and " + label + " is close to it",
                "spell the two alike, or give the accessor its real name with @Input"));
    return near.isPresent();
  }

  /** Says whether the input is dealt with, by a source or by an error. */
  private boolean pickKey(String name) {
    boolean isRead = isRead(name);
    boolean mustWork = needsKeys || positions(name).stream().anyMatch(this::isNeeded);
    BiConsumer<String, String> faults =
        mustWork ? errors : (message, fix) -> warn(message + ", so it takes its default", fix);
    keys.pick(name, isRead ? faults : (message, fix) -> {}).ifPresent(it -> found.put(name, it));
    if (isRead && !keys.offers(name)) {
      keys.nearMiss(name)
          .ifPresent(
              key ->
                  warn(
                      "nothing supplies input '" + name + "', and " + key + " is close to it",
                      "if that is its key, say so with @Keys"));
    }
    return found.containsKey(name) || (mustWork && keys.offers(name));
  }

  /** Says whether the input is dealt with, by a source or by an error. */
  private boolean pickAccessor(String name) {
    List<InputSource> offers = accessors.offers(name);
    if (offers.size() == 1) {
      found.put(name, offers.get(0));
    } else if (offers.size() > 1 && isRead(name)) {
      errors.accept(
          "input '"
              + name
              + "' could come from "
              + NameMatching.list(offers.stream().map(InputSource::label).toList()),
          "give each parameter a type with only its own side's accessors, or name the input after the parameter, as in caster_"
              + name);
    }
    return !offers.isEmpty();
  }
}
