package dev.houserules.tools.editor;

import static dev.houserules.tools.editor.EditorFixture.MINE;
import static dev.houserules.tools.editor.EditorFixture.SET_FILE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.houserules.LiveRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileWritesTest {
  private static final String FILE = "rules/" + SET_FILE;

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

  private long served(String config, int level) {
    try (LiveRules server = LiveRules.open(home.resolve(config))) {
      return server.current().evaluate("xp", Map.of("level", level)).asLong();
    }
  }

  @Test
  void aSaveSaysWhatAWatchingServerGetsAndCanBeUndone() throws IOException {
    editor.type("xp", "params", "rate", "3");
    JsonNode plan = editor.save();
    assertThat(plan.get("watched").asBoolean()).isTrue();
    assertThat(plan.at("/audiences/0/who").asText()).isEqualTo("now");
    assertThat(plan.at("/audiences/0/changes/0/sample/after").asText()).isEqualTo("90");
    assertThat(editor.read(FILE)).startsWith(MINE).endsWith("      rate: 3\r\n");
    assertThat(served("houserules.yaml", 2)).isEqualTo(60);
    assertThat(editor.commit("'action': 'undo'").at("/audiences/0/changes/0/sample/after").asText())
        .isEqualTo("30");
    assertThat(editor.read(FILE)).isEqualTo(MINE);
    assertThat(editor.drafts.get(SET_FILE)).contains("rate: 3");
  }

  @Test
  void aPlanNamesTheVariablesThatItCannotSeeAndNoneOfTheServersOwn() throws IOException {
    editor.type("xp", "params", "rate", "3");
    for (String speed : new String[] {"${HR_SPEED}", "${HR_SPEED:-2}"}) {
      editor.write(
          "houserules.yaml",
          "db: ${HR_SECRET}\nhouserules:\n  use: game/mine\n  params:\n    speed: " + speed);
      assertThat(editor.ask("plan", "'action': 'save'").get("variables"))
          .hasToString("[\"HR_SPEED\"]");
      assertThat(editor.ask("server", "").get("variables")).hasToString("[\"HR_SPEED\"]");
    }
  }

  @Test
  void aConfigWithAMistakeStillLeadsToItsOwnFolderOrToNone() throws IOException {
    Path config = home.resolve("other.properties");
    Files.writeString(config, "# rules=old\nhouserules.use=${HR_SET}\n");
    assertThat(EditedFolder.namedByBroken(config)).contains(home.resolve("rules"));
    Files.writeString(config, "houserules.rules = my data # here\r\nhouserules.wach=true\r\n");
    assertThat(EditedFolder.namedByBroken(config)).isEmpty();
    Path data = Files.createDirectory(home.resolve("my data"));
    assertThat(EditedFolder.namedByBroken(config)).contains(data);
  }

  @Test
  void aFileThatChangedMeanwhileIsNeitherSavedOverNorUndone() throws IOException {
    editor.type("xp", "params", "rate", "3");
    String digest = editor.ask("plan", "'action': 'save'").get("digest").asText();
    String theirs = MINE.replace("Ours", "Theirs");
    Files.writeString(home.resolve(FILE), theirs);
    assertThat(
            editor
                .ask("commit", "'action': 'save', 'digest': '" + digest + "'")
                .get("status")
                .asInt())
        .isEqualTo(409);
    assertThat(editor.ask("poll", "").at("/conflicts/0").asText()).isEqualTo(SET_FILE);
    assertThat(editor.read(FILE)).isEqualTo(theirs);
    editor.draft(SET_FILE, editor.drafts.get(SET_FILE));
    editor.save();
    Files.writeString(home.resolve(FILE), theirs);
    assertThat(editor.commit("'action': 'undo'").get("status").asInt()).isEqualTo(409);
    assertThat(editor.read(FILE)).isEqualTo(theirs);
  }

  @Test
  void aSaveThatWasShownAsHarmlessIsRefusedOnceTheConfigUsesIt() throws IOException {
    editor.write("houserules.yaml", "use: game/official\nwatch: true\n");
    editor.type("xp", "params", "rate", "3");
    JsonNode plan = editor.ask("plan", "'action': 'save'");
    assertThat(plan.get("audiences")).isEmpty();
    editor.write("houserules.yaml", "use: game/mine\nwatch: true\n");
    assertThat(
            editor
                .ask("commit", "'action': 'save', 'digest': '" + plan.get("digest").asText() + "'")
                .get("status")
                .asInt())
        .isEqualTo(409);
  }

  @Test
  void anEditThatBreaksTheSetOrAnotherOrTheConfigIsNotSaved() throws IOException {
    editor.draft(SET_FILE, "format: 1\nextends: [");
    assertThat(editor.save().get("status").asInt()).isEqualTo(422);
    assertThat(editor.read(FILE)).isEqualTo(MINE);
    editor.drafts.clear();
    editor.write(FILE, MINE + "overrides: {xp: {version: 1, params: {rate: 2}}}\r\n");
    editor.draft("game/official/set.yaml", EditorFixture.OFFICIAL.replace("rate", "factor"));
    assertThat(editor.save().get("detail").asText()).contains("nothing reads param 'rate'");
    editor.write(FILE, MINE);
    editor.write("houserules.yaml", "use: game/mine\nparams: {xp.rate: 2}\n");
    assertThat(editor.save().get("detail").asText()).contains("houserules.yaml:2");
    assertThat(editor.read("rules/game/official/set.yaml")).isEqualTo(EditorFixture.OFFICIAL);
  }

  @Test
  void aBrokenSetCanBeSavedHalfMended() throws IOException {
    editor.write(FILE, MINE + "overides: 1\r\nparms: 2\r\n");
    editor.draft(SET_FILE, MINE + "parms: 2\n");
    assertThat(editor.save().get("remaining")).isNotEmpty();
    assertThat(editor.read(FILE)).isEqualTo(MINE + "parms: 2\r\n");
  }

  @Test
  void aReleaseIsPutInUseAndRolledBack() throws IOException {
    editor.ask("release", "'note': 'As the game'");
    editor.type("xp", "params", "rate", "3");
    editor.save();
    editor.ask("release", "");
    assertThat(editor.commit("'action': 'use', 'use': 'game/mine@2'").get("audiences")).isEmpty();
    JsonNode back = editor.commit("'action': 'use', 'use': 'game/mine@1'");
    assertThat(back.at("/audiences/0/changes/0/settings/0").toString())
        .isEqualTo("{\"title\":\"Rate\",\"before\":\"3\",\"after\":\"1\"}");
    assertThat(editor.read("houserules.yaml")).isEqualTo("use: game/mine@1\nwatch: true\n");
    JsonNode server = editor.ask("server", "");
    assertThat(server.at("/releases/1/note").asText()).isEqualTo("As the game");
    assertThat(server.at("/config/use").asText()).isEqualTo("game/mine@1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          houserules.yaml   | use: game/mine # ours¶
          server.yaml       | password: secret¶houserules:¶    use: game/mine¶port: 1¶
          server.yaml       | password: secret¶---¶houserules: {use: game/mine}¶
          server.yaml       | password: secret¶houserules.use: game/mine¶
          server.properties | houserules.use=game/mine¶password=secret¶
          server.ini        | [houserules]¶use=game/mine¶[database]¶password=secret¶
          server.ini        | [houserules]¶use=game/mine¶[game]¶events.feast.map=7¶
          server.properties | events.feast.map=7¶houserules.use=game/mine¶
          """)
  void anEventIsAddedAndRemovedInEachKindOfConfig(String name, String lines) throws IOException {
    editor.close();
    String config = lines.replace("¶", "\r\n");
    editor = EditorFixture.onGame(home, name, config);
    JsonNode plan =
        editor.commit(
            "'action': 'add-event', 'event': {'name': 'Feast', 'from': '2001-01-01 18:00', 'until': '2201-01-01 06:00', 'params': {'xp.rate': '2,5'}}");
    assertThat(plan.toString()).doesNotContain("secret");
    assertThat(plan.at("/audiences/0/changes/0/sample/after").asText()).isEqualTo("75");
    assertThat(served(name, 2)).isEqualTo(50);
    JsonNode event = editor.ask("server", "").at("/config/events/0");
    assertThat(event.get("state").asText()).isEqualTo("on");
    editor.commit("'action': 'remove-event', 'event': {'name': " + event.get("name") + "}");
    assertThat(editor.read(name)).isEqualTo(config);
  }

  @Test
  void anEventToComeIsToldAsSuchAndAWrongOneIsRefused() throws IOException {
    String event =
        "'action': 'add-event', 'event': {'name': 'feast', 'from': '2201-01-01 18:00', 'until': '%s', 'params': {'xp.rate': '2'}}";
    assertThat(editor.commit(event.formatted("2200-01-01 18:00")).get("detail").asText())
        .contains("would never be on");
    assertThat(
            editor
                .commit(event.formatted("2201-01-02 18:00"))
                .get("audiences")
                .findValuesAsText("who"))
        .containsExactly("event");
    JsonNode cancelled =
        editor.commit("'action': 'remove-event', 'event': {'name': 'feast'}").at("/audiences/0");
    assertThat(cancelled.get("who").asText()).isEqualTo("cancelled");
    assertThat(cancelled.at("/changes/0/sample/before").asText()).isEqualTo("60");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "variant  | experiment: {name: trial, variant: game/mine, percent: 10}",
        "fallback | fallback: game/mine"
      })
  void aSaveSaysThatItReachesOnlySomePlayers(String who, String line) throws IOException {
    editor.write("houserules.yaml", "use: game/official\nwatch: true\n" + line + "\n");
    editor.type("xp", "params", "rate", "3");
    assertThat(editor.save().get("audiences").findValuesAsText("who")).containsExactly(who);
  }

  @Test
  void exportsAndTheSiteGoBesideTheConfigAndOverNothingOfTheAdmins() throws IOException {
    assertThat(editor.ask("export", "'to': 'php'").get("path").asText())
        .isEqualTo(home.resolve("export/rules.php").toString());
    assertThat(editor.read("export/rules.php")).contains("function xp(");
    editor.ask("publish", "");
    assertThat(editor.read("site/en/xp.html")).contains("Experience");
    editor.write("export/rules.mjs", "// mine");
    assertThat(editor.ask("export", "'to': 'js'").get("detail").asText())
        .contains("was not written by");
    assertThat(editor.read("export/rules.mjs")).isEqualTo("// mine");
  }
}
