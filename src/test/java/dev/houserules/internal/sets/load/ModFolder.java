package dev.houserules.internal.sets.load;

import dev.houserules.RuleBook;
import dev.houserules.Sets;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.tools.cli.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A rules folder whose set "base" has one rule, for mods to change: f(x = 1) is 2 * 1 + 10. */
record ModFolder(Path path) {
  static final String BASE =
      """
      choices: {element: [fire]}
      inputs: {x: {type: int, default: 1}}
      rules:
        f:
          version: 1
          inputs: {x: , e: {type: element, default: fire}}
          params: {p: 2}
          tables: {t: {default: 0, rows: {fire: 10}}}
          steps: {s: p * x}
          formula: s + t[e]
          examples: [{expect: 12}]
      """;

  /** Another base, whose f has results alone: left is 10 for each unit, and total is 20. */
  static final String WITH_RESULTS =
      """
      choices: {unit: [spear, axe]}
      rules:
        g:
          version: 1
          inputs: {men: {type: int, per: unit, default: 1}, n: {type: int, default: 1}}
          results: {one: "sum(men[u] for u in unit)", two: n * 2}
        f:
          version: 1
          inputs: {army: {type: int, per: unit, default: 12}}
          params: {loss: 2}
          steps:
            fight: {repeat: 9, index: turn, start: {hp: 6}, until: hp <= 0, next: {hp: hp - 3}}
            both: g(army, loss)
          results:
            left: {per: unit, returns: int, formula: "army[unit] - fight.turn"}
            total: sum(left[u] for u in unit)
            other: both.two
      """;

  ModFolder withBase() {
    return set("base", BASE);
  }

  ModFolder set(String name, String yaml) {
    Sets.write(path.resolve(name + "/set.yaml"), "format: 1\n" + yaml + "\n");
    return this;
  }

  /** A set that overrides f with these keys, on its third line. */
  ModFolder mod(String name, String parents, String keys) {
    return set(name, "extends: " + parents + "\noverrides: {f: {version: 1, " + keys + "}}");
  }

  String f(String set) {
    return RuleBook.load(path).set(set).evaluate("f", Map.of()).exact();
  }

  List<Problem> problems(String set) {
    return SetCheck.of(Sets.loader(path), set).problems();
  }

  /** Each problem on one line, with its fix. */
  List<String> messages(String set) {
    return problems(set).stream()
        .map(each -> (each.isError() ? "" : "warning ") + each.brief() + " | " + each.fix())
        .map(line -> line.replace('\\', '/'))
        .toList();
  }

  Run run(String... words) {
    return Run.of(
        Stream.concat(Stream.of(words), Stream.of("--rules", path.toString()))
            .toArray(String[]::new));
  }
}
