package dev.houserules.internal.front.check;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.tree.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads an input's {@code default} that names a param: the rule's own, or else the set's. */
record ParamDefaults(MergedSet set, RuleText rule) {
  private static final List<String> TYPES = List.of("int", "decimal", "bool");

  /** The set's description of an input, less a default that only a rule can give a value. */
  static InputText withoutName(InputText input) {
    Map<String, YamlNode> settings = new LinkedHashMap<>(input.settings());
    name(input).ifPresent(name -> settings.remove("default"));
    return input.with(settings);
  }

  /** The params that the rule's defaults name. */
  List<String> named() {
    return rule.inputs().values().stream()
        .flatMap(input -> name(set.describe(input)).stream())
        .map(Scalar::text)
        .filter(params()::containsKey)
        .toList();
  }

  /** The input, with the param's value in the place of its name. */
  InputText filled(InputText input, Problems problems) {
    Scalar name = name(input).orElse(null);
    if (name == null) {
      return input;
    }
    Map<String, RulePart.ParamText> params = params();
    RulePart.ParamText param = params.get(name.text());
    if (param == null) {
      param = NameMatching.close(name.text(), params.keySet()).map(params::get).orElse(null);
      if (param == null) {
        return input;
      }
      problems.error(
          name.position(),
          "rule '" + rule.name() + "' has no param '" + name.text() + "'",
          "did you mean '" + param.name() + "'?");
    }
    Map<String, YamlNode> settings = new LinkedHashMap<>(input.settings());
    settings.put("default", Scalar.of(param.valueText(), name.position()));
    return input.with(settings);
  }

  private Map<String, RulePart.ParamText> params() {
    Map<String, RulePart.ParamText> params = new LinkedHashMap<>();
    set.shared().all(RulePart.ParamText.class).forEach(param -> params.put(param.name(), param));
    params.keySet().removeAll(rule.parts().keySet());
    rule.all(RulePart.ParamText.class).forEach(param -> params.put(param.name(), param));
    return params;
  }

  /** A word that is a value of the input's type, such as {@code on}, stays that value. */
  private static Optional<Scalar> name(InputText input) {
    if (!(input.settings().get("default") instanceof Scalar word)
        || !(input.settings().get("type") instanceof Scalar type)
        || !TYPES.contains(type.text().toLowerCase(Locale.ROOT))
        || !NameMatching.isValid(word.text())) {
      return Optional.empty();
    }
    try {
      InputValues.of(type.text().equalsIgnoreCase("bool") ? Type.BOOL : Type.FRACTION, word);
      return Optional.empty();
    } catch (Fault noValue) {
      return Optional.of(word);
    }
  }
}
