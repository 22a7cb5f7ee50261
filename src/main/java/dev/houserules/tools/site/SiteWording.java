package dev.houserules.tools.site;

import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.ChoiceText;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.front.syntax.ParentCall;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.report.FigureText;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a page calls things in one language. A thing with no title goes by its name. */
final class SiteWording {
  private final String language;
  private final Map<String, Translations> titles;
  private final ExplanationWording wording;

  /** The titles are for names that have none of their own. */
  SiteWording(String language, Map<String, Translations> titles) {
    this.titles = titles;
    this.language = language;
    wording = new ExplanationWording(language, SiteWording.class);
  }

  String language() {
    return language;
  }

  ExplanationWording wording() {
    return wording;
  }

  String say(String key, Object... fillers) {
    return wording.say(key, fillers);
  }

  String text(Translations text) {
    return text.in(language).strip();
  }

  String title(Translations title, String name) {
    int replaced = ParentCall.depth(name);
    if (replaced > 0) {
      String written = ParentCall.writtenName(name);
      String own = written.isEmpty() ? say("math.result") : title(title, written);
      return replaced == 1 ? say("math.replaced", own) : say("math.replaced_often", own, replaced);
    }
    String known = text(text(title).isEmpty() ? titles.getOrDefault(name, title) : title);
    return known.isEmpty() ? name.replace('_', ' ') : known;
  }

  String title(LoadedSet set) {
    return set.text().title().in(language, set.name());
  }

  String title(RuleText rule) {
    return title(rule.prose().title(), rule.name());
  }

  String title(RulePart part) {
    return title(part.title(), part.name());
  }

  /** The title of the input at that position, with no value of its choice. */
  String declaredInput(LoadedSet set, RuleDefinition rule, int index) {
    RuleInput input = rule.checked().inputs().get(index);
    String name = input.declaredName();
    InputText text =
        input.per() == null ? rule.inputs().get(index) : rule.text().inputs().get(name);
    return input(set, name, Objects.requireNonNull(text).title());
  }

  /** The set's description of an input completes the rule's. */
  String input(LoadedSet set, String name, Translations title) {
    InputText shared = set.text().inputs().get(name);
    return title(shared == null ? title : title.over(shared.title()), name);
  }

  /** The title of the choice's value that one part of an input by choice stands for. */
  String ownValue(LoadedSet set, RuleInput input) {
    String value = input.name().substring(input.declaredName().length() + 1);
    return choice(set, Objects.requireNonNull(input.per()), value);
  }

  /** A result, to the digits that results print with. */
  String printed(LoadedSet set, Value value, Type type) {
    return type.isNumber() ? number(value.toString()) : typed(set, value, type);
  }

  /** A value from a file, with every digit. */
  String typed(LoadedSet set, Value value, Type type) {
    if (type.is(Type.Kind.CHOICE)) {
      return choice(set, type.values(), type.print(value));
    }
    return type.isNumber() ? number(type.typed(value)) : wording.value(value, type);
  }

  String value(LoadedSet set, RulePart.ParamText param) {
    return typed(set, param.value(), param.isBool() ? Type.BOOL : Type.FRACTION);
  }

  /** Each with its title: "Rate = 2, Cap = 12". */
  String values(LoadedSet set, List<RulePart.ParamText> params) {
    return wording.list(
        params.stream().map(param -> title(param) + " = " + value(set, param)).toList());
  }

  /** An input's default; empty where it has none, or where the rule has no such input. */
  String fallback(LoadedSet set, String rule, String input) {
    return set.rule(rule).checked().inputs().stream()
        .filter(each -> each.name().equals(input))
        .flatMap(
            each -> Stream.ofNullable(each.fallback()).map(value -> typed(set, value, each.type())))
        .collect(Collectors.joining());
  }

  String choice(LoadedSet set, Choice choice, String value) {
    return choice(set, choice.name() + "." + value);
  }

  /** The title of CHOICE.VALUE. */
  String choice(LoadedSet set, String dotted) {
    String[] path = dotted.split("\\.", 2);
    ChoiceText text = Objects.requireNonNull(set.text().choices().get(path[0]));
    return title(text.titles().getOrDefault(path[1], Translations.NONE), path[1]);
  }

  String number(String digits) {
    return wording.decimal(FigureText.grouped(digits)).replace('-', '−');
  }
}
