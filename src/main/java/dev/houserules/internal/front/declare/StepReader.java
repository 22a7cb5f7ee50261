package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.number.Limits;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Mapping;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads one step or one result, with the steps of its rounds. */
final class StepReader {
  private static final List<String> REPEAT_KEYS =
      List.of("repeat", "start", "next", "index", "until", "steps");

  private final RuleOrigin origin;
  private final Problems problems;
  private final BodyReader bodies;
  private int nesting;

  StepReader(RuleOrigin origin, Problems problems) {
    this.origin = origin;
    this.problems = problems;
    bodies = new BodyReader(problems);
  }

  RulePart.StepText step(Entry entry, boolean isResult) {
    if (!(entry.value() instanceof Mapping) || YamlFields.bracedName(entry.value()).isPresent()) {
      return new RulePart.StepText(
          entry.name(),
          entry.position(),
          origin,
          Translations.NONE,
          bodies.body(entry),
          StepTraits.bare(isResult, null));
    }
    List<String> keys = new ArrayList<>(List.of("title", "formula"));
    keys.addAll(REPEAT_KEYS);
    keys.addAll(
        isResult
            ? List.of("per", "returns", "unit", "description", "group")
            : nesting == 0 ? List.of("per") : List.of());
    String owner = (isResult ? "result '" : "step '") + entry.name() + "'";
    YamlFields fields = new YamlFields(entry.value(), entry.position(), owner, keys, problems);
    boolean repeats = REPEAT_KEYS.stream().anyMatch(fields::has);
    if (repeats && fields.has("formula")) {
      problems.error(
          entry.position(),
          owner + " has both a formula and a repeat",
          "keep 'formula', or else 'repeat', 'start' and 'next'");
    }
    BodyText body =
        repeats
            ? repeat(fields, entry)
            : bodies.required(fields, "formula", "...", entry.position());
    return new RulePart.StepText(
        entry.name(),
        entry.position(),
        origin,
        fields.text("title"),
        body,
        new StepTraits(
            isResult,
            fields.scalar("per").orElse(null),
            fields.scalar("returns").orElse(null),
            fields.text("unit"),
            fields.text("description"),
            fields.text("group")));
  }

  private BodyText repeat(YamlFields fields, Entry entry) {
    BodyText count = bodies.required(fields, "repeat", "3", entry.position());
    if (isNamed(fields, "start") || isNamed(fields, "next")) {
      return rounds(fields, count, values(fields, "start"), values(fields, "next"), false);
    }
    String name = ParentCall.writtenName(entry.name());
    BodyText start = bodies.required(fields, "start", "0", entry.position());
    BodyText next = bodies.required(fields, "next", entry.name() + " + 1", entry.position());
    return Stream.of("index", "until", "steps").anyMatch(fields::has)
        ? rounds(fields, count, Map.of(name, start), Map.of(name, next), true)
        : new BodyText.RepeatText(count, start, next);
  }

  private static boolean isNamed(YamlFields fields, String key) {
    return fields.entry(key).filter(entry -> entry.value() instanceof Mapping).isPresent();
  }

  private Map<String, BodyText> values(YamlFields fields, String key) {
    Map<String, BodyText> values = new LinkedHashMap<>();
    fields.require(key, "{total: 0}");
    fields.named(key).forEach(value -> values.put(value.name(), bodies.body(value)));
    return values;
  }

  private BodyText rounds(
      YamlFields fields,
      BodyText count,
      Map<String, BodyText> start,
      Map<String, BodyText> next,
      boolean ofOneValue) {
    Set<String> names = new HashSet<>(start.keySet());
    if (!ofOneValue && isNamed(fields, "start") && isNamed(fields, "next")) {
      for (Entry value : fields.children("next")) {
        if (!names.contains(value.name())) {
          problems.error(
              value.position(),
              "'" + value.name() + "' has no start",
              "add it under 'start'; "
                  + NameMatching.suggest(value.name(), start.keySet(), "values"));
        }
      }
    }
    Scalar index =
        fields
            .scalar("index")
            .filter(name -> YamlFields.isName(name, problems) && isNew(name, names))
            .orElse(null);
    List<RulePart.StepText> steps = new ArrayList<>();
    if (++nesting > Limits.REPEAT_NESTING && fields.has("steps")) {
      problems.error(
          fields.entry("steps").orElseThrow().position(),
          "repeats are nested past the limit of " + Limits.REPEAT_NESTING + " levels",
          "move the inner ones into a rule of their own");
    } else {
      fields.named("steps").stream()
          .filter(step -> isNew(step.key(), names))
          .forEach(step -> steps.add(step(step, false)));
    }
    nesting--;
    return new BodyText.RoundsText(
        count,
        index,
        start,
        fields.entry("until").map(bodies::body).orElse(null),
        steps,
        next,
        ofOneValue);
  }

  private boolean isNew(Scalar name, Set<String> names) {
    boolean isNew = names.add(name.text());
    if (!isNew) {
      problems.error(
          name.position(),
          "'" + name.text() + "' already has a meaning in this repeat",
          "rename one of the two");
    }
    return isNew;
  }
}
