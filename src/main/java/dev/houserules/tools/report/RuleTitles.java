package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.SetPair;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.ChoiceText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.DeclaredInput;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What two sets call things, in one language. B's title comes first; with none, the name does. */
public record RuleTitles(SetPair sets, String language) {
  String text(Translations text, String otherwise) {
    return text.in(language, otherwise).replaceAll("\\s*\\R\\s*", " ").strip();
  }

  /** That of a rule, a result or one value of a result; empty where it has none. */
  public String own(CallableRule rule) {
    String[] path = rule.checked().name().split("\\.", 3);
    RuleDefinition owner = rule.owner().definition();
    Choice per = path.length < 3 ? null : owner.firstValue(path[1]).per();
    if (per == null) {
      return text(rule.definition().text().prose().title(), "");
    }
    String result = text(owner.text().step(path[1]).title(), "");
    return result.isEmpty() ? "" : result + " (" + value(per, path[2]) + ")";
  }

  String value(Choice choice, String value) {
    return both()
        .flatMap(set -> Stream.ofNullable(set.text().choices().get(choice.name())))
        .flatMap(text -> title(text, value).stream())
        .findFirst()
        .orElse(value);
  }

  /** A table does not say which choice its key is of, so all that have the value must agree. */
  String key(String key) {
    List<String> titles =
        both()
            .flatMap(set -> set.text().choices().values().stream())
            .flatMap(
                choice ->
                    choice.values().stream()
                        .filter(each -> NameMatching.folded(each).equals(NameMatching.folded(key)))
                        .map(each -> value(new Choice(choice.name(), List.of()), each)))
            .distinct()
            .toList();
    return titles.size() == 1 ? titles.get(0) : key;
  }

  /** An input as it is declared, without a choice's value. */
  String input(RulePair pair, String name) {
    boolean inB = declared(pair.b(), name).isPresent();
    CallableRule rule = (inB ? pair.b() : pair.a()).owner();
    return declared(rule, name)
        .map(input -> (inB ? sets.b() : sets.a()).described(rule.definition(), input))
        .map(input -> text(input.title(), name))
        .orElse(name);
  }

  static Optional<DeclaredInput> declared(CallableRule rule, String name) {
    return DeclaredInput.of(rule.checked()).stream()
        .filter(input -> input.name().equals(name))
        .findFirst();
  }

  /** By RULE.NAME, or by NAME for a set-wide one. B has it. */
  String param(String name) {
    String[] path = NameMatching.composed(name).split("\\.", 2);
    RulePart param =
        path.length == 1
            ? sets.b().text().shared().parts().get(path[0])
            : sets.b().rule(path[0]).definition().text().parts().get(path[1]);
    return param == null ? name : text(param.title(), name);
  }

  private Optional<String> title(ChoiceText choice, String value) {
    return Optional.of(text(choice.titles().getOrDefault(value, Translations.NONE), ""))
        .filter(title -> !title.isEmpty());
  }

  private Stream<LoadedSet> both() {
    return Stream.of(sets.b(), sets.a());
  }
}
