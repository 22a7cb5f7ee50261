package dev.houserules.tools.site;

import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.tree.RuleInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The name under which a player's figure is remembered. Inputs share one only if they mean the
 * same, which a name alone does not show: one rule's level is a building's, another's a hero's.
 */
final class FigureNames {
  /** From an input, of the set or RULE.INPUT, towards the one that stands for all its like. */
  private final Map<String, String> twins = new HashMap<>();

  FigureNames(MergedSet set) {
    Map<List<Object>, String> byMeaning = new HashMap<>();
    for (InputText shared : set.inputs().values()) {
      byMeaning.put(meaning(shared), shared.name());
      joinNamed(shared.name(), shared);
    }
    for (RuleText rule : set.rules().values()) {
      for (InputText own : rule.inputs().values()) {
        String name = rule.name() + "." + own.name();
        InputText whole = set.describe(own);
        if (set.inputs().containsKey(own.name()) || !whole.description().isEmpty()) {
          join(name, byMeaning.computeIfAbsent(meaning(whole), key -> name));
        }
        joinNamed(name, own);
      }
    }
  }

  String of(String rule, RuleInput input) {
    String declared = input.declaredName();
    return first(rule + "." + declared) + input.name().substring(declared.length());
  }

  private static List<Object> meaning(InputText input) {
    return List.of(
        input.name(),
        setting(input, "type"),
        setting(input, "per"),
        input.title(),
        input.description(),
        input.unit());
  }

  private static String setting(InputText input, String key) {
    return input.settings().get(key) instanceof YamlNode.Scalar word ? word.text() : "";
  }

  private void joinNamed(String name, InputText input) {
    YamlNode.Scalar twin = input.ties().sameAs();
    if (twin != null) {
      join(name, twin.text());
    }
  }

  private void join(String name, String twin) {
    if (!first(name).equals(first(twin))) {
      twins.put(first(name), first(twin));
    }
  }

  private String first(String name) {
    String found = name;
    while (twins.containsKey(found)) {
      found = Objects.requireNonNull(twins.get(found));
    }
    return found;
  }
}
