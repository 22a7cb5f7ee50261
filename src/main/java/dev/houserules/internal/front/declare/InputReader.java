package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.front.yaml.YamlNode.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the {@code inputs} of a set or a rule, in the long form and the short ones. */
final class InputReader {
  private static final List<String> SETTINGS =
      List.of("type", "default", "min", "max", "above", "min_items", "typical", "per");
  private static final List<String> KEYS =
      Stream.concat(
              SETTINGS.stream(),
              Stream.of("title", "description", "unit", "group", "same_as", "result_of"))
          .toList();

  private final Problems problems;

  InputReader(Problems problems) {
    this.problems = problems;
  }

  List<InputText> inputs(YamlFields owner) {
    if (!(owner.entry("inputs").map(Entry::value).orElse(null) instanceof Sequence list)) {
      return owner.named("inputs").stream().map(this::input).toList();
    }
    List<InputText> inputs = new ArrayList<>();
    for (YamlNode item : list.items()) {
      if (item instanceof Scalar name) {
        if (YamlFields.isName(name, problems)) {
          inputs.add(plain(name, Map.of()));
        }
      } else if (item instanceof Mapping described) {
        described.entries().values().stream()
            .filter(entry -> YamlFields.isName(entry.key(), problems))
            .forEach(entry -> inputs.add(input(entry)));
      } else {
        problems.error(item.position(), "an input's name should be here", "write inputs: [a, b]");
      }
    }
    return inputs;
  }

  private InputText input(Entry entry) {
    if (entry.value() instanceof Scalar type) {
      return plain(entry.key(), type.isEmpty() ? Map.of() : Map.of("type", type));
    }
    if (entry.value() instanceof Sequence list) {
      return plain(entry.key(), Map.of("type", list));
    }
    YamlFields fields =
        new YamlFields(
            entry.value(), entry.position(), "input '" + entry.name() + "'", KEYS, problems);
    Map<String, YamlNode> settings = new LinkedHashMap<>();
    for (String key : SETTINGS) {
      boolean checkedLater = List.of("type", "default", "typical").contains(key);
      (checkedLater ? fields.value(key) : fields.scalar(key))
          .ifPresent(value -> settings.put(key, value));
    }
    return new InputText(
        entry.name(),
        entry.position(),
        fields.text("title"),
        fields.text("description"),
        fields.text("unit"),
        new InputTies(
            fields.text("group"),
            fields.scalar("same_as").orElse(null),
            fields.scalars("result_of")),
        settings);
  }

  private static InputText plain(Scalar name, Map<String, YamlNode> settings) {
    return new InputText(
        name.text(),
        name.position(),
        Translations.NONE,
        Translations.NONE,
        Translations.NONE,
        InputTies.NONE,
        settings);
  }
}
