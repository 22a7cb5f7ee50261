package dev.houserules.internal.front.input;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Takes apart what is given for an input that has one value for each value of a choice. */
public final class InputsByChoice {
  private InputsByChoice() {}

  /**
   * Spells a name as the rule does. A map, or a list in the choice's order, becomes NAME.VALUE for
   * each of its items. Throws a fault where the value has no such shape.
   */
  public static void spread(
      List<RuleInput> inputs,
      String typed,
      @Nullable Object given,
      BiConsumer<String, @Nullable Object> each) {
    String[] path = NameMatching.composed(typed).split("\\.", 2);
    Choice per =
        inputs.stream()
            .filter(input -> input.per() != null && input.declaredName().equals(path[0]))
            .findFirst()
            .map(RuleInput::per)
            .orElse(null);
    if (per == null) {
      each.accept(NameMatching.composed(typed), given);
    } else if (path.length == 2) {
      each.accept(path[0] + "." + per.values().get(per.positionOf(path[1])), given);
    } else if (given instanceof Map<?, ?> map) {
      map.forEach(
          (key, value) ->
              spread(
                  inputs,
                  path[0] + "." + (key instanceof Enum<?> constant ? constant.name() : key),
                  value,
                  each));
    } else if (given instanceof YamlNode.Mapping mapping) {
      mapping
          .entries()
          .values()
          .forEach(entry -> spread(inputs, path[0] + "." + entry.name(), entry.value(), each));
    } else {
      List<?> items = InputValues.items(given);
      if (items == null || items.size() != per.values().size()) {
        throw new Fault(
            "it takes one value for each of the "
                + per.values().size()
                + " values of "
                + per.name()
                + (items == null ? "" : ", and this list has " + items.size()),
            "name each, as in " + path[0] + "." + per.values().get(0) + "=...");
      }
      for (int i = 0; i < items.size(); i++) {
        each.accept(path[0] + "." + per.values().get(i), items.get(i));
      }
    }
  }
}
