package dev.houserules.tools.site;

import dev.houserules.internal.explain.Wording;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.read.ChoiceText;
import dev.houserules.internal.read.InputText;
import dev.houserules.internal.read.Part;
import dev.houserules.internal.read.RuleText;
import dev.houserules.internal.read.Text;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.Type;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a page calls things in one language. A thing with no title goes by its name. */
final class Words {
  private static final Pattern LONG_WHOLE = Pattern.compile("(?<![.\\d])\\d{5,100}(?!\\d)");
  private static final Pattern THOUSANDS = Pattern.compile("\\B(?=(?:\\d{3})+$)");
  private static final String THIN_SPACE = "\u202f";

  private final String language;
  private final Wording wording;

  Words(String language) {
    this.language = language;
    wording = new Wording(language, Words.class);
  }

  String language() {
    return language;
  }

  Wording wording() {
    return wording;
  }

  String say(String key, Object... fillers) {
    return wording.say(key, fillers);
  }

  String text(Text text) {
    return text.in(language).strip();
  }

  String title(Text title, String name) {
    return text(title).isEmpty() ? name.replace('_', ' ') : text(title);
  }

  String title(LoadedSet set) {
    return set.text().title().in(language, set.name());
  }

  String title(RuleText rule) {
    return title(rule.prose().title(), rule.name());
  }

  String title(Part part) {
    return title(part.title(), part.name());
  }

  String title(InputText input) {
    return title(input.title(), input.name());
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

  String value(LoadedSet set, Part.Param param) {
    return typed(set, param.value(), param.isBool() ? Type.BOOL : Type.FRACTION);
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
    ChoiceText text = Objects.requireNonNull(set.text().choices().get(choice.name()));
    return title(text.titles().getOrDefault(value, Text.NONE), value);
  }

  String number(String digits) {
    String spaced =
        LONG_WHOLE
            .matcher(digits)
            .replaceAll(whole -> THOUSANDS.matcher(whole.group()).replaceAll(THIN_SPACE));
    return wording.decimal(spaced).replace('-', '−');
  }
}
