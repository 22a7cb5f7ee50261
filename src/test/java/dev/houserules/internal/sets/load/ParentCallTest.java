package dev.houserules.internal.sets.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.houserules.RuleBook;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParentCallTest {
  private ModFolder mods;

  @BeforeEach
  void writeTheBase(@TempDir Path folder) {
    mods = new ModFolder(folder.resolve("rules")).withBase();
  }

  @Test
  void itFollowsTheParentThroughLayersAndUsesTheSetsOwnParams() {
    mods.mod("a", "base", "formula: parent() * 1.5, steps: {s: parent() + 1}")
        .mod("b", "a", "formula: parent() + 100, params: {p: 5}")
        .mod("c", "b", "formula: s");

    assertThat(List.of(mods.f("a"), mods.f("b"), mods.f("c"))).containsExactly("19.5", "124", "6");
    assertThat(mods.messages("b")).isEmpty();
    assertThat(mods.run("show", "c", "f").out()).contains("parent(s): p * x").doesNotContain("1.5");
    mods.set("base", ModFolder.BASE.replace("s + t[e]", "s + 10 * t[e] / s / 5"));
    assertThat(mods.f("a")).isEqualTo("14.5");
  }

  @Test
  void itRollsItsDiceOnce() {
    mods.mod("a", "base", "formula: 'random(1, 1000000)'")
        .mod("b", "a", "formula: parent() - parent()");

    assertThat(RuleBook.load(mods.path()).set("b").evaluate("f", Map.of(), 7L).exact())
        .isEqualTo("0");
  }

  @Test
  void aReplacedRepeatStillNamesItsOwnValue() {
    mods.mod("a", "base", "steps: {s: {repeat: 3, start: p, next: s * 2}}")
        .mod("b", "a", "steps: {s: {repeat: 2, start: parent(), next: s + parent()}}");
    mods.run("release", "b");

    assertThat(List.of(mods.f("b"), mods.f("b@1"))).containsOnly("58");
  }

  @Test
  void aFailureIsPlacedAtTheParentsLine() {
    mods.mod("a", "base", "formula: p / (x - 1)").mod("b", "a", "formula: parent() * 2");

    assertThat(mods.run("eval", "b", "f").err().replace('\\', '/'))
        .contains("a/set.yaml:3", "zero");
  }

  @Test
  void aReleaseHoldsWhatItStoodForAndCanBeBuiltOn() {
    mods.mod("m0", "base", "formula: parent() + 1");
    for (int i = 1; i < 20; i++) {
      mods.mod("m" + i, "m" + (i - 1), "formula: parent() + 1");
    }
    String told = mods.run("eval", "m19", "f", "--explain").out();
    mods.run("release", "m19");
    mods.set("base", "").mod("later", "m19@1", "formula: parent() * 2");

    assertThat(mods.run("eval", "m19@1", "f", "--explain").out()).isEqualTo(told);
    assertThat(told).contains("parent() [m18", "parent(parent()) [m17");
    assertThat(mods.f("later")).isEqualTo("64");
  }

  @Test
  void aRuleNamedParentKeepsItsMeaningForThoseWhoKnowIt() {
    mods.set(
            "a",
            """
            extends: base
            rules: {parent: {version: 1, formula: 7}}
            overrides: {f: {version: 1, formula: parent() * s}}""")
        .mod("b", "base", "formula: parent() + 1")
        .set("stack", "extends: [a, b]");
    mods.run("release", "stack");

    assertThat(List.of(mods.f("a"), mods.f("stack"), mods.f("stack@1")))
        .containsExactly("14", "15", "15");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          steps: {n: parent()}, formula: n           | the parent has no step 'n'
          params: {p: parent() * 2}                  | 'p' takes a plain number
          tables: {t: {rows: {fire: parent() + 1}}}  | 'fire' takes a plain number
          formula: parent(x)                         | parent() takes no arguments
          formula: parent * 2                        | replaces, write parent()
          steps: {s: s * 2}                          | replaces, write parent()
          formula: f(...) * 2                        | parent() is the value of the formula
          steps: {parent(s): 1}                      | cannot be a name
          """)
  void aMistakeGetsOneMessage(String keys, String message) {
    assertThat(mods.mod("a", "base", keys).messages("a"))
        .singleElement(STRING)
        .contains("a/set.yaml:3", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          results: {total: parent() * 2}   | total    | 80
          results: {left: parent() + 1}    | total    | 24
          results: {left: parent() * 2}    | left.axe | 40
          steps: {fight: parent()}         | total    | 20
          steps: {both: parent()}          | other    | 4
          steps: {fight: {repeat: parent().turn + 1, index: turn, start: {hp: 0}, next: {hp: hp + parent().turn / 2}}}, results: {other: fight.hp} | other | 6
          """)
  void itStandsForResultsAndForStepsOfSeveralValues(String keys, String result, String twice) {
    mods.set("base", ModFolder.WITH_RESULTS).mod("a", "base", keys).mod("b", "base", keys);
    mods.set("stack", "extends: [a, b]").run("release", "stack");

    assertThat(mods.messages("stack")).isEmpty();
    assertThat(mods.run("eval", "stack", "f." + result).out()).isEqualTo(twice + "\n");
    assertThat(mods.run("eval", "stack@1", "f." + result, "--explain").out())
        .contains("parent(", twice);
  }

  @Test
  void aRuleOfResultsAloneHasNoFormulaToBuildOn() {
    assertThat(
            mods.set("base", ModFolder.WITH_RESULTS)
                .mod("a", "base", "formula: parent()")
                .messages("a"))
        .singleElement(STRING)
        .contains("the parent has no formula");
  }

  @Test
  void aNewRuleHasNoParent() {
    assertThat(mods.set("a", "rules: {g: {version: 1, formula: parent()}}").messages("a"))
        .singleElement(STRING)
        .contains("rule 'g' is new here", "'overrides:'");
  }
}
