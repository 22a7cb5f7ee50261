package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.base.diagnostic.NameMatching;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Maps Java's camelCase names to those of rule files. */
final class JavaNames {
  private JavaNames() {}

  /** What messages call a method of the host's. */
  static String of(Method method) {
    return method.getDeclaringClass().getSimpleName() + "." + method.getName();
  }

  static String camelCase(String name) {
    return Pattern.compile("_(.)")
        .matcher(name)
        .replaceAll(next -> next.group(1).toUpperCase(Locale.ROOT));
  }

  static String snakeCase(String name) {
    return name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "_")
        .toLowerCase(Locale.ROOT);
  }

  /**
   * The name itself, its snake_case, or the only one that differs by case, accents, dots and _
   * alone.
   */
  static Optional<String> match(String name, Collection<String> known) {
    for (String exact : List.of(name, snakeCase(name))) {
      if (known.contains(exact)) {
        return Optional.of(exact);
      }
    }
    String folded = folded(name);
    List<String> alike = known.stream().filter(each -> folded(each).equals(folded)).toList();
    return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
  }

  /** The known name that looks like a slip for this one. */
  static Optional<String> slip(String name, Collection<String> known) {
    return NameMatching.close(name, known).filter(other -> !isSibling(other, name));
  }

  /** Whether other letters stand in the same places, as in min_roll and max_roll. */
  private static boolean isSibling(String one, String other) {
    int[] first = NameMatching.folded(one).chars().sorted().toArray();
    int[] second = NameMatching.folded(other).chars().sorted().toArray();
    return first.length == second.length && !Arrays.equals(first, second);
  }

  /** So that armyAxeman is army.axeman. */
  private static String folded(String name) {
    return NameMatching.folded(name.replace('.', '_'));
  }
}
