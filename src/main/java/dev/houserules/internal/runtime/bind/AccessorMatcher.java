package dev.houserules.internal.runtime.bind;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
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

/** Matches the accessors of a method's objects to the names of a rule's inputs. */
final class AccessorMatcher {
  private final Set<String> inputs;
  private final BindingHost host;
  private final BiConsumer<String, String> errors;
  private final Map<String, List<InputSource>> byPrefix = new HashMap<>();
  private final Map<String, List<InputSource>> byName = new HashMap<>();

  /** The accessors that supply no input: each name that one goes by, and its label. */
  private final Map<String, String> spare = new TreeMap<>();

  AccessorMatcher(Set<String> inputs, BindingHost host, BiConsumer<String, String> errors) {
    this.inputs = inputs;
    this.host = host;
    this.errors = errors;
  }

  /** Those with the best claim to the input. */
  List<InputSource> offers(String input) {
    return byPrefix.getOrDefault(input, byName.getOrDefault(input, List.of()));
  }

  /** The label of an accessor whose name is within a slip or two of the input's. */
  Optional<String> nearMiss(String input) {
    return JavaNames.slip(input, spare.keySet()).map(spare::get);
  }

  /** Says whether the type has any. */
  boolean add(Class<?> type, String parameter, int position) {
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
    return !accessors.stream()
        .allMatch(each -> Set.of("hashCode", "toString").contains(each.getName()));
  }

  /** Says whether the name is an input's. */
  private boolean offer(
      Map<String, List<InputSource>> offers,
      String name,
      Method accessor,
      String parameter,
      int position) {
    String input = JavaNames.match(name, inputs).orElse(null);
    if (input == null
        || offers.getOrDefault(input, List.of()).stream()
            .anyMatch(each -> each.parameter() == position)) {
      return input != null;
    }
    String label = parameter + "." + accessor.getName() + "()";
    try {
      accessor.trySetAccessible();
      InputSource source =
          new InputSource(
              position,
              new InputSource.Accessor(
                  accessor, MethodHandles.lookup().unreflect(accessor), null, null),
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
}
