package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import dev.houserules.internal.analysis.compare.RuleTextLine.LineKind;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.DeclaredInput;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One piece of a rule in the reader's language. Only a formula stays as its file has it. */
record LineWording(ReportWording words, RulePair pair, RuleTextLine line) {
  private static final Pattern KEY = Pattern.compile("\\[([^\\]]*)]");

  boolean isFormula() {
    return line.kind() == LineKind.STEP
        || line.kind() == LineKind.FORMULA
        || line.kind() == LineKind.RESULT;
  }

  /** As the file has it, or else the kind of piece. */
  String name() {
    return line.name().isEmpty() ? words.say("kind." + line.kind().word()) : line.name();
  }

  /** Empty where it has none. */
  String title() {
    String title = words.titles().text(line.title(), "");
    if (title.isEmpty()) {
      return title;
    }
    if (line.kind() == LineKind.CELL) {
      List<String> keys =
          KEY.matcher(line.name()).results().map(key -> words.titles().key(key.group(1))).toList();
      return title + " (" + (keys.isEmpty() ? words.say("other_cells") : words.list(keys)) + ")";
    }
    // A part of a repeat is named "STEP start hp", and titled "TITLE (start hp)".
    String[] path = line.name().strip().split(" ", line.name().startsWith(" ") ? 1 : 2);
    String part = path[path.length - 1];
    if (!isFormula() || !line.name().contains(" ") || !title.endsWith("(" + part + ")")) {
      return title;
    }
    String[] label = part.split(" ", 2);
    return title.substring(0, title.length() - part.length() - 1)
        + (words.say("round." + label[0]) + (label.length > 1 ? " " + label[1] : ""))
        + ")";
  }

  String titleOrName() {
    return title().isEmpty() ? name() : title();
  }

  String a() {
    return side(pair.a(), line.a());
  }

  String b() {
    return side(pair.b(), line.b());
  }

  private String side(CallableRule rule, String text) {
    if (text.isEmpty()) {
      return text;
    }
    return switch (line.kind()) {
      case RETURNS -> type(rule.checked().type());
      case INPUT -> RuleTitles.declared(rule, line.name()).map(this::limits).orElse(text);
      case PARAM, CELL ->
          text.equals("true") || text.equals("false") ? words.say(text) : words.decimal(text);
      case STEP, FORMULA, RESULT, CALL -> text;
    };
  }

  private String type(Type type) {
    return type.is(Type.Kind.CHOICE)
        ? words.say("type.choice", values(type.values()))
        : words.say("type." + type.declared());
  }

  private String values(Choice choice) {
    return choice.values().stream()
        .map(value -> words.titles().value(choice, value))
        .collect(Collectors.joining(", "));
  }

  private String limits(DeclaredInput input) {
    RuleInput first = input.first();
    Choice per = first.per();
    List<String> parts = new ArrayList<>(List.of(type(first.type())));
    bound("min", first.min(), parts);
    bound("above", first.above(), parts);
    bound("max", first.max(), parts);
    bound("min_items", first.minItems() == 0 ? null : Num.of(first.minItems()), parts);
    if (per != null && !input.hasOneDefault()) {
      String each =
          input.defaults().entrySet().stream()
              .map(
                  own ->
                      words.titles().value(per, own.getKey())
                          + " = "
                          + words.value(own.getValue(), first.type()))
              .collect(Collectors.joining(", "));
      parts.add(words.say("limit.default", each));
    } else if (first.fallback() != null) {
      parts.add(words.say("limit.default", words.value(first.fallback(), first.type())));
    }
    if (per != null) {
      parts.add(words.say("limit.per", values(per)));
    }
    return words.list(parts);
  }

  private void bound(String key, @Nullable Num bound, List<String> parts) {
    if (bound != null) {
      parts.add(words.say("limit." + key, words.value(bound, Type.FRACTION)));
    }
  }
}
