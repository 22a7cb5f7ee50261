package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Something that a rule promises for every input. It changes no result, and is in no hash.
 *
 * @param set the set that wrote it; empty in a release, which nobody can mend
 * @param test what must be true or, with a trend, where the trend must hold
 */
public record GuaranteeText(
    String name,
    SourcePosition position,
    String set,
    BodyText.Formula test,
    @Nullable Trend trend) {
  private static final String NEVER_RISES = "never_rises_with";
  private static final String NEVER_FALLS = "never_falls_with";

  /** The result never rises, or never falls, when one input grows and the others stay. */
  public record Trend(boolean neverRises, Scalar input) {
    public String key() {
      return neverRises ? NEVER_RISES : NEVER_FALLS;
    }
  }

  /** Nothing where it has a mistake, as reported. */
  static Optional<GuaranteeText> read(Entry entry, String set, Problems problems) {
    BodyReader formulas = new BodyReader(problems);
    if (!(entry.value() instanceof YamlNode.Mapping)) {
      return Optional.of(
          new GuaranteeText(entry.name(), entry.position(), set, formulas.formula(entry), null));
    }
    String owner = "guarantee '" + entry.name() + "'";
    YamlFields fields =
        new YamlFields(
            entry.value(),
            entry.position(),
            owner,
            List.of(NEVER_RISES, NEVER_FALLS, "when"),
            problems);
    boolean neverRises = fields.has(NEVER_RISES);
    if (neverRises == fields.has(NEVER_FALLS)) {
      problems.error(
          entry.position(),
          owner + " needs either '" + NEVER_RISES + "' or '" + NEVER_FALLS + "'",
          "name one input after one of them; or write a test alone, as in "
              + entry.name()
              + ": result >= 0");
      return Optional.empty();
    }
    Entry always = new Entry(entry.key(), Scalar.of("true", entry.position()));
    BodyText.Formula when = formulas.formula(fields.entry("when").orElse(always));
    return fields
        .scalar(neverRises ? NEVER_RISES : NEVER_FALLS)
        .map(
            input ->
                new GuaranteeText(
                    entry.name(), entry.position(), set, when, new Trend(neverRises, input)));
  }

  /** Whether it is a plain {@code true}, with which an override gives a guarantee up. */
  public boolean isWaived() {
    return trend == null && testIsTrue();
  }

  /** As a rule file has it: a text, or keys and values. */
  public Object written() {
    if (trend == null) {
      return test.text();
    }
    Map<String, String> keys = new LinkedHashMap<>(Map.of(trend.key(), trend.input().text()));
    if (!testIsTrue()) {
      keys.put("when", test.text());
    }
    return keys;
  }

  /** On one line. */
  public String text() {
    return trend == null
        ? test.text()
        : trend.key().replace('_', ' ')
            + " "
            + trend.input().text()
            + (testIsTrue() ? "" : ", when " + test.text());
  }

  private boolean testIsTrue() {
    return test.text().equalsIgnoreCase("true");
  }
}
