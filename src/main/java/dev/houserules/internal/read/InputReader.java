package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Problems;
import dev.houserules.internal.yaml.Node;
import dev.houserules.internal.yaml.Node.Entry;
import dev.houserules.internal.yaml.Node.Mapping;
import dev.houserules.internal.yaml.Node.Scalar;
import dev.houserules.internal.yaml.Node.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the {@code inputs} of a set or a rule, in the long form and the short ones. */
final class InputReader {
  private static final List<String> SETTINGS =
      List.of("type", "default", "min", "max", "above", "min_items", "typical");
  private static final List<String> KEYS =
      Stream.concat(SETTINGS.stream(), Stream.of("title", "description", "unit")).toList();

  private final Problems problems;

  InputReader(Problems problems) {
    this.problems = problems;
  }

  List<InputText> inputs(Fields owner) {
    if (!(owner.entry("inputs").map(Entry::value).orElse(null) instanceof Sequence list)) {
      return owner.named("inputs").stream().map(this::input).toList();
    }
    List<InputText> inputs = new ArrayList<>();
    for (Node item : list.items()) {
      if (item instanceof Scalar name) {
        if (Fields.isName(name, problems)) {
          inputs.add(plain(name, Map.of()));
        }
      } else if (item instanceof Mapping described) {
        described.entries().values().stream()
            .filter(entry -> Fields.isName(entry.key(), problems))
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
    Fields fields =
        new Fields(entry.value(), entry.position(), "input '" + entry.name() + "'", KEYS, problems);
    Map<String, Node> settings = new LinkedHashMap<>();
    for (String key : SETTINGS) {
      boolean takesList = key.equals("default") || key.equals("typical");
      (takesList ? fields.value(key) : fields.scalar(key))
          .ifPresent(value -> settings.put(key, value));
    }
    return new InputText(
        entry.name(),
        entry.position(),
        fields.text("title"),
        fields.text("description"),
        fields.text("unit"),
        settings);
  }

  private static InputText plain(Scalar name, Map<String, Node> settings) {
    return new InputText(name.text(), name.position(), Text.NONE, Text.NONE, Text.NONE, settings);
  }
}
