package dev.houserules.internal.sets.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.Sets;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaceholdersTest {
  @TempDir Path folder;

  private ConfigFile config(String file, String text) {
    return new ConfigFile(
        Sets.write(folder.resolve(file), text),
        Map.of("GAME", "dofus", "EMPTY", "", "ODD", "$1\\${GAME}")::get);
  }

  @ParameterizedTest
  @CsvSource({
    "${GAME}/house, dofus/house",
    "${GAME:-ogame}/${SET:-official}, dofus/official",
    "${EMPTY:-house}, house",
    "house${EMPTY}, house",
    "${ODD}, $1\\${GAME}",
    "$GAME, $GAME"
  })
  void aValueComesFromTheEnvironmentInEveryKindOfFile(String typed, String meant) {
    Map.of(
            "a.yaml", "db: ${UNSET}\nhouserules: {use: %s}",
            "a.properties", "db=${UNSET}\nhouserules.use=%s # why",
            "a.ini", "db=${UNSET}\n[houserules]\nuse = \"%s\"")
        .forEach(
            (file, text) ->
                assertThat(config(file, text.formatted(typed)).read().use().text())
                    .isEqualTo(meant));
  }

  @Test
  void numbersAndTimesTakeThemToo() {
    ServerConfig read =
        config(
                "a.yaml",
                "use: house\nparams: {speed: ${SPEED:-2.5}}\nevents:\n"
                    + "  e: {from: ${START:-friday 18:00}, until: monday 06:00, use: other}")
            .read();
    assertThat(((Scalar) read.params().get(0).value()).text()).isEqualTo("2.5");
    assertThat(read.calendar().events().get(0).span())
        .isEqualTo(new EventSpan.Weekly((4 * 24 + 18) * 3600, 6 * 3600));
  }

  @Test
  void aVariableThatIsMissingOrMiswrittenIsAnError() {
    assertThatThrownBy(config("a.yaml", "use: dofus/${SET}")::read)
        .hasMessageContainingAll("a.yaml:1:12", "no variable SET", "${SET:-VALUE}");
    assertThatThrownBy(config("a.yaml", "use: ${SET:house}")::read)
        .hasMessageContaining("after a colon and a dash");
  }

  @Test
  void aTextThatHasAMeaningAsItStandsKeepsIt() throws IOException {
    Files.createDirectories(folder.resolve("${GAME}/${GAME}"));
    ServerConfig read =
        config(
                "a.yaml",
                "rules: ${GAME}\nuse: ${GAME}\nrecord: {folder: '${UNSET}'}\n"
                    + "experiment: {name: '${GAME}', variant: base, percent: 1}")
            .read();
    assertThat(read.rules()).hasFileName("${GAME}");
    assertThat(read.use().text()).isEqualTo("${GAME}");
    assertThat(read.recording().folder()).hasFileName("${UNSET}");
    assertThat(read.experiment().name()).isEqualTo("${GAME}");
    assertThat(read.warnings()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.yaml | {use: ${SET:-%s}, watch: ${WATCH:-no}}",
        "a.yaml | use: \"${SET:-%s}\" # why",
        "a.properties | houserules.use=${SET:-%s}"
      })
  void useChangesADefaultAndKeepsItsVariable(String file, String text) {
    ConfigFile config = config(file, text.formatted("house"));
    ConfigEditor.setUse(config, "dofus/official@2");
    assertThat(config.path()).hasContent(text.formatted("dofus/official@2"));
  }

  @ParameterizedTest
  @CsvSource({"${GAME:-house}", "${SET:-dofus}/house"})
  void useLeavesAloneASetThatTheEnvironmentChooses(String typed) {
    ConfigFile config = config("a.yaml", "use: " + typed);
    assertThatThrownBy(() -> ConfigEditor.setUse(config, "other"))
        .hasMessageContaining("chooses the set");
    assertThat(config.path()).hasContent("use: " + typed);
  }
}
