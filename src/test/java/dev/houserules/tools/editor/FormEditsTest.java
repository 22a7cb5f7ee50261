package dev.houserules.tools.editor;

import static dev.houserules.tools.editor.EditorFixture.MINE;
import static dev.houserules.tools.editor.EditorFixture.SET_FILE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormEditsTest {
  @TempDir Path home;
  private EditorFixture editor;

  @BeforeEach
  void start() {
    editor = EditorFixture.onGame(home);
  }

  @AfterEach
  void stop() {
    editor.close();
  }

  private String added() {
    return editor.drafts.get(SET_FILE).substring(MINE.replace("\r", "").length());
  }

  private static String side(JsonNode preview, String side, String result) {
    for (JsonNode each : preview.at("/trial/sides")) {
      if (each.get("side").asText().equals(side)) {
        return each.get("values").get(result).get("text").asText();
      }
    }
    return "none";
  }

  @Test
  void aParamGetsAnOverrideAndItsEffectsAreShownBeforeAnySave() throws IOException {
    editor.type("xp", "params", "rate", "3");
    assertThat(added())
        .isEqualTo("overrides:\n  xp:\n    version: 1\n    params:\n      rate: 3\n");
    JsonNode effects = editor.ask("check", "'figures': {'level': '7'}");
    assertThat(
            List.of(
                side(effects, "parent", ""),
                side(effects, "saved", ""),
                side(effects, "edited", "")))
        .containsExactly("70", "70", "210");
    assertThat(effects.at("/trial/curve/x/0").asInt()).isEqualTo(1);
    assertThat(effects.at("/trial/curve/lines/saved/40").asInt()).isEqualTo(505);
    assertThat(effects.at("/trial/curve/lines/edited/40").asInt()).isEqualTo(1505);
    assertThat(effects.get("reach").findValuesAsText("rule")).containsExactly("xp", "quest");
    assertThat(effects.at("/examples/0/after").asText()).isEqualTo("90");
    assertThat(editor.ask("preview", "").get("rules").findValuesAsText("kind"))
        .containsExactly("changed", "affected", "inherited");
    assertThat(editor.read("rules/" + SET_FILE)).isEqualTo(MINE);
  }

  @Test
  void goingBackToTheParentsValueLeavesNoTrace() throws IOException {
    String field = "'field': {'rule': 'xp', 'section': 'params', 'name': 'rate'}";
    for (String back : List.of("'do': 'reset'", "'do': 'type', 'value': '1', 'inherited': '1'")) {
      editor.type("xp", "params", "rate", "3");
      editor.edit("'edit': {" + back + ", " + field + "}");
      assertThat(added()).isEmpty();
    }
  }

  @Test
  void aWrongValueIsShownAtItsFieldAndHasNoResult() throws IOException {
    editor.type("xp", "params", "rate", "1,500");
    editor.type("xp", "formula", "", "level * rte");
    JsonNode preview = editor.ask("preview", "");
    assertThat(preview.at("/form/params/0/value").asText()).isEqualTo("1,500");
    assertThat(preview.at("/form/params/0/problems/0/message").asText()).contains("1,500");
    assertThat(preview.at("/form/formulas/1/problems/0/index").asInt())
        .isEqualTo("level * ".length());
    assertThat(side(editor.ask("check", ""), "edited", "")).isEqualTo("none");
  }

  @Test
  void aCellOfACsvTableAndASetWideParamAreChangedInTheOverlay() throws IOException {
    editor.edit(
        "'edit': {'do': 'type', 'value': '70', 'field': {'rule': 'army', 'section': 'tables', 'name': 'units', 'keys': ['axe', 'attack']}}");
    editor.edit(
        "'edit': {'do': 'type', 'value': '4', 'field': {'rule': 'quest', 'section': 'params', 'name': 'speed', 'shared': true}}");
    JsonNode army = editor.ask("check", "'rule': 'army', 'figures': {'troops.axe': '2'}");
    assertThat(
            List.of(
                side(army, "saved", "attack"),
                side(army, "edited", "attack"),
                side(army, "edited", "loot")))
        .containsExactly("120", "140", "7");
    assertThat(
            side(editor.ask("check", "'rule': 'quest', 'figures': {'level': '2'}"), "edited", ""))
        .isEqualTo("10");
    assertThat(editor.drafts).containsOnlyKeys(SET_FILE);
  }

  @Test
  void aCellOfTheSetsOwnCsvFileIsChangedThereAndStaysInTheFormWhileItIsRetyped()
      throws IOException {
    String file = "rules/game/official/units.csv";
    String rows =
        "unit;note;Attack (pts);speed\r\nspear;a;10;7,5\r\naxe;\"b;\"\"c\"; %s // ours;6\r\n";
    editor.write(file, rows.formatted("60"));
    String army = "'set': 'game/official', 'rule': 'army'";
    String cell = "/form/tables/0/rows/1/cells/0";
    JsonNode field = editor.ask("preview", army).at(cell).get("field");
    for (String typed : List.of("", "x", "x;", "7", "7.25")) {
      editor.edit(
          army + ", 'edit': {'do': 'type', 'value': '" + typed + "', 'field': " + field + "}");
      JsonNode shown = editor.ask("preview", army).at(cell);
      assertThat(shown.get("value").asText()).isEqualTo(typed.replace('.', ','));
      assertThat(shown.get("problems").isEmpty()).isEqualTo(typed.startsWith("7"));
    }
    assertThat(editor.drafts).containsOnlyKeys("game/official/units.csv");
    assertThat(editor.save().at("/audiences/0/changes/0/settings/0/after").asText())
        .isEqualTo("7.25");
    assertThat(editor.read(file)).isEqualTo(rows.formatted("7,25"));
  }

  @Test
  void aBlankCellCanBeFilled() throws IOException {
    editor.write("rules/game/official/units.csv", "unit;attack;speed\nspear;10;7\naxe;;6\n");
    JsonNode blank = editor.ask("preview", "'rule': 'army'").at("/form/tables/0/rows/1/cells/0");
    assertThat(blank.get("value").asText()).isEmpty();
    editor.edit("'edit': {'do': 'type', 'value': '9', 'field': " + blank.get("field") + "}");
    assertThat(added()).endsWith("          axe:\n            attack: 9\n");
    assertThat(editor.save().at("/audiences/0/changes/0/settings/0").toString())
        .isEqualTo("{\"title\":\"units (Axeman, attack)\",\"before\":\"—\",\"after\":\"9\"}");
  }

  @Test
  void theVersionRisesOnceAfterARelease() throws IOException {
    editor.type("xp", "params", "rate", "3");
    editor.save();
    assertThat(editor.ask("release", "").path("release").asText()).isEqualTo("game/mine@1");
    editor.type("xp", "params", "rate", "4");
    editor.type("xp", "params", "rate", "5");
    assertThat(added())
        .isEqualTo("overrides:\n  xp:\n    version: 2\n    params:\n      rate: 5\n");
    editor.save();
    assertThat(editor.ask("release", "").path("release").asText()).isEqualTo("game/mine@2");
  }

  @Test
  void inheritedCasesAreCopiedToBeEditedAndChangeNothing() throws IOException {
    JsonNode copied =
        editor.edit(
            "'edit': {'do': 'copy', 'field': {'rule': 'xp', 'section': 'steps', 'name': 'bonus'}}");
    assertThat(added())
        .endsWith(
            "      bonus:\n        - when: level > 20\n          then: 5\n        - else: 0\n");
    assertThat(copied.at("/show/line").asInt()).isEqualTo(10);
    assertThat(editor.ask("preview", "").get("reach")).isEmpty();
  }

  @Test
  void aFormulaThatBuildsOnItsParentIsNotOfferedForASecondApplication() throws IOException {
    editor.write(
        "rules/game/mod/set.yaml",
        "format: 1\nextends: game/official\noverrides: {xp: {version: 1, formula: parent() * 2}}\n");
    editor.write("rules/" + SET_FILE, "format: 1\nextends: game/mod\n");
    JsonNode formulas = editor.ask("preview", "").at("/form/formulas");
    assertThat(formulas.findValuesAsText("value")).hasSize(2).endsWith("parent()");
    assertThat(formulas.at("/1/parent").asText()).isEqualTo("parent() * 2");
  }

  @Test
  void aFigureBecomesAnExampleThatALaterEditBreaksUntilItIsAccepted() throws IOException {
    editor.edit("'figures': {'level': '4'}, 'edit': {'do': 'add-example', 'title': 'Level: four'}");
    editor.edit("'rule': 'army', 'figures': {'troops.axe': '2'}, 'edit': {'do': 'add-example'}");
    assertThat(added())
        .contains(
            "- title: 'Level: four'\n        given: {level: 4}\n        expect: 40\n",
            "given: {troops: {axe: 2}}");
    assertThat(editor.save().get("blocking")).isEmpty();
    editor.type("xp", "params", "rate", "2");
    assertThat(editor.save().get("detail").asText()).contains("expects 40, but gets 80");
    editor.edit("'edit': {'do': 'accept-examples'}");
    editor.save();
    assertThat(editor.read("rules/" + SET_FILE)).contains("expect: 80\r\n");
  }

  @Test
  void aRuleIsAddedOnlyIfItLoads() throws IOException {
    String rule =
        "'edit': {'do': 'add-rule', 'name': '%s', 'title': 'Toll', 'inputs': {'gold': 'int'}, 'formula': '%s'}";
    assertThat(editor.ask("edit", rule.formatted("toll", "gld / 2")).get("detail").asText())
        .contains("did you mean 'gold'");
    assertThat(editor.ask("edit", rule.formatted("xp", "gold")).get("detail").asText())
        .contains("already has a rule 'xp'");
    editor.edit(rule.formatted("toll", "gold / 2"));
    assertThat(side(editor.ask("check", "'rule': 'toll', 'figures': {'gold': '5'}"), "edited", ""))
        .isEqualTo("2.5");
  }

  @Test
  void anUnsavedRuleKeepsItsFormWhileItsFormulaIsHalfTyped() throws IOException {
    editor.edit(
        "'edit': {'do': 'add-rule', 'name': 'toll', 'title': 'Toll', 'inputs': {'gold': 'int'}, 'formula': 'gold / 2'}");
    String loaded = "'loaded': " + new ObjectMapper().writeValueAsString(editor.drafts);
    editor.drafts.replaceAll((file, text) -> text.replace("gold / 2", "gold /"));
    JsonNode preview = editor.ask("preview", "'rule': 'toll', " + loaded);
    assertThat(preview.get("loads").asBoolean()).isFalse();
    assertThat(preview.at("/form/formulas/0/value").asText()).isEqualTo("gold /");
    assertThat(preview.at("/form/formulas/0/problems")).hasSize(1);
  }

  @Test
  void aChanceIsInPercentOnItsCurveToo() throws IOException {
    editor.edit(
        "'edit': {'do': 'add-rule', 'name': 'hits', 'title': 'Hits', 'inputs': {'aim': 'int'}, 'formula': 'happens(aim * 5)'}");
    JsonNode tried = editor.ask("check", "'rule': 'hits', 'figures': {'aim': '5'}");
    assertThat(side(tried, "edited", "")).isEqualTo("25 %");
    assertThat(tried.at("/trial/curve/lines/edited/5").asDouble()).isEqualTo(25);
  }

  @Test
  void aStackOfModsIsInheritedAsAWhole() throws IOException {
    editor.write(
        "rules/game/rich/set.yaml",
        "format: 1\nextends: game/official\noverrides: {xp: {version: 1, params: {rate: 2}}}\n");
    editor.write(
        "rules/game/slow/set.yaml", "format: 1\nextends: game/official\nparams: {speed: 4}\n");
    editor.write("rules/" + SET_FILE, "format: 1\nextends: [game/slow, game/rich]\n");
    JsonNode preview = editor.ask("preview", "");
    assertThat(preview.get("rules").findValuesAsText("kind")).containsOnly("inherited");
    assertThat(preview.at("/form/params/0/inherited").asText()).isEqualTo("2");
    assertThat(
            side(editor.ask("check", "'rule': 'quest', 'figures': {'level': '2'}"), "parent", ""))
        .isEqualTo("20");
  }

  @Test
  void aGuaranteeIsTriedAtOnceAndProvedAfterwards() throws IOException {
    editor.type("xp", "params", "rate", "-1");
    assertThat(editor.ask("check", "").at("/guarantees/0/verdict").asText()).isEqualTo("refuted");
    assertThat(editor.ask("plan", "'action': 'save'").get("warnings").toString())
        .contains("never_negative");
    editor.type("xp", "params", "rate", "1");
    editor.type("xp", "formula", "", "if(level == 777, -1, parent())");
    assertThat(editor.ask("check", "").get("guarantees")).isEmpty();
    assertThat(editor.ask("check", "'proofs': true").at("/guarantees/0/details/0").asText())
        .contains("level=777");
  }

  @Test
  void aParamThatTheConfigSetsSaysSo() throws IOException {
    editor.write("houserules.yaml", "use: game/mine\nparams: {xp.rate: 6}\n");
    assertThat(editor.ask("preview", "").at("/form/params/0/config").asText()).isEqualTo("6");
    editor.type("xp", "params", "rate", "3");
    assertThat(editor.save().get("audiences")).isEmpty();
  }
}
