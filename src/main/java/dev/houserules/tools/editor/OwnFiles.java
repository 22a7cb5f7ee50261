package dev.houserules.tools.editor;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.sets.load.RulesFolder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The files that one set holds itself, as they are being edited, and where each thing goes. */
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

  /** A cell that the set gives in a table's file. The YAML may not give it a second time. */
  record FiledCell(String file, CsvCells cells, Scalar typed) {}

  private final SavedRules rules;
  private final Map<String, Path> paths;
  private final Map<String, StoredFile> read = new HashMap<>();
  private final Map<String, CsvCells> tables = new HashMap<>();
  private final Map<String, YamlEdit> files = new LinkedHashMap<>();
  private final Map<String, String> drafts;
  private final Map<YamlPlace, Map<String, String>> spellings = new HashMap<>();

  /** Throws a Refusal where one of them is not YAML. */
  OwnFiles(SavedRules rules, String set, Map<String, String> drafts) {
    this.drafts = new LinkedHashMap<>(drafts);
    this.rules = rules;
    paths = rules.filesOf(set);
    paths.forEach(
        (name, path) -> {
          if (RulesFolder.isYaml(path)) {
            files.put(name, new YamlEdit(source(name, path)));
          }
        });
    if (files.isEmpty()) {
      throw Refusal.ofCall("there is no set '" + set + "' to edit", "choose one from the list");
    }
  }

  /** Read once, so that a draft is tied to the very text that it was made from. */
  StoredFile stored(String name) {
    return read.computeIfAbsent(name, rules::stored);
  }

  String text(String name) {
    return drafts.containsKey(name) ? drafts.get(name) : stored(name).text();
  }

  private SourceFile source(String name, Path path) {
    return new SourceFile(rules.loader().folder().nameOf(path), text(name));
  }

  Optional<FiledCell> filedCell(FormField field) {
    YamlPlace table = partOf(field);
    if (field.keys().isEmpty()
        || !(find(table.then("file")).orElse(null) instanceof Scalar named)) {
      return Optional.empty();
    }
    Deque<String> steps = new ArrayDeque<>();
    for (String step : (table.file() + "/../" + named.text()).split("[/\\\\]", -1)) {
      if (step.equals("..")) {
        steps.pollLast();
      } else if (!step.matches("\\.?")) {
        steps.add(step);
      }
    }
    String name = String.join("/", steps);
    return Optional.ofNullable(paths.get(name))
        .map(path -> tables.computeIfAbsent(name, key -> new CsvCells(source(name, path))))
        .flatMap(cells -> cells.find(field.keys()).map(typed -> new FiledCell(name, cells, typed)));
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
    YamlPlace part = partOf(field);
    return switch (field.section()) {
      case "params" -> inside(part, "value");
      case "tables" ->
          field.keys().isEmpty() ? part.then("default") : cell(part.then("rows"), field.keys());
      default -> find(part.then("repeat")).isPresent() ? part : inside(part, "formula");
    };
  }

  private YamlPlace partOf(FormField field) {
    return field.shared()
        ? top(field.section(), field.name())
        : ofRule(field.rule()).then(field.section(), field.name());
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
