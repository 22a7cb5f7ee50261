package dev.houserules.internal.front.input;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the {@code name=value} words of a command. */
public final class Assignments {
  public static final String HELP =
      "An input and its value: a number, true or false, a choice's value, or a list such as 10,20,30. An input by choice is NAME.VALUE=... Inputs left out take their defaults.";

  private Assignments() {}

  /** Each name with all the values that it was given, in order. */
  public static Map<String, List<String>> grouped(List<String> words) {
    Map<String, List<String>> grouped = new LinkedHashMap<>();
    for (String word : words) {
      int equals = word.indexOf('=');
      if (equals <= 0) {
        throw Refusal.ofCall(
            "'" + word + "' is not of the form name=value",
            "write the name, = and the value, with no space");
      }
      String name = NameMatching.composed(word.substring(0, equals).strip());
      grouped.computeIfAbsent(name, key -> new ArrayList<>()).add(word.substring(equals + 1));
    }
    return grouped;
  }

  public static Map<String, String> single(List<String> words) {
    Map<String, String> single = new LinkedHashMap<>();
    grouped(words)
        .forEach(
            (name, values) -> {
              if (values.size() > 1) {
                throw Refusal.ofCall(
                    "'" + name + "' is given more than once",
                    "keep one; only an input of type list takes several values, as in 10,20,30");
              }
              single.put(name, values.get(0));
            });
    return single;
  }
}
