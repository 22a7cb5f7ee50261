package dev.houserules;

import static dev.houserules.ServerFolder.hit;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdminCommandTest {
  @TempDir Path folder;
  private ServerFolder server;
  private LiveRules live;

  @BeforeEach
  void open() {
    server = new ServerFolder(folder).create();
    live = server.open("use: house\nexperiment: {name: all, variant: base, percent: 100}");
  }

  @AfterEach
  void close() {
    live.close();
  }

  @Test
  void reloadAndUseChangeTheRulesAndStatusKeepsARefusal() {
    server.setPower(25);
    assertThat(live.command(" Reload ")).isEqualTo("Now using house.");
    assertThat(hit(live.current())).isEqualTo(25);
    assertThat(live.command("use", "base")).isEqualTo("Now using base.");
    assertThat(live.command("use bsae")).startsWith("Refused").contains("did you mean 'base'");
    assertThat(live.command("status")).startsWith("Using base.").contains("was refused", "'bsae'");
  }

  @Test
  void explainTakesInputsAKeyAndALanguage() {
    Map<String, Integer> inputs = Map.of("roll", 3);
    assertThat(live.command("explain hit roll=\"3\""))
        .isEqualTo(live.current().explain("hit", inputs).text(Locale.ENGLISH));
    assertThat(live.command("explain --key ann hit roll=3 --lang=fr --seed 4"))
        .isEqualTo(live.forKey("ann").explain("hit", inputs).text(Locale.FRENCH));
  }

  @Test
  void nothingThatIsTypedThrows() {
    Map.of(
            "", "use SET",
            "use", "use SET",
            "reload now", "use SET",
            "explain --seed 1", "use SET",
            "explain hti", "did you mean 'hit'",
            "explain hit roll 3", "name=value",
            "explain hit roll=3 --seed x", "'x' is not a seed",
            "explain hit --sed", "did you mean '--seed'",
            "explain hit --key", "--key has no value",
            "use ../a\0\"@99999999999", "there is no set")
        .forEach((typed, reply) -> assertThat(live.command(typed)).as(typed).contains(reply));
    assertThat(live.command((String[]) null)).contains("use SET");
    assertThat(hit(live.current())).isEqualTo(20);
  }
}
