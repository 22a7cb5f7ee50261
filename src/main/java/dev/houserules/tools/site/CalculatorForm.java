package dev.houserules.tools.site;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A calculator's fields, and a box for each set's result. The page's script does the rest.
 *
 * @param rows none where each side gives one result
 * @param moreGroups the inputs by choice that start folded away
 * @param more the fields that start folded away
 */
record CalculatorForm(
    List<Box> results,
    List<ResultRow> rows,
    List<FieldGroup> groups,
    List<FieldGroup> moreGroups,
    List<Field> fields,
    List<Field> more,
    boolean dice) {
  /**
   * With more fields than this, those that the example leaves at their defaults are folded away.
   */
  private static final int MOST_UNFOLDED = 8;

  record Box(String label, String tone, String fingerprint, String unit) {}

  /**
   * A checkbox, a list of options, or a text box.
   *
   * @param keyboard the kind that a phone should show for a text box; empty for the others
   */
  record Field(
      String id,
      String name,
      String label,
      String unit,
      String value,
      String placeholder,
      String keyboard,
      boolean checkbox,
      List<Option> options) {
    /** Where the sets' defaults differ, no one value can stand for leaving the input out. */
    Field withOwnDefaults(boolean isGiven, SiteWording words) {
      String start = isGiven ? value : "";
      String hint = words.say("own_default");
      Stream<Option> values =
          checkbox
              ? Stream.of("true", "false").map(each -> new Option(each, words.say(each), false))
              : options.stream();
      List<Option> all =
          Stream.concat(Stream.of(new Option("", hint, false)), values)
              .map(each -> new Option(each.value(), each.label(), each.value().equals(start)))
              .toList();
      return new Field(
          id,
          name,
          label,
          unit,
          start,
          hint,
          keyboard,
          false,
          keyboard.isEmpty() ? all : List.of());
    }

    boolean checked() {
      return value.equals("true");
    }

    boolean select() {
      return !options.isEmpty();
    }
  }

  /** An input by choice. Its fields are titled by the choice's values. */
  record FieldGroup(String title, String unit, List<Field> fields, List<Field> more) {
    boolean hasMore() {
      return !more.isEmpty();
    }
  }

  record Option(String value, String label, boolean selected) {}

  static CalculatorForm of(
      SetAncestry ancestry, String name, Map<String, Value> given, SiteWording words) {
    List<LoadedSet> sides = ancestry.sides(name);
    List<Field> fields = new ArrayList<>();
    List<Field> more = new ArrayList<>();
    Set<String> named = new HashSet<>();
    Set<String> inView = new HashSet<>();
    Map<String, FieldGroup> groups = new LinkedHashMap<>();
    boolean folds = ancestry.set().rule(name).definition().text().inputs().size() > MOST_UNFOLDED;
    // The site's own set comes first. Beside a release, today's official rule may have more inputs.
    for (int side = sides.size() - 1; side >= 0; side--) {
      RuleDefinition rule = sides.get(side).rule(name).definition();
      Map<String, Value> start = side == sides.size() - 1 ? given : SampleCall.typical(rule);
      for (int i = 0; i < rule.inputs().size(); i++) {
        String input = rule.inputs().get(i).name();
        if (named.add(input)) {
          Value value = start.get(input);
          boolean apart =
              sides.stream()
                      .map(each -> words.fallback(each, name, input))
                      .filter(text -> !text.isEmpty())
                      .distinct()
                      .count()
                  > 1;
          Field field = field("field-" + named.size(), sides.get(side), rule, i, value, words);
          field = apart ? field.withOwnDefaults(value != null, words) : field;
          boolean isLeftOut = value == null && !apart;
          RuleInput checked = rule.checked().inputs().get(i);
          if (checked.per() == null) {
            (folds && isLeftOut ? more : fields).add(field);
          } else {
            String title = words.declaredInput(sides.get(side), rule, i);
            String unit = words.text(rule.inputs().get(i).unit());
            if (!folds || !isLeftOut) {
              inView.add(checked.declaredName());
            }
            FieldGroup group =
                groups.computeIfAbsent(
                    checked.declaredName(),
                    key -> new FieldGroup(title, unit, new ArrayList<>(), new ArrayList<>()));
            (checked.width() > MOST_UNFOLDED && isLeftOut ? group.more() : group.fields())
                .add(field);
          }
        }
      }
    }
    Map<String, FieldGroup> moreGroups = new LinkedHashMap<>(groups);
    moreGroups.keySet().removeAll(inView);
    groups.keySet().retainAll(inView);
    return new CalculatorForm(
        sides.stream().map(side -> box(ancestry, side, name, words)).toList(),
        ResultRow.of(sides, name, words),
        List.copyOf(groups.values()),
        List.copyOf(moreGroups.values()),
        fields,
        more,
        sides.stream().anyMatch(side -> side.rule(name).definition().whole().rollsDice()));
  }

  boolean hasMore() {
    return !more.isEmpty() || !moreGroups.isEmpty();
  }

  boolean hasRows() {
    return !rows.isEmpty();
  }

  private static Box box(SetAncestry ancestry, LoadedSet side, String name, SiteWording words) {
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
        words.text(rule.definition().text().prose().unit()));
  }

  private static Field field(
      String id,
      LoadedSet set,
      RuleDefinition rule,
      int index,
      @Nullable Value given,
      SiteWording words) {
    RuleInput input = rule.checked().inputs().get(index);
    InputText text = rule.inputs().get(index);
    Type type = input.type();
    String fallback = typed(type, input.fallback(), words);
    boolean isInGroup = input.per() != null;
    // Most of an army is not there, and its empty boxes stay out of a link.
    String unset = isInGroup && !keyboard(input).isEmpty() ? "" : fallback;
    String value = given == null ? unset : typed(type, given, words);
    List<Option> options =
        type.is(Type.Kind.CHOICE)
            ? type.values().values().stream()
                .map(
                    each ->
                        new Option(
                            each, words.choice(set, type.values(), each), each.equals(value)))
                .toList()
            : List.of();
    return new Field(
        id,
        input.name(),
        isInGroup ? words.ownValue(set, input) : words.declaredInput(set, rule, index),
        isInGroup ? "" : words.text(text.unit()),
        value,
        fallback,
        keyboard(input),
        type.is(Type.Kind.BOOL),
        options);
  }

  private static String typed(Type type, @Nullable Value value, SiteWording words) {
    if (value instanceof NumList list) {
      return list.items().isEmpty()
          ? "[]"
          : list.items().stream().map(Num::toString).collect(Collectors.joining("; "));
    }
    return value == null
        ? ""
        : type.isNumber() ? words.wording().decimal(type.typed(value)) : type.typed(value);
  }

  /** Some phones' number pads have no minus sign. */
  private static String keyboard(RuleInput input) {
    return switch (input.type().kind()) {
      case WHOLE -> input.range().canBeNegative() ? "text" : "numeric";
      case FRACTION, APPROXIMATE -> input.range().canBeNegative() ? "text" : "decimal";
      case LIST -> "text";
      case BOOL, CHOICE, GROUP, INVALID -> "";
    };
  }
}
