package dev.houserules.internal.runtime.bind;

import dev.houserules.internal.base.diagnostic.NameMatching;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Maps Java's camelCase names to those of rule files. */
final class JavaNames {
  private JavaNames() {}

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

  /** So that armyAxeman is army.axeman. */
  private static String folded(String name) {
    return NameMatching.folded(name.replace('.', '_'));
  }
}
