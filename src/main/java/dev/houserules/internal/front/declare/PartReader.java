package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads the params, tables and steps of one rule. */
final class PartReader {
  private static final List<String> PARAM_KEYS = List.of("value", "title");

  private final Function<String, RuleOrigin> origins;
  private final Problems problems;
  private final BodyReader bodies;

  /** The function gives the origin of a part, by its {@link Provenance#label}. */
  PartReader(Function<String, RuleOrigin> origins, Problems problems) {
    this.origins = origins;
    this.problems = problems;
    bodies = new BodyReader(problems);
  }

  RulePart.ParamText param(Entry entry) {
    Translations title = Translations.NONE;
    Optional<Entry> value = Optional.of(entry);
    if (entry.value() instanceof Mapping && !YamlFields.hasNoneOf(entry.value(), PARAM_KEYS)) {
      YamlFields fields = fields(entry, "param", PARAM_KEYS);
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
            : value.flatMap(found -> YamlFields.number(found, problems)).orElse(Num.ONE);
    return new RulePart.ParamText(
        entry.name(),
        entry.position(),
        origins.apply(entry.name()),
        title,
        number,
        bool.isPresent());
  }

  RulePart.StepText step(Entry entry, boolean isResult) {
    return new StepReader(origins.apply(entry.name()), problems).step(entry, isResult);
  }

  RulePart.StepText formula(YamlFields rule, Entry owner) {
    return new RulePart.StepText(
        RulePart.StepText.RESULT,
        rule.entry("formula").orElse(owner).position(),
        origins.apply(Provenance.label(RulePart.StepText.RESULT)),
        Translations.NONE,
        bodies.required(rule, "formula", "...", owner.position()));
  }

  RulePart.TableText table(Entry entry, TableFiles files) {
    return new TableReader(entry, origins, files, problems).read();
  }

  private YamlFields fields(Entry entry, String kind, List<String> keys) {
    return new YamlFields(
        entry.value(), entry.position(), kind + " '" + entry.name() + "'", keys, problems);
  }
}
