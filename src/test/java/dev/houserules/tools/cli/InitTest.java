package dev.houserules.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InitTest {
  @TempDir Path folder;

  @Test
  void whatItWritesPassesCheckAndItsOwnSchemas() throws IOException {
    Path english = started("en");
    Path french = started("fr");
    // Only the overlays differ, so one check serves for both languages.
    for (String game : List.of("dofus", "travian", "ogame")) {
      Files.move(french.resolve(game + "/mine"), english.resolve(game + "/mien"));
    }

    Run check = Run.of("check", "--rules", english.toString());
    assertThat(check.err()).isEmpty();
    for (String set : List.of("dofus/mine", "travian/mine", "dofus/mien", "travian/mien")) {
      assertThat(check.out()).containsPattern(set + " +ok");
    }
  }

  private Path started(String language) throws IOException {
    Path rules = folder.resolve(language).resolve("Ann's #1 rules");
    String config = rules.resolveSibling("etc/houserules.yaml").toString();
    assertThat(Run.of("init", rules.toString(), "--config", config, "--lang", language).status())
        .isZero();
    assertThat(SchemaTest.yamlUnder(rules.getParent()))
        .contains(Path.of(config))
        .allSatisfy(file -> assertThat(Schemas.complaints(file)).isEmpty());
    assertThat(Run.of("use", "ogame/mine", "--config", config).out())
        .contains("now uses ogame/mine, in place of dofus/mine");
    return rules;
  }

  @Test
  void theFirstOverrideChangesNothingUntilItsNumberIsEdited() throws IOException {
    Run.of("init", folder.toString());
    String[] compare = {
      "compare", "ogame/official", "ogame/mine", "--fail-on-change", "--rules", folder.toString()
    };
    assertThat(Run.of(compare).status()).isZero();

    Path mine = folder.resolve("ogame/mine/set.yaml");
    Files.writeString(mine, Files.readString(mine).replace("ship_percent: 30", "ship_percent: 70"));
    assertThat(Run.of(compare).out()).contains("param ship_percent: 30 -> 70");
  }

  @Test
  void itOverwritesNothingAndAddsNothingToAnOverlay() {
    String edited = "format: 1\nextends: dofus/official\n";
    Path house = Sets.write(folder.resolve("dofus/house/set.yaml"), edited);
    Path config = Sets.write(folder.resolve("server.yml"), "use: dofus/house\n");
    Path mine = Sets.write(folder.resolve("dofus/mine/set.yml"), edited);

    assertThat(Run.of("init", folder.toString(), "--config", config.toString()).out())
        .contains("kept the 2 already there");
    assertThat(house).hasContent(edited);
    assertThat(config).hasContent("use: dofus/house\n");
    assertThat(mine.resolveSibling("set.yaml")).doesNotExist();
    assertThat(
            Run.of(
                "eval", "dofus/house", "action_points", "total=14", "--rules", folder.toString()))
        .isEqualTo(new Run(0, "12\n", ""));
    assertThat(Run.of("init", folder.toString()).out()).startsWith("Wrote 0 files");
  }

  @Test
  void anyGameGetsAnOverlayOnItsFirstNumber() {
    Sets.of(
        folder.resolve("source"),
        "rules: {f: {version: 1, params: {open: true, rate: 1/3}, formula: 'if(open, rate * 6, 0)'}}");
    String copy = folder.resolve("copy").toString();
    Run.of("init", copy, "--rules", folder.resolve("source").toString());
    assertThat(Path.of(copy, "mine/set.yaml")).content().contains("extends: test", "rate: 1/3");
    assertThat(Run.of("eval", "mine", "f", "--rules", copy)).isEqualTo(new Run(0, "2\n", ""));
  }

  @Test
  void aConfigThatIsNotYamlIsRefusedBeforeAnythingIsWritten() {
    Run run = Run.of("init", folder.toString(), "--config", folder.resolve("a.ini").toString());
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("houserules.use=SET");
    assertThat(folder).isEmptyDirectory();
  }
}
