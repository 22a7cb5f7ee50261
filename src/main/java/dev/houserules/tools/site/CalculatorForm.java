package dev.houserules.tools.site;

import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * A calculator's fields, and a box for each set's result. The page's script does the rest. With
 * several results it is a sheet.
 *
 * @param rows none where each side gives one result
 * @param dense whether it has too many inputs to show the help of them all at once
 * @param hasExample whether the worked example differs from what it opens on
 * @param game what its figures are remembered under: every set built on one shares them
 */
record CalculatorForm(
    List<Box> results,
    List<Headed<ResultRow>> rows,
    List<Section> sections,
    boolean dense,
    boolean hasExample,
    boolean dice,
    String game) {
  private static final int MOST_WITH_HELP = 8;

  record Box(String label, String tone, String fingerprint, String unit, boolean warned) {}

  /** The heading is empty for what is in no group. */
  record Headed<T>(String heading, List<T> items) {}

  record Section(String heading, List<ChoiceTable> tables, List<CalculatorField> fields) {
    static Section of(Headed<CalculatorField> group) {
      return new Section(
          group.heading(),
          ChoiceTable.of(
              group.items().stream().filter(each -> each.input().per() != null).toList()),
          group.items().stream().filter(each -> each.input().per() == null).toList());
    }
  }

  static CalculatorForm of(
      SetAncestry ancestry,
      String name,
      Map<String, Value> sample,
      RuleLinks links,
      SiteWording words) {
    List<LoadedSet> sides = ancestry.sides(name);
    // The site's own set comes first. Beside a release, today's official rule may have more inputs.
    Set<String> inputs = new LinkedHashSet<>();
    for (int i = sides.size() - 1; i >= 0; i--) {
      inputs.addAll(sides.get(i).rule(name).checked().inputNames());
    }
    List<CalculatorField> fields =
        inputs.stream()
            .map(input -> new CalculatorField(sides, name, input, sample, links, words))
            .toList();
    List<ResultRow> rows = ResultRow.of(sides, name, links, words);
    boolean dense = ancestry.set().rule(name).definition().text().inputs().size() > MOST_WITH_HELP;
    boolean grouped = dense || !rows.isEmpty();
    return new CalculatorForm(
        sides.stream().map(side -> box(ancestry, side, name, links, words)).toList(),
        headed(rows, ResultRow::group),
        headed(fields, field -> grouped ? field.group() : "").stream().map(Section::of).toList(),
        dense,
        fields.stream().anyMatch(field -> !field.example().equals(field.value())),
        sides.stream().anyMatch(side -> side.rule(name).definition().whole().rollsDice()),
        ancestry.ancestors().stream().findFirst().orElse(ancestry.set()).text().lineage().get(0));
  }

  boolean hasRows() {
    return !rows.isEmpty();
  }

  boolean hasFields() {
    return !sections.isEmpty();
  }

  /** What is in no group comes first, where it cannot seem part of one. */
  private static <T> List<Headed<T>> headed(List<T> items, Function<T, String> heading) {
    Map<String, List<T>> groups = new LinkedHashMap<>(Map.of("", new ArrayList<>()));
    items.forEach(
        item -> groups.computeIfAbsent(heading.apply(item), key -> new ArrayList<>()).add(item));
    return groups.entrySet().stream()
        .filter(group -> !group.getValue().isEmpty())
        .map(group -> new Headed<>(group.getKey(), group.getValue()))
        .toList();
  }

  private static Box box(
      SetAncestry ancestry, LoadedSet side, String name, RuleLinks links, SiteWording words) {
    CallableRule rule = side.rule(name);
    boolean unchanged = ancestry.sides(name).size() == 1 && ancestry.isOfficial(name);
    String label =
        unchanged
            ? words.say(ancestry.ancestors().isEmpty() ? "result" : "official_and_house")
            : ancestry.label(side, words);
    return new Box(
        label,
        unchanged ? "official" : ancestry.tone(side),
        rule.definition().whole().fingerprint(),
        words.text(rule.definition().text().prose().unit()),
        side.equals(ancestry.set()) && !links.warnedUnder(name).isEmpty());
  }
}
