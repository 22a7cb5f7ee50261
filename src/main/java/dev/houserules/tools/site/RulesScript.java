package dev.houserules.tools.site;

import dev.houserules.internal.backend.script.ScriptDialect;
import dev.houserules.internal.backend.script.ScriptWriter;
import dev.houserules.internal.tree.CheckedRule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The script that defines every rule that a site's calculators can reach, each meaning once. */
final class RulesScript {
  private RulesScript() {}

  static String of(SetAncestry ancestry) {
    return of(List.of(ancestry));
  }

  private static List<CheckedRule> shown(SetAncestry ancestry) {
    List<CheckedRule> shown = new ArrayList<>();
    for (String name : ancestry.set().rules().keySet()) {
      ancestry.sides(name).forEach(side -> shown.add(side.rule(name).definition().whole()));
      ancestry.set().rule(name).definition().warnings().stream()
          .flatMap(warning -> Stream.ofNullable(warning.test()))
          .forEach(shown::add);
    }
    return shown;
  }

  static String of(Collection<SetAncestry> all) {
    List<CheckedRule> shown = all.stream().flatMap(each -> shown(each).stream()).toList();
    return ScriptWriter.withCallees(shown).stream()
        .map(rule -> ScriptWriter.definition(rule, ScriptDialect.JAVASCRIPT, null))
        .collect(Collectors.joining("\n", "\"use strict\";\n\n", ""));
  }
}
