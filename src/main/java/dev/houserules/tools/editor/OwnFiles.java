package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.sets.load.RulesFolder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The YAML files that one set holds itself, as they are being edited, and where each thing goes.
 */
final class OwnFiles {
  /** The keys that lead to a value in a file. It need not be there yet. */
  record YamlPlace(String file, List<String> path) {
    YamlPlace then(String... keys) {
      return new YamlPlace(file, YamlEdit.longer(path, keys));
    }

    YamlPlace parent() {
      return new YamlPlace(file, path.subList(0, path.size() - 1));
    }
  }

  private final Map<String, YamlEdit> files = new LinkedHashMap<>();
  private final Map<String, String> drafts;
  private final Map<YamlPlace, Map<String, String>> spellings = new HashMap<>();

  /** Throws a Refusal where one of them is not YAML. */
  OwnFiles(SavedRules rules, String set, Map<String, String> drafts) {
    this.drafts = new LinkedHashMap<>(drafts);
    rules
        .filesOf(set)
        .forEach(
            (name, path) -> {
              if (RulesFolder.isYaml(path)) {
                String text =
                    drafts.containsKey(name) ? drafts.get(name) : rules.stored(name).text();
                files.put(
                    name, new YamlEdit(new SourceFile(rules.loader().folder().nameOf(path), text)));
              }
            });
    if (files.isEmpty()) {
      throw Refusal.ofCall("there is no set '" + set + "' to edit", "choose one from the list");
    }
  }

  /** Those that it was given, with its changes. */
  Map<String, String> drafts() {
    return drafts;
  }

  Optional<YamlNode> find(YamlPlace place) {
    return file(place).find(place.path());
  }

  boolean isHollow(YamlPlace place) {
    return file(place).isHollow(place.path());
  }

  void change(YamlPlace place, BiFunction<YamlEdit, List<String>, YamlEdit> change) {
    YamlEdit changed = change.apply(file(place), place.path());
    files.put(place.file(), changed);
    drafts.put(place.file(), changed.text());
    spellings.clear();
  }

  /** The set's own rule, or else its override, which goes in set.yaml if it has none yet. */
  YamlPlace ofRule(String rule) {
    return existing("rules", rule).orElseGet(() -> top("overrides", rule));
  }

  YamlPlace top(String section, String name) {
    return existing(section, name)
        .orElse(new YamlPlace(files.keySet().iterator().next(), List.of(section, name)));
  }

  YamlPlace of(FormField field, String language) {
    YamlPlace rule = ofRule(field.rule());
    if (field.name().isEmpty()) {
      YamlPlace place = rule.then(field.section());
      return field.section().equals("why") ? inside(place, language) : place;
    }
    YamlPlace part =
        field.shared()
            ? top(field.section(), field.name())
            : rule.then(field.section(), field.name());
    return switch (field.section()) {
      case "params" -> inside(part, "value");
      case "tables" ->
          field.keys().isEmpty() ? part.then("default") : cell(part.then("rows"), field.keys());
      default -> find(part.then("repeat")).isPresent() ? part : inside(part, "formula");
    };
  }

  /** A value with a title stands one key further in. */
  private YamlPlace inside(YamlPlace place, String key) {
    return find(place).filter(Mapping.class::isInstance).isPresent() ? place.then(key) : place;
  }

  /** Under the keys as this file spells them. A row of a table of one column need not name it. */
  private YamlPlace cell(YamlPlace rows, List<String> keys) {
    YamlPlace place = rows;
    for (String key : keys) {
      YamlNode node = find(place).orElse(null);
      if (node instanceof Scalar && !node.isEmpty()) {
        break;
      }
      Map<String, String> spelt = spellings.computeIfAbsent(place, absent -> keysOf(node));
      place = place.then(spelt.getOrDefault(RulePart.CellText.keySpelling(key), key));
    }
    return place;
  }

  private static Map<String, String> keysOf(@Nullable YamlNode node) {
    Map<String, String> keys = new HashMap<>();
    if (node instanceof Mapping mapping) {
      mapping.entries().keySet().forEach(key -> keys.put(RulePart.CellText.keySpelling(key), key));
    }
    return keys;
  }

  private Optional<YamlPlace> existing(String section, String name) {
    return files.keySet().stream()
        .map(file -> new YamlPlace(file, List.of(section, name)))
        .filter(place -> find(place).isPresent())
        .findFirst();
  }

  private YamlEdit file(YamlPlace place) {
    return Objects.requireNonNull(files.get(place.file()));
  }
}
