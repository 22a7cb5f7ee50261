package dev.houserules.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest {
  private static String offered(String typed) {
    Run run = Run.of("completion", "--line=houserules " + typed);
    assertThat(run.err()).isEmpty();
    return run.out().replaceAll("\t.*\n", " ").strip();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          com                                                  | compare completion
          --lang fr ev                                         | eval
          eval --ex                                            | --explain --expect
          completion --l                                       | --lang
          eval --engine b                                      | bytecode
          list --format=j                                      | --format=json
          'compare --html '                                    | :files
          list ogame/                                          | ogame/house ogame/official
          compare ogame/house --threads 2 tr                   | travian/house travian/official
          compare ogame/official ogame/house moon_ch           | moon_chance
          'eval ogame/official recyclers_needed debris=1 '     | capacity=
          eval dofus/house initiative character_class=sa       | character_class=sadida character_class=sacrieur
          eval travian/official catapult_morale target_is_wonder=t | target_is_wonder=true
          compare ogame/house ogame/house --param moon_chance.c | moon_chance.cap=
          solve ogame/house moon_chance --for debris= | debris=
          solve ogame/house moon_chance --for moon_chance.c | moon_chance.cap=
          solve --config examples/duel/duel.properties raw_damage --for ro | roll=
          'eval nothing '                                      | ''
          'list --rules nowhere '                              | ''
          """)
  void tabOffersWhatFitsThePlace(String typed, String expected) {
    assertThat(offered(typed)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a_rai                  | a_raid
          a_raid.                | a_raid.lost_share a_raid.survivors a_raid.wiped_out
          a_raid.survivors.a     | a_raid.survivors.axe
          a_raid.lost_share army.b | army.bow=
          """)
  void resultsAreOfferedAfterTheDot(String typed, String expected) {
    assertThat(offered("eval --rules src/test/resources/language base " + typed))
        .isEqualTo(expected);
  }

  @Test
  void aConfigTakesThePlaceOfTheSet() {
    String typed = "eval --config examples/duel/duel.properties ";
    assertThat(offered(typed + "initi")).isEqualTo("initiative");
    assertThat(offered(typed + "raw_damage ro")).isEqualTo("roll=");
  }

  @Test
  void setsAndReleasesComeFromTheRulesFolderOnTheLine(@TempDir Path folder) {
    Path rules = folder.resolve("my rules");
    Sets.formula(rules, "a: int", "a");
    Run.of("release", "test", "--rules", rules.toString());
    assertThat(offered("use --rules \"" + rules + "\" ")).isEqualTo("test");
    assertThat(offered("use '--rules=" + rules + "' test@")).isEqualTo("test@1");
  }
}
