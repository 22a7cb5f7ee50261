package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import dev.houserules.internal.front.yaml.YamlNode.Sequence;
import dev.houserules.internal.front.yaml.YamlTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the files of one set. */
public final class SetReader {
  public static final int FORMAT = 1;

  private static final List<String> RULE_FILE_KEYS =
      List.of("format", "topic", "choices", "inputs", "params", "tables", "rules", "overrides");
  private static final List<String> SET_KEYS =
      Stream.concat(Stream.of("title", "description", "site", "extends"), RULE_FILE_KEYS.stream())
          .toList();
  private static final List<String> RELEASE_KEYS =
      List.of(
          "format",
          "release",
          "title",
          "description",
          "site",
          "choices",
          "inputs",
          "from",
          "params",
          "tables",
          "rules");
  private static final List<String> TYPES = List.of("int", "decimal", "bool", "list");

  private final String name;
  private final Problems problems;
  private final TableFiles tableFiles;
  private final Map<String, SourcePosition> declared = new HashMap<>();
  private final Map<String, ChoiceText> choices = new LinkedHashMap<>();
  private final Map<String, InputText> inputs = new LinkedHashMap<>();
  private final Map<String, RulePart> shared = new LinkedHashMap<>();
  private final Map<String, RuleText> rules = new LinkedHashMap<>();
  private final Map<String, RuleText> overrides = new LinkedHashMap<>();
  private final Set<SourceFile> files = new HashSet<>();
  private Translations title = Translations.NONE;
  private Translations description = Translations.NONE;
  private SiteText site = SiteText.NONE;
  private @Nullable YamlNode parents;
  private @Nullable ReleaseHeader release;
  private boolean complete = true;

  /** For a text that must stand alone, as a release does. */
  public SetReader(String name, Problems problems) {
    this(
        name,
        problems,
        path -> {
          problems.error(
              path.position(),
              "a release cannot name a file",
              "restore the release: it holds its tables' cells itself");
          return Optional.empty();
        });
  }

  /** The function gives the file that a table names, or else reports why it cannot. */
  public SetReader(String name, Problems problems, Function<Scalar, Optional<SourceFile>> tables) {
    tableFiles =
        new TableFiles(
            tables.andThen(
                file -> {
                  file.ifPresent(files::add);
                  return file;
                }),
            problems);
    this.name = name;
    this.problems = problems;
  }

  /** Reads {@code set.yaml}. False where it is so broken that the set cannot be checked. */
  public boolean readSetFile(SourceFile file) {
    Optional<YamlFields> read = fields(file, SET_KEYS);
    read.ifPresent(this::readSet);
    return read.isPresent();
  }

  /** Reads a release, which is a whole set in one file. False where it cannot be checked. */
  public boolean readRelease(SourceFile file) {
    Optional<YamlFields> read =
        fields(file, RELEASE_KEYS).filter(fields -> fields.require("release", "..."));
    read.ifPresent(
        fields -> {
          release = ReleaseHeader.read(fields.entry("release").orElseThrow(), problems);
          readSet(fields);
        });
    return read.isPresent();
  }

  /** Reads params alone: a set-wide one and its value, or a rule and those of its own. */
  public void readParams(List<Entry> byRule) {
    for (Entry rule : byRule) {
      SourcePosition at = rule.position();
      files.add(at.file());
      if (rule.value() instanceof Scalar value && !value.isEmpty()) {
        share(new PartReader(label -> new RuleOrigin(name, 1), problems).param(rule));
        continue;
      }
      Map<String, Entry> keys = new LinkedHashMap<>();
      keys.put("version", entry("version", Scalar.of("1", at)));
      keys.put("params", new Entry(Scalar.of("params", at), rule.value()));
      Entry override = new Entry(rule.key(), new Mapping(keys, at));
      overrides.put(
          rule.name(),
          new RuleReader(name, false, tableFiles, problems)
              .read(override, true, Translations.NONE));
    }
  }

  /**
   * Reads a whole text as the formula of one rule, which returns a bool. Inputs go by their type.
   */
  public void readTest(String rule, SourceFile formula, Map<String, String> types) {
    SourcePosition at = formula.start();
    files.add(formula);
    Map<String, Entry> typed = new LinkedHashMap<>();
    types.forEach((input, type) -> typed.put(input, entry(input, Scalar.of(type, at))));
    Map<String, Entry> keys =
        Map.of(
            "version", entry("version", Scalar.of("1", at)),
            "returns", entry("returns", Scalar.of("bool", at)),
            "inputs", entry("inputs", new Mapping(typed, at)),
            "formula", entry("formula", Scalar.of(formula.text(), at)));
    rules.put(
        rule,
        new RuleReader(name, false, tableFiles, problems)
            .read(entry(rule, new Mapping(keys, at)), false, Translations.NONE));
  }

  private static Entry entry(String key, YamlNode value) {
    return new Entry(Scalar.of(key, value.position()), value);
  }

  private void readSet(YamlFields fields) {
    fields.require("format", String.valueOf(FORMAT));
    title = fields.text("title");
    description = fields.text("description");
    site = fields.entry("site").map(entry -> SiteText.read(entry, problems)).orElse(SiteText.NONE);
    parents = fields.value("extends").orElse(null);
    readDeclarations(fields);
  }

  public void readRuleFile(SourceFile file) {
    fields(file, RULE_FILE_KEYS).ifPresentOrElse(this::readDeclarations, this::missFile);
  }

  /** Notes that one of the set's files could not be read. */
  public void missFile() {
    complete = false;
  }

  public SetText text() {
    return new SetText(
        name,
        title,
        description,
        site,
        parents,
        choices,
        inputs,
        shared,
        rules,
        overrides,
        complete,
        files,
        release);
  }

  private Optional<YamlFields> fields(SourceFile file, List<String> keys) {
    files.add(file);
    return YamlTree.parse(file, problems)
        .filter(this::isOurFormat)
        .map(root -> new YamlFields(root, root.position(), "this file", keys, problems));
  }

  /** Checked before anything else: the keys of a later format would only look like mistakes. */
  private boolean isOurFormat(YamlNode root) {
    Entry entry = root instanceof Mapping mapping ? mapping.entries().get("format") : null;
    Optional<Num> format = entry == null ? Optional.empty() : YamlFields.number(entry, problems);
    if (entry == null || format.isEmpty() || format.get().equals(Num.of(FORMAT))) {
      return true;
    }
    problems.error(
        entry.value().position(),
        "this file is in format " + format.get() + ", and this release reads format " + FORMAT,
        format.get().compareTo(Num.of(FORMAT)) > 0
            ? "upgrade houserules"
            : "write format: " + FORMAT);
    return false;
  }

  private void readDeclarations(YamlFields fields) {
    for (Entry entry : fields.named("choices")) {
      if (isFirst("choice", entry.name(), entry.position())) {
        choices.put(entry.name(), choice(entry));
      }
    }
    for (InputText input : new InputReader(problems).inputs(fields)) {
      if (isFirst("input", input.name(), input.position())) {
        inputs.put(input.name(), input);
      }
    }
    Provenance from = new Provenance(fields.items("from"), problems);
    PartReader parts = new PartReader(label -> from.of(label, new RuleOrigin(name, 1)), problems);
    fields.named("params").forEach(param -> share(parts.param(param)));
    fields.named("tables").forEach(table -> share(parts.table(table, tableFiles)));
    readRules(fields, "rules", fields.text("topic"), rules);
    readRules(fields, "overrides", Translations.NONE, overrides);
  }

  private void share(RulePart part) {
    if (isFirst("the name", part.name(), part.position())) {
      shared.put(part.name(), part);
    }
  }

  private void readRules(
      YamlFields fields, String key, Translations topic, Map<String, RuleText> into) {
    if (fields.value(key).isEmpty()) {
      return;
    }
    for (Entry entry : fields.named(key)) {
      RuleText rule =
          new RuleReader(name, release != null, tableFiles, problems)
              .read(entry, key.equals("overrides"), topic);
      if (isFirst("rule", entry.name(), entry.position())) {
        into.put(entry.name(), rule);
      }
    }
  }

  private boolean isFirst(String kind, String named, SourcePosition position) {
    SourcePosition first = declared.putIfAbsent(kind + " " + named, position);
    if (first != null) {
      problems.error(
          position,
          kind + " '" + named + "' is given twice in this set; the first is at " + first,
          "keep one of the two; a copy of a file must leave the folder, or not end in .yaml");
    }
    return first == null;
  }

  private ChoiceText choice(Entry entry) {
    if (TYPES.contains(entry.name())) {
      problems.error(
          entry.position(), "'" + entry.name() + "' is already a type", "rename the choice");
    }
    Map<String, String> values = new LinkedHashMap<>();
    Map<String, Translations> titles = new LinkedHashMap<>();
    List<YamlNode> items = new ArrayList<>();
    if (entry.value() instanceof Sequence list) {
      items.addAll(list.items());
    } else if (entry.value() instanceof Mapping titled) {
      for (Entry value : titled.entries().values()) {
        items.add(value.key());
        titles.put(value.name(), YamlFields.text(value.value(), problems));
      }
      titles.values().removeIf(Translations::isEmpty);
    }
    if (!items.isEmpty()) {
      for (YamlNode item : items) {
        if (!(item instanceof Scalar value) || NameMatching.folded(value.text()).isEmpty()) {
          problems.error(
              item.position(), "a choice's value must be a word", "write [first, second]");
        } else if (values.putIfAbsent(NameMatching.folded(value.text()), value.text()) != null) {
          problems.error(
              item.position(),
              "'" + value.text() + "' is listed twice: case, accents and spaces do not count",
              "keep one of the two");
        }
      }
    } else {
      problems.error(
          entry.position(),
          "choice '" + entry.name() + "' must list its values",
          "write " + entry.name() + ": [first, second]");
    }
    return new ChoiceText(
        entry.name(),
        entry.position(),
        List.copyOf(values.values()),
        titles,
        release == null ? List.of() : release.earlierSizes().getOrDefault(entry.name(), List.of()));
  }
}
