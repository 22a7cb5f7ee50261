package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.tree.CheckedRule;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;

/**
 * Matches a method's parameters, and the accessors of its object parameters, to a rule's inputs.
 */
final class InputMatcher {
  private final CheckedRule rule;
  private final BindingHost host;
  private final BiConsumer<String, String> errors;
  private final Map<Integer, InputSource> found = new TreeMap<>();
  private final Map<Integer, List<InputSource>> byPrefix = new HashMap<>();
  private final Map<Integer, List<InputSource>> byName = new HashMap<>();
  private final List<String> objects = new ArrayList<>();
  private final List<String> excused = new ArrayList<>();

  /** The accessors that supply no input: each name that one goes by, and its label. */
  private final Map<String, String> spare = new TreeMap<>();

  private int dice = -1;

  /** Each mistake goes to the consumer as a message and a fix. */
  InputMatcher(
      Method method, CheckedRule rule, BindingHost host, BiConsumer<String, String> errors) {
    this.rule = rule;
    this.host = host;
    this.errors = errors;
    Parameter[] parameters = method.getParameters();
    for (int i = 0; i < parameters.length; i++) {
      add(parameters[i], i);
    }
    List<String> missing = new ArrayList<>();
    for (int input = 0; input < rule.inputs().size(); input++) {
      if (found.containsKey(input) || pickAccessor(input) || refuseNearMiss(input)) {
        continue;
      }
      if (isNeeded(input)) {
        missing.add(rule.inputs().get(input).name());
      }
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
  }

  /** By the position of the input. Those of accessors include inputs that the rule never reads. */
  Map<Integer, InputSource> found() {
    return found;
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
    if (RandomGenerator.class.isAssignableFrom(type)) {
      if (dice >= 0) {
        errors.accept("it has two RandomGenerator parameters", "keep one");
      }
      dice = position;
    } else if (given.isEmpty() && !parameter.isNamePresent()) {
      errors.accept(
          "its parameters' names were not compiled in",
          "compile with -parameters (in Maven, set maven.compiler.parameters to true), or name each with @Input");
      excused.addAll(rule.inputNames());
    } else if (JavaTypes.isObject(type) && JavaNames.match(name, rule.inputNames()).isEmpty()) {
      objects.add(type.getSimpleName());
      addAccessors(type, name, position);
    } else {
      addPlain(new InputSource(position, null, type, parameter.getParameterizedType(), name));
    }
  }

  private void addPlain(InputSource source) {
    Optional<String> input = JavaNames.match(source.label(), rule.inputNames());
    String name = JavaNames.snakeCase(source.label());
    if (input.isEmpty()) {
      errors.accept(
          "rule '" + rule.name() + "' has no input '" + name + "'",
          NameMatching.suggest(name, rule.inputNames(), "inputs"));
      NameMatching.close(name, rule.inputNames()).ifPresent(excused::add);
    } else if (found.putIfAbsent(rule.indexOf(input.get()), source) != null) {
      errors.accept("two parameters supply input '" + input.get() + "'", "keep one");
    }
  }

  private void addAccessors(Class<?> type, String parameter, int position) {
    // Of x() and getX(), and of one method inherited twice, the plainer name counts.
    List<Method> accessors =
        Arrays.stream(type.getMethods())
            .filter(each -> each.getParameterCount() == 0 && each.getReturnType() != void.class)
            .filter(each -> !Modifier.isStatic(each.getModifiers()) && !each.isBridge())
            .filter(each -> each.getDeclaringClass() != Object.class)
            .sorted(
                Comparator.comparing((Method each) -> each.getName().length())
                    .thenComparing(Method::getName))
            .toList();
    if (accessors.stream()
        .allMatch(each -> Set.of("hashCode", "toString").contains(each.getName()))) {
      errors.accept(
          type.getSimpleName() + " has no public accessor, so it can supply no input",
          "give it public getters, or make it a record");
    }
    for (Method accessor : accessors) {
      Optional<String> given = host.givenName(accessor);
      String property = accessor.getName().replaceFirst("^(get|is)(?=\\p{Lu})", "");
      boolean supplies = false;
      for (String name : given.map(List::of).orElse(List.of(accessor.getName(), property))) {
        supplies |= offer(byName, name, accessor, parameter, position);
        supplies |= offer(byPrefix, parameter + "_" + name, accessor, parameter, position);
      }
      if (!supplies && !JavaTypes.isObject(accessor.getReturnType())) {
        String label = parameter + "." + accessor.getName() + "()";
        spare.put(given.orElse(property), label);
        spare.put(parameter + "_" + given.orElse(property), label);
      }
    }
  }

  /** Says whether the name is an input's. */
  private boolean offer(
      Map<Integer, List<InputSource>> offers,
      String name,
      Method accessor,
      String parameter,
      int position) {
    int input = JavaNames.match(name, rule.inputNames()).map(rule::indexOf).orElse(-1);
    if (input < 0
        || offers.getOrDefault(input, List.of()).stream()
            .anyMatch(each -> each.parameter() == position)) {
      return input >= 0;
    }
    String label = parameter + "." + accessor.getName() + "()";
    try {
      accessor.trySetAccessible();
      InputSource source =
          new InputSource(
              position,
              new InputSource.Accessor(accessor, MethodHandles.lookup().unreflect(accessor)),
              accessor.getReturnType(),
              accessor.getGenericReturnType(),
              label);
      offers.computeIfAbsent(input, key -> new ArrayList<>()).add(source);
    } catch (IllegalAccessException e) {
      errors.accept(
          label + " cannot be called from outside its module", "open its package to houserules");
    }
    return true;
  }

  /** Whether other letters stand in the same places, as in min_roll and max_roll. */
  private static boolean isSibling(String one, String other) {
    int[] first = NameMatching.folded(one).chars().sorted().toArray();
    int[] second = NameMatching.folded(other).chars().sorted().toArray();
    return first.length == second.length && !Arrays.equals(first, second);
  }

  /** A slip in a name would otherwise leave the input at its default, in silence. */
  private boolean refuseNearMiss(int input) {
    String name = rule.inputs().get(input).name();
    Optional<String> near =
        rule.reads(input)
            ? NameMatching.close(name, spare.keySet()).filter(alias -> !isSibling(alias, name))
            : Optional.empty();
    near.ifPresent(
        alias ->
            errors.accept(
                "nothing supplies input '"
                    + name
                    + "', and "
                    + spare.get(alias)
                    + " is close to it",
                "spell the two alike, or give the accessor its real name with @Input"));
    return near.isPresent();
  }

  /** Says whether the input is dealt with, by a source or by an error. */
  private boolean pickAccessor(int input) {
    List<InputSource> offers = byPrefix.getOrDefault(input, byName.getOrDefault(input, List.of()));
    if (offers.size() == 1) {
      found.put(input, offers.get(0));
    } else if (offers.size() > 1 && rule.reads(input)) {
      String name = rule.inputs().get(input).name();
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
