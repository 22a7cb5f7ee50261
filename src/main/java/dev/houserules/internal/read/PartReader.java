package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Problems;
import dev.houserules.internal.number.Num;
import dev.houserules.internal.yaml.Node.Entry;
import dev.houserules.internal.yaml.Node.Mapping;
import dev.houserules.internal.yaml.Node.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the params, tables and steps of one rule. */
final class PartReader {
  private static final List<String> PARAM_KEYS = List.of("value", "title");
  private static final List<String> TABLE_KEYS = List.of("title", "default", "rows");
  private static final List<String> STEP_KEYS =
      List.of("title", "formula", "repeat", "start", "next");

  private final Function<String, Origin> origins;
  private final Problems problems;
  private final BodyReader bodies;

  /** The function gives the origin of a part, by its {@link Provenance#label}. */
  PartReader(Function<String, Origin> origins, Problems problems) {
    this.origins = origins;
    this.problems = problems;
    bodies = new BodyReader(problems);
  }

  Part.Param param(Entry entry) {
    Text title = Text.NONE;
    Optional<Entry> value = Optional.of(entry);
    if (entry.value() instanceof Mapping) {
      Fields fields = fields(entry, "param", PARAM_KEYS);
      fields.require("value", "1");
      title = fields.text("title");
      value = fields.entry("value");
    }
    Optional<Boolean> bool =
        value
            .map(Entry::value)
            .flatMap(
                node ->
                    node instanceof Scalar word ? BoolText.word(word.text()) : Optional.empty());
    // A value that cannot be read has been reported; 1 lets the checks go on.
    Num number =
        bool.isPresent()
            ? Num.truth(bool.get())
            : value.flatMap(found -> Fields.number(found, problems)).orElse(Num.ONE);
    return new Part.Param(
        entry.name(),
        entry.position(),
        origins.apply(entry.name()),
        title,
        number,
        bool.isPresent());
  }

  Part.Step step(Entry entry) {
    if (!(entry.value() instanceof Mapping)) {
      return new Part.Step(
          entry.name(),
          entry.position(),
          origins.apply(entry.name()),
          Text.NONE,
          bodies.body(entry));
    }
    Fields fields = fields(entry, "step", STEP_KEYS);
    boolean repeats = Stream.of("repeat", "start", "next").anyMatch(fields::has);
    if (repeats && fields.has("formula")) {
      problems.error(
          entry.position(),
          "step '" + entry.name() + "' has both a formula and a repeat",
          "keep 'formula', or else 'repeat', 'start' and 'next'");
    }
    Body body =
        repeats
            ? bodies.repeat(fields, entry)
            : bodies.required(fields, "formula", "...", entry.position());
    return new Part.Step(
        entry.name(), entry.position(), origins.apply(entry.name()), fields.text("title"), body);
  }

  Part.Step formula(Fields rule, Entry owner) {
    return new Part.Step(
        Part.Step.RESULT,
        rule.entry("formula").orElse(owner).position(),
        origins.apply(Provenance.label(Part.Step.RESULT)),
        Text.NONE,
        bodies.required(rule, "formula", "...", owner.position()));
  }

  Part.Table table(Entry entry) {
    Fields fields = fields(entry, "table", TABLE_KEYS);
    List<Part.Cell> cells = new ArrayList<>();
    for (Entry row : fields.children("rows")) {
      if (row.value() instanceof Mapping columns) {
        for (Entry column : columns.entries().values()) {
          cell(entry.name(), column, List.of(row.key(), column.key())).ifPresent(cells::add);
        }
      } else {
        cell(entry.name(), row, List.of(row.key())).ifPresent(cells::add);
      }
    }
    Num otherwise = fields.number("default").orElse(null);
    return new Part.Table(
        entry.name(),
        entry.position(),
        origins.apply(entry.name()),
        fields.text("title"),
        otherwise,
        cells);
  }

  private Optional<Part.Cell> cell(String table, Entry entry, List<Scalar> keys) {
    return Fields.number(entry, problems)
        .map(value -> new Part.Cell(keys, value, origins.apply(Provenance.label(table, keys))));
  }

  private Fields fields(Entry entry, String kind, List<String> keys) {
    return new Fields(
        entry.value(), entry.position(), kind + " '" + entry.name() + "'", keys, problems);
  }
}
