package dev.houserules.tools.export;

import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RuleProse;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.DeclaredInput;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An admin's words in a block comment, which nothing in them can end. */
final class DocComment {
  private DocComment() {}

  static String lines(List<String> lines) {
    return lines.stream()
        .map(line -> (" * " + harmless(line)).stripTrailing() + "\n")
        .collect(Collectors.joining());
  }

  /** On one line. A space goes into whatever ends a comment, a script element or PHP. */
  static String harmless(String text) {
    return text.replaceAll("[\\p{C}\\p{Z}]+", " ")
        .replace("*/", "* /")
        .replace("?>", "? >")
        .replace("</", "< /");
  }

  static String ofRule(RuleDefinition rule, String language) {
    RuleProse prose = rule.text().prose();
    return sentences(prose.title().in(language, rule.name()), prose.description().in(language));
  }

  static String ofInput(LoadedSet set, RuleDefinition rule, DeclaredInput input, String language) {
    InputText text = set.described(rule, input);
    return sentences(text.title().in(language), text.description().in(language))
        + " ("
        + input.limits()
        + ")";
  }

  /** An at sign could start a tag. */
  private static String sentences(String... texts) {
    return Stream.of(texts)
        .filter(text -> !text.isBlank())
        .map(text -> text.strip().replaceFirst("(?<![.!?])\\z", ".").replaceAll("(?<!\\w)@", "@ "))
        .collect(Collectors.joining(" "));
  }
}
