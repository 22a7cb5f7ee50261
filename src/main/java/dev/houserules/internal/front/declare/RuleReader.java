package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads one rule or one override. */
final class RuleReader {
  private static final List<String> KEYS =
      List.of(
          "version",
          "title",
          "topic",
          "description",
          "unit",
          "why",
          "source",
          "assumes",
          "warnings",
          "returns",
          "inputs",
          "params",
          "tables",
          "steps",
          "formula",
          "results",
          "guarantees",
          "examples");
  private static final List<String> EXAMPLE_KEYS =
      List.of("title", "given", "expect", "within", "seed");

  private final String set;
  private final boolean inRelease;
  private final List<String> keys;
  private final TableFiles files;
  private final Problems problems;

  RuleReader(String set, boolean inRelease, TableFiles files, Problems problems) {
    this.files = files;
    keys = inRelease ? Stream.concat(KEYS.stream(), Stream.of("from")).toList() : KEYS;
    this.set = set;
    this.inRelease = inRelease;
    this.problems = problems;
  }

  /** The topic is the file's, for a rule that names none. */
  RuleText read(Entry entry, boolean isOverride, Translations topic) {
    String owner = (isOverride ? "override '" : "rule '") + entry.name() + "'";
    YamlFields fields = new YamlFields(entry.value(), entry.position(), owner, keys, problems);
    fields.require("version", "1");
    RuleOrigin origin =
        new RuleOrigin(set, fields.whole("version", 1, Integer.MAX_VALUE).orElse(1L).intValue());
    List<ExampleText> examples = new ArrayList<>();
    fields.items("examples").forEach(node -> examples.addAll(example(node, origin)));
    Provenance from = new Provenance(fields.items("from"), problems);
    Scalar returns = fields.scalar("returns").orElse(null);
    Map<String, InputText> inputs = inputs(fields);
    Map<String, RulePart> parts =
        parts(fields, entry, new PartReader(label -> from.of(label, origin), problems), isOverride);
    RuleLayer own =
        new RuleLayer(
            origin,
            fields.entry("version").orElse(entry).position(),
            OwnTextHash.hash(returns, inputs.values(), parts.values()));
    return new RuleText(
        entry.name(),
        entry.position(),
        from.layers().isEmpty() ? List.of(own) : from.layers(),
        new RuleProse(
            fields.text("title"),
            fields.has("topic") ? fields.text("topic") : topic,
            fields.text("description"),
            fields.text("unit"),
            fields.text("why"),
            fields.texts("source"),
            fields.texts("assumes"),
            warnings(fields)),
        returns,
        inputs,
        parts,
        examples,
        guarantees(fields));
  }

  private Map<String, GuaranteeText> guarantees(YamlFields fields) {
    Map<String, GuaranteeText> guarantees = new LinkedHashMap<>();
    for (Entry entry : fields.named("guarantees")) {
      GuaranteeText.read(entry, inRelease ? "" : set, problems)
          .ifPresent(read -> guarantees.put(read.name(), read));
    }
    return guarantees;
  }

  private Map<String, WarningText> warnings(YamlFields fields) {
    Map<String, WarningText> warnings = new LinkedHashMap<>();
    fields
        .named("warnings")
        .forEach(entry -> warnings.put(entry.name(), WarningText.read(entry, problems)));
    return warnings;
  }

  private Map<String, InputText> inputs(YamlFields fields) {
    Map<String, InputText> inputs = new LinkedHashMap<>();
    for (InputText input : new InputReader(problems).inputs(fields)) {
      InputText first = inputs.putIfAbsent(input.name(), input);
      if (first != null) {
        problems.error(
            input.position(),
            "input '" + input.name() + "' is listed twice; the first is at " + first.position(),
            "keep one of the two");
      }
    }
    return inputs;
  }

  private Map<String, RulePart> parts(
      YamlFields fields, Entry entry, PartReader reader, boolean isOverride) {
    List<RulePart> all = new ArrayList<>();
    fields.named("params").forEach(param -> all.add(reader.param(param)));
    fields.named("tables").forEach(table -> all.add(reader.table(table, files)));
    fields.children("steps").stream()
        .filter(step -> isReplaced(step) || YamlFields.isName(step.key(), problems))
        .forEach(step -> all.add(reader.step(step, false)));
    List<Entry> results = fields.named("results");
    results.forEach(result -> all.add(reader.step(result, true)));
    if ((!isOverride && results.isEmpty()) || fields.has("formula")) {
      all.add(reader.formula(fields, entry));
    }
    Map<String, RulePart> parts = new LinkedHashMap<>();
    for (RulePart part : all) {
      RulePart first = parts.putIfAbsent(part.name(), part);
      if (first != null) {
        problems.error(
            part.position(),
            "'" + part.name() + "' is already a " + first.kind() + ", at " + first.position(),
            "rename one of the two");
      }
    }
    return parts;
  }

  /** A release holds what each {@code parent()} stood for. */
  private boolean isReplaced(Entry step) {
    return inRelease && ParentCall.depth(step.name()) > 0;
  }

  /** One for each value that it expects. */
  private List<ExampleText> example(YamlNode node, RuleOrigin origin) {
    YamlFields fields =
        new YamlFields(node, node.position(), "this example", EXAMPLE_KEYS, problems);
    fields.require("expect", "0");
    Translations title = fields.text("title");
    List<Entry> given = fields.children("given");
    Num within = fields.number("within").map(Num::abs).orElse(null);
    Long seed = fields.whole("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElse(null);
    Map<String, Scalar> expected = new LinkedHashMap<>();
    fields.entry("expect").ifPresent(expect -> addExpected("", expect, expected));
    return expected.entrySet().stream()
        .map(
            each ->
                new ExampleText(
                    each.getKey().isEmpty() ? node.position() : each.getValue().position(),
                    origin,
                    title,
                    given,
                    each.getKey(),
                    each.getValue(),
                    within,
                    seed))
        .toList();
  }

  private void addExpected(String result, Entry entry, Map<String, Scalar> into) {
    if (entry.value() instanceof YamlNode.Mapping several && !several.entries().isEmpty()) {
      several
          .entries()
          .values()
          .forEach(
              each ->
                  addExpected(
                      result.isEmpty() ? each.name() : result + "." + each.name(), each, into));
    } else {
      YamlFields.scalar(entry, problems).ifPresent(value -> into.put(result, value));
    }
  }
}
