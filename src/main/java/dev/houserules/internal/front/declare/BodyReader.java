package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.declare.BodyText.Formula;
import dev.houserules.internal.front.syntax.FormulaParser;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Sequence;
import java.util.ArrayList;
import java.util.List;

/** Reads formulas and cases. */
final class BodyReader {
  private static final List<String> CASE_KEYS = List.of("when", "then", "else");

  private final Problems problems;

  BodyReader(Problems problems) {
    this.problems = problems;
  }

  /** A formula or cases. */
  BodyText body(Entry entry) {
    return entry.value() instanceof Sequence cases ? cases(cases) : formula(entry);
  }

  /** The formula or cases under a key that must be there. */
  BodyText required(YamlFields fields, String key, String sample, SourcePosition owner) {
    fields.require(key, sample);
    return fields.entry(key).map(this::body).orElse(Formula.unreadable(owner));
  }

  Formula formula(Entry entry) {
    return YamlFields.scalar(entry, problems)
        .map(source -> new Formula(source, FormulaParser.parse(source, problems).orElse(null)))
        .orElse(Formula.unreadable(entry.position()));
  }

  private BodyText cases(Sequence list) {
    if (list.items().isEmpty() || !list.items().stream().allMatch(Mapping.class::isInstance)) {
      problems.error(
          list.position(),
          "a list stands where a formula or its cases should",
          "group with ( ) in a formula; write cases as '- when:' with 'then:', and '- else:' last");
      return Formula.unreadable(list.position());
    }
    List<BodyText.Case> cases = new ArrayList<>();
    Formula otherwise = null;
    for (YamlNode item : list.items()) {
      YamlFields fields = new YamlFields(item, item.position(), "this case", CASE_KEYS, problems);
      if (otherwise != null) {
        problems.error(item.position(), "a case after 'else' is never reached", "put 'else' last");
      }
      if (fields.has("when") || fields.has("then") || !fields.has("else")) {
        cases.add(new BodyText.Case(part(fields, "when", item), part(fields, "then", item)));
        fields
            .entry("else")
            .ifPresent(
                entry ->
                    problems.error(
                        entry.position(),
                        "'else' is a case of its own",
                        "start its line with '- '"));
      }
      otherwise = fields.entry("else").map(this::formula).orElse(otherwise);
    }
    if (otherwise == null) {
      problems.error(
          list.position(),
          "these cases do not say what happens when none holds",
          "end them with '- else: ...'");
      otherwise = Formula.unreadable(list.position());
    }
    return new BodyText.Cases(cases, otherwise);
  }

  private Formula part(YamlFields fields, String key, YamlNode item) {
    fields.require(key, "...");
    return fields.entry(key).map(this::formula).orElse(Formula.unreadable(item.position()));
  }
}
