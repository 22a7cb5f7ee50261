package dev.houserules.tools.site;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One checkbox, list of options or text box. Each method fills the template's blank of its name.
 */
final class CalculatorField {
  record Option(String value, String label, boolean selected) {}

  private final SiteWording words;
  private final RuleLinks links;
  private final List<LoadedSet> sides;
  private final LoadedSet set;
  private final RuleDefinition rule;
  private final int index;
  private final RuleInput input;
  private final InputText text;
  private final String id;
  private final @Nullable Value example;

  /** Where the sets' defaults differ, no one value can stand for leaving the input out. */
  private final boolean defaultsDiffer;

  /** The input is that of the last side to have it. */
  CalculatorField(
      List<LoadedSet> sides,
      String ruleName,
      String name,
      Map<String, Value> sample,
      RuleLinks links,
      SiteWording words) {
    this.sides = sides;
    this.links = links;
    this.words = words;
    set =
        sides.stream()
            .filter(side -> side.rule(ruleName).checked().indexOf(name) >= 0)
            .reduce((earlier, later) -> later)
            .orElseThrow();
    rule = set.rule(ruleName).definition();
    index = rule.checked().indexOf(name);
    input = rule.checked().inputs().get(index);
    text = rule.inputs().get(index);
    id = "field-" + sides.indexOf(set) + "-" + index;
    example =
        sample.containsKey(name) || input.fallback() != null
            ? sample.get(name)
            : SampleCall.typical(rule).get(name);
    defaultsDiffer =
        sides.stream()
                .map(side -> words.fallback(side, ruleName, name))
                .filter(fallback -> !fallback.isEmpty())
                .distinct()
                .count()
            > 1;
  }

  RuleInput input() {
    return input;
  }

  String id() {
    return id;
  }

  String name() {
    return input.name();
  }

  String figure() {
    return links.figure(rule.name(), input);
  }

  String group() {
    return words.text(text.ties().group());
  }

  /** For an input by choice, without the value. */
  String label() {
    return words.declaredInput(set, rule, index);
  }

  /** The title of the choice's value that it stands for. */
  String part() {
    return words.ownValue(set, input);
  }

  String fullLabel() {
    return input.per() == null ? label() : label() + " (" + part() + ")";
  }

  String unit() {
    return words.text(text.unit());
  }

  /** All the fields of an input by choice share one help. */
  String helpId() {
    return "help-" + input.declaredName();
  }

  String help() {
    boolean isRead =
        sides.stream()
            .map(side -> side.rule(rule.name()).definition().whole())
            .anyMatch(
                each ->
                    each.inputs().stream()
                        .filter(other -> other.declaredName().equals(input.declaredName()))
                        .anyMatch(other -> each.reads(each.indexOf(other.name()))));
    return (words.text(text.description()) + (isRead ? "" : " " + words.say("unread"))).strip();
  }

  List<PageLink> sources() {
    LoadedSet own = sides.get(sides.size() - 1);
    return links.sources(rule.name(), input).stream()
        .map(source -> PageLink.to(own, source, words))
        .distinct()
        .toList();
  }

  boolean hasSources() {
    return !sources().isEmpty();
  }

  boolean hasHelp() {
    return !help().isEmpty() || hasSources();
  }

  /** What it opens on. An example's value in an optional field would pass unseen into a result. */
  String value() {
    return input.fallback() == null ? typed(example) : leftOut();
  }

  /** What it holds in the worked example. */
  String example() {
    return example == null ? leftOut() : typed(example);
  }

  /** Most of an army is not there, and its empty boxes stay out of a link. */
  private String leftOut() {
    return defaultsDiffer || (input.per() != null && !keyboard().isEmpty())
        ? ""
        : typed(input.fallback());
  }

  String placeholder() {
    return defaultsDiffer ? words.say("own_default") : typed(input.fallback());
  }

  /** The lowest and the highest of its typical values, and how many there are; or nothing. */
  String typical() {
    ValueSeries all = rule.typical().get(index);
    if (all.isEmpty() || !input.type().isNumber()) {
      return "";
    }
    List<Num> ends = all.ends().stream().map(Num.class::cast).sorted(Num::compareTo).toList();
    return ends.get(0).typedText() + " " + ends.get(ends.size() - 1).typedText() + " " + all.size();
  }

  boolean checkbox() {
    return input.type().is(Type.Kind.BOOL) && !defaultsDiffer;
  }

  boolean checked() {
    return value().equals("true");
  }

  boolean select() {
    return keyboard().isEmpty() && !checkbox();
  }

  List<Option> options() {
    Type type = input.type();
    boolean isBool = type.is(Type.Kind.BOOL);
    Stream<Option> values =
        (isBool ? List.of("true", "false") : type.values().values())
            .stream()
                .map(
                    each ->
                        option(
                            each,
                            isBool ? words.say(each) : words.choice(set, type.values(), each)));
    return Stream.concat(
            defaultsDiffer ? Stream.of(option("", placeholder())) : Stream.of(), values)
        .toList();
  }

  private Option option(String value, String label) {
    return new Option(value, label, value.equals(value()));
  }

  /** The kind that a phone should show for a text box. Some number pads have no minus sign. */
  String keyboard() {
    return switch (input.type().kind()) {
      case WHOLE -> input.range().canBeNegative() ? "text" : "numeric";
      case FRACTION, APPROXIMATE -> input.range().canBeNegative() ? "text" : "decimal";
      case LIST -> "text";
      case BOOL, CHOICE, GROUP, INVALID -> "";
    };
  }

  private String typed(@Nullable Value value) {
    if (value instanceof NumList list) {
      return list.items().isEmpty()
          ? "[]"
          : list.items().stream().map(Num::toString).collect(Collectors.joining("; "));
    }
    Type type = input.type();
    return value == null
        ? ""
        : type.isNumber() ? words.wording().decimal(type.typed(value)) : type.typed(value);
  }
}
