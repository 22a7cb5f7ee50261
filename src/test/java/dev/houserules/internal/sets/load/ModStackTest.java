package dev.houserules.internal.sets.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModStackTest {
  private ModFolder mods;

  @BeforeEach
  void writeTheBase(@TempDir Path folder) {
    mods = new ModFolder(folder.resolve("rules")).withBase();
  }

  private ModFolder stack(String first, String second) {
    return mods.mod("a", "base", first).mod("b", "base", second).set("stack", "extends: [a, b]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          params: {p: 3}                 | params: {p: 4}                 | param 'p' of rule 'f'   | 14
          steps: {s: p + x}              | steps: {s: p - x}              | step 's' of rule 'f'    | 11
          formula: s * 2                 | formula: s * 3                 | the formula of rule 'f' | 6
          formula: parent() * 2          | formula: s * 3                 | the formula of rule 'f' | 6
          tables: {t: {rows: {fire: 1}}} | tables: {t: {rows: {FIRE: 5}}} | cell [FIRE] of table    | 7
          tables: {t: {default: 1}}      | tables: {t: {default: 2}}      | the default of table    | 12
          inputs: {x: {default: 2}}      | inputs: {x: {default: 3}}      | 'default' for input 'x' | 16
          """)
  void twoModsThatDisagreeAreAnErrorUntilAStackDecides(
      String first, String second, String what, String decided) {
    assertThat(stack(first, second).messages("stack"))
        .singleElement(STRING)
        .contains(what, "a/set.yaml:3", "b/set.yaml:3", "set it in stack itself");

    mods.mod("stack", "[a, b]", second).set("c", "extends: base").set("top", "extends: [c, stack]");
    assertThat(List.of(mods.f("stack"), mods.f("top"))).containsOnly(decided);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          params: {p: 0.5}          | params: {p: 1/2}               | 10.5
          formula: s*2              | formula: (s * 2)               | 4
          formula: parent() * 2     | formula: parent() * 2          | 48
          formula: s * 2            | formula: parent() + 1          | 5
          params: {p: 3}            | tables: {t: {rows: {fire: 1}}} | 4
          inputs: {x: {default: 2}} | inputs: {x: {max: 5}}          | 14
          """)
  void modsThatAgreeOrBuildOnEachOtherCombine(String first, String second, String value) {
    assertThat(stack(first, second).messages("stack")).isEmpty();
    assertThat(mods.f("stack")).isEqualTo(value);
  }

  @Test
  void onlyWhatAModStillStandsByCanConflict() {
    stack("params: {p: 3}", "params: {p: 4}").mod("a2", "a", "params: {p: 4}");
    assertThat(mods.set("stack", "extends: [a2, b]").f("stack")).isEqualTo("14");

    stack("formula: s * 2", "formula: s * 3").mod("b2", "b", "formula: parent() + 1");
    assertThat(mods.set("stack", "extends: [a, b2]").messages("stack"))
        .singleElement(STRING)
        .contains("b here, and a at");
  }

  @Test
  void setWideInputsAndNewRulesConflictToo() {
    String mod = "extends: base\ninputs: {x: {max: %d}}\nrules: {g: {version: 1, formula: %<d}}";
    mods.set("a", mod.formatted(5)).set("b", mod.formatted(6)).set("stack", "extends: [a, b]");

    assertThat(mods.messages("stack"))
        .satisfiesExactly(
            first -> assertThat(first).contains("'max' for input 'x' differently"),
            second -> assertThat(second).contains("define rule 'g' differently", "rename"));
    assertThat(mods.set("b", mod.formatted(5)).messages("stack")).isEmpty();
  }

  @Test
  void setWideParamsAndTablesStackAsARulesOwnDo() {
    String mod = "extends: base\nparams: {speed: %d}\ntables: {xp: {rows: {%d: %d}}}";
    mods.set(
            "base",
            """
            params: {speed: 1}
            tables: {xp: {rows: {1: 1, 2: 2}}}
            rules: {f: {version: 1, formula: "speed * (xp[1] + xp[2])"}}""")
        .set("a", mod.formatted(2, 1, 10))
        .set("stack", "extends: [a, b]");

    assertThat(mods.set("b", mod.formatted(2, 2, 20)).f("stack")).isEqualTo("60");
    assertThat(mods.set("b", mod.formatted(3, 1, 20)).messages("stack"))
        .satisfiesExactly(
            first -> assertThat(first).contains("param 'speed' differently"),
            second -> assertThat(second).contains("cell [1] of table 'xp' differently"));
    assertThat(mods.mod("b", "base", "formula: 'xp[1]'").messages("stack"))
        .singleElement(STRING)
        .contains("warning", "nothing reads param 'speed' any more");
    assertThat(mods.mod("b", "base", "params: {speed: 5}").messages("stack"))
        .singleElement(STRING)
        .contains("warning", "it has its own 'speed'");
    assertThat(
            mods.set("b", mod.formatted(3, 2, 20))
                .set("stack", "extends: [a, b]\nparams: {speed: 4}")
                .f("stack"))
        .isEqualTo("120");
  }

  @Test
  void resultsConflictAndFollowAnotherModsChoice() {
    mods.set("base", ModFolder.WITH_RESULTS);
    assertThat(stack("results: {total: 1}", "results: {total: 2}").messages("stack"))
        .singleElement(STRING)
        .contains("result 'total' of rule 'f' differently");

    stack("", "results: {left: parent() + 1}")
        .set("a", "extends: base\nchoices: {unit: [spear, axe, ram]}");
    assertThat(mods.messages("stack")).isEmpty();
    assertThat(mods.run("eval", "stack", "f.total").out()).isEqualTo("33\n");
  }

  @Test
  void valuesAddedToAChoiceCombine() {
    String mod =
        """
        extends: base
        choices: {element: [fire, %s]}
        overrides: {f: {version: 1, tables: {t: {rows: {%<s: %d}}}}}""";
    mods.set("a", mod.formatted("air", 20)).set("b", mod.formatted("ice", 30));
    mods.set("stack", "extends: [a, b]");

    assertThat(mods.run("eval", "stack", "f", "e=air").out()).isEqualTo("22\n");
    assertThat(mods.run("eval", "stack", "f", "e=ice").out()).isEqualTo("32\n");
  }

  @Test
  void aParamThatAnotherModStopsReadingGetsAWarning() {
    assertThat(stack("params: {p: 3}", "steps: {s: 7 * x}").messages("stack"))
        .singleElement(STRING)
        .contains("warning", "a/set.yaml:3", "nothing reads param 'p'");
  }

  @Test
  void anArgumentCannotSlipIntoAnotherModsInput() {
    String mod =
        """
        extends: base
        rules: {g: {version: 1, formula: "f(1, 'fire', %s)"}}
        overrides: {f: {version: 1, inputs: {z: {type: int, default: 0}}, formula: parent() + z}}""";
    stack("inputs: {y: {type: int, default: 1}}, formula: parent() * y", "");

    assertThat(mods.set("b", mod.formatted("5")).messages("stack"))
        .singleElement(STRING)
        .contains("b/set.yaml:3", "the value for 'z' to 'y'", "z = ...");
    assertThat(mods.set("b", mod.formatted("z = 5")).run("eval", "stack", "g").out())
        .isEqualTo("17\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          []          | 'extends' lists no set
          [a, b, a]   | 'a' is listed twice
          [a, [b]]    | a set's name, or a list of them
          a, b        | write extends: [first_set, second_set]
          [a, c]      | there is no set 'c'
          [a, stack]  | in a circle: stack -> stack
          [a, loop]   | in a circle: stack -> loop -> stack
          [a@1, b]    | the release a@1 can only be stacked with sets that extend it
          [b, frozen] | frozen builds on a release
          """)
  void aWrongListGetsOneMessage(String parents, String message) {
    stack("params: {p: 3}", "formula: parent() + 1").run("release", "a");
    mods.set("loop", "extends: [b, stack]").set("frozen", "extends: a@1");

    assertThat(mods.mod("stack", parents, "params: {p: 9}").messages("stack"))
        .singleElement(STRING)
        .contains(message);
  }

  @Test
  void modsOfOneReleaseStack() {
    mods.run("release", "base");
    mods.mod("a", "base@1", "params: {p: 3}").mod("b", "base@1", "formula: parent() * 2");

    assertThat(mods.set("stack", "extends: [base@1, a, b]").f("stack")).isEqualTo("26");
  }

  @Test
  void theToolsShowEveryMod() throws IOException {
    stack("formula: parent() * 2, examples: [{expect: 24}]", "formula: parent() + 1");
    Path site = mods.path().resolveSibling("site");
    mods.run("publish", "stack", "--out", site.toString());

    assertThat(mods.run("list").out()).contains("over a + b");
    assertThat(mods.run("list", "stack", "--format", "json").out().replaceAll("\\s", ""))
        .contains("\"extends\":\"a\",\"parents\":[\"a\",\"b\"]");
    assertThat(mods.run("show", "stack", "f").out())
        .contains("base v1, changed by a v1, changed by b v1", "gives 25  (24 in a)");
    assertThat(mods.run("compare", "a", "stack").out()).contains("parent() + 1");
    assertThat(Files.readString(site.resolve("en/f.html")).replace('\u00a0', ' '))
        .contains("result before the change", "result before the last 2 changes");
  }

  @Test
  void playersGetEveryModsReason() {
    stack("why: Old., params: {p: 3}", "why: {en: Fast., fr: Vite.}, formula: parent() * 2")
        .mod("a2", "a", "why: New., params: {p: 4}")
        .mod("c", "base", "formula: parent() + 1")
        .set("stack", "extends: [a2, b, c]");

    assertThat(mods.run("show", "stack", "f").out()).contains("  New. Fast.\n");
    assertThat(mods.run("show", "stack", "f", "--lang", "fr").out()).contains("  New. Vite.\n");
  }

  @Test
  void aChangedModNeedsANewVersionAndShowsInTheHistory() {
    stack("params: {p: 3}", "formula: parent() + 1").run("release", "stack");
    mods.mod("a", "base", "params: {p: 4}");
    assertThat(mods.run("release", "stack").err()).contains("its version has not risen");

    mods.set("a", "extends: base\noverrides: {f: {version: 2, params: {p: 4}}}")
        .run("release", "stack");
    assertThat(List.of(mods.f("stack@1"), mods.f("stack@2"))).containsExactly("14", "15");
    assertThat(mods.run("history", "stack").out()).contains("stack@2", "changed");
  }

  /** Each set adds and multiplies, so a layer that is lost, repeated or moved changes the value. */
  @Test
  void randomStacksApplyEachSetOnceInOrderAndReleaseAlike() {
    Random random = new Random(14);
    List<List<Integer>> lineages = new ArrayList<>();
    for (int set = 0; set < 16; set++) {
      List<Integer> parents =
          set < 4 ? List.of() : random.ints(3, 0, set).distinct().boxed().toList();
      List<Integer> lineage = new ArrayList<>();
      parents.forEach(parent -> lineage.addAll(lineages.get(parent)));
      lineage.add(set);
      lineages.add(lineage.stream().distinct().toList());
      mods.mod(
          "m" + set,
          set < 4 ? "base" : parents.stream().map(parent -> "m" + parent).toList().toString(),
          "steps: {s: parent() * 2 + %d}, formula: parent() * 3 - %<d".formatted(set));
    }
    for (int set = 0; set < lineages.size(); set++) {
      long value = 2;
      for (int layer : lineages.get(set)) {
        value = value * 2 + layer;
      }
      value += 10;
      for (int layer : lineages.get(set)) {
        value = value * 3 - layer;
      }
      mods.run("release", "m" + set);
      RuleBook book = RuleBook.load(mods.path());
      RuleSet stack = book.set("m" + set);

      assertThat(stack.evaluate("f", Map.of()).asLong()).isEqualTo(value);
      assertThat(book.set("m" + set + "@1").fingerprint()).isEqualTo(stack.fingerprint());
    }
  }
}
