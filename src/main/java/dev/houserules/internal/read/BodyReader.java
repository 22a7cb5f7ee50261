package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.diagnostic.Problems;
import dev.houserules.internal.parse.FormulaParser;
import dev.houserules.internal.read.Body.Formula;
import dev.houserules.internal.yaml.Node;
import dev.houserules.internal.yaml.Node.Entry;
import dev.houserules.internal.yaml.Node.Mapping;
import dev.houserules.internal.yaml.Node.Sequence;
import java.util.ArrayList;
import java.util.List;

/** Reads formulas, cases and repeats. */
final class BodyReader {
  private static final List<String> CASE_KEYS = List.of("when", "then", "else");

  private final Problems problems;

  BodyReader(Problems problems) {
    this.problems = problems;
  }

  /** A formula or cases. */
  Body body(Entry entry) {
    return entry.value() instanceof Sequence cases ? cases(cases) : formula(entry);
  }

  /** The formula or cases under a key that must be there. */
  Body required(Fields fields, String key, String sample, Position owner) {
    fields.require(key, sample);
    return fields.entry(key).map(this::body).orElse(Formula.unreadable(owner));
  }

  Body repeat(Fields step, Entry entry) {
    return new Body.Repeat(
        required(step, "repeat", "3", entry.position()),
        required(step, "start", "0", entry.position()),
        required(step, "next", entry.name() + " + 1", entry.position()));
  }

  private Formula formula(Entry entry) {
    return Fields.scalar(entry, problems)
        .map(source -> new Formula(source, FormulaParser.parse(source, problems).orElse(null)))
        .orElse(Formula.unreadable(entry.position()));
  }

  private Body cases(Sequence list) {
    if (list.items().isEmpty() || !list.items().stream().allMatch(Mapping.class::isInstance)) {
      problems.error(
          list.position(),
          "a list stands where a formula or its cases should",
          "group with ( ) in a formula; write cases as '- when:' with 'then:', and '- else:' last");
      return Formula.unreadable(list.position());
    }
    List<Body.Case> cases = new ArrayList<>();
    Formula otherwise = null;
    for (Node item : list.items()) {
      Fields fields = new Fields(item, item.position(), "this case", CASE_KEYS, problems);
      if (otherwise != null) {
        problems.error(item.position(), "a case after 'else' is never reached", "put 'else' last");
      }
      if (fields.has("when") || fields.has("then") || !fields.has("else")) {
        cases.add(new Body.Case(part(fields, "when", item), part(fields, "then", item)));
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
    return new Body.Cases(cases, otherwise);
  }

  private Formula part(Fields fields, String key, Node item) {
    fields.require(key, "...");
    return fields.entry(key).map(this::formula).orElse(Formula.unreadable(item.position()));
  }
}
