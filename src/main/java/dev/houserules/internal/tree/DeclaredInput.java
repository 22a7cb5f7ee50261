package dev.houserules.internal.tree;

import dev.houserules.internal.base.number.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * An input as its rule file has it: one by choice is here once.
 *
 * @param position that of its first value among the rule's inputs
 * @param values one for each value of its choice, or else itself alone
 */
public record DeclaredInput(int position, List<RuleInput> values) {
  public static List<DeclaredInput> of(CheckedRule rule) {
    List<RuleInput> inputs = rule.inputs();
    List<DeclaredInput> declared = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i += inputs.get(i).width()) {
      declared.add(new DeclaredInput(i, inputs.subList(i, i + inputs.get(i).width())));
    }
    return declared;
  }

  public String name() {
    return first().declaredName();
  }

  /** Its values differ only in their names and their defaults. */
  public RuleInput first() {
    return values.get(0);
  }

  public boolean hasOneDefault() {
    return values.stream().allMatch(each -> Objects.equals(each.fallback(), first().fallback()));
  }

  /** By the choice's value, without those that have none. */
  public Map<String, Value> defaults() {
    Map<String, Value> defaults = new LinkedHashMap<>();
    for (RuleInput each : values) {
      if (each.fallback() != null) {
        defaults.put(each.name().substring(each.name().indexOf('.') + 1), each.fallback());
      }
    }
    return defaults;
  }

  /** Its type, range, default and choice, in the words of a rule file. */
  public String limits() {
    Choice per = first().per();
    String limits =
        hasOneDefault()
            ? first().limits()
            : defaults().entrySet().stream()
                .map(each -> each.getKey() + ": " + first().type().typed(each.getValue()))
                .collect(
                    Collectors.joining(
                        ", ", first().withDefault(null).limits() + ", default {", "}"));
    return per == null ? limits : limits + ", per " + per.name();
  }
}
