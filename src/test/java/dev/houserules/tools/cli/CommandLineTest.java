package dev.houserules.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.tools.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CommandLineTest {
  @Test
  void theSeedThatEvalChoseReplaysTheCall() {
    Run first = Run.of("eval", "dofus/house", "spell_damage", "min_roll=1", "max_roll=1000000000");
    assertThat(first.err()).matches("rolled with --seed \\d+\n");
    assertThat(
            Run.of(
                "eval",
                "dofus/house",
                "spell_damage",
                "min_roll=1",
                "max_roll=1000000000",
                "--engine",
                "bytecode",
                "--seed",
                first.err().replaceAll("\\D", "")))
        .isEqualTo(new Run(0, first.out(), ""));
  }

  @Test
  void onlyAStreamThatIsATerminalGetsColour() {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            new PrintWriter(out),
            new PrintWriter(err),
            true,
            false,
            false);
    Main.run(terminal, "list");
    Main.run(terminal, "list", "nothing");
    assertThat(out.toString()).contains("\u001b[");
    assertThat(err.toString()).startsWith("error: ").doesNotContain("\u001b[");
  }

  @Test
  void noColorKeepsTheProgressBar() {
    Terminal terminal = Terminal.of(System.out, "out,err", Map.of("NO_COLOR", "1"));
    assertThat(terminal.colourOut()).isFalse();
    assertThat(terminal.colourErr()).isFalse();
    assertThat(terminal.showsProgress()).isTrue();
  }

  @Test
  void aFileOrADumbTerminalGetsNoProgressBar() {
    assertThat(Terminal.of(System.out, "out", Map.of()).showsProgress()).isFalse();
    assertThat(Terminal.of(System.out, "out,err", Map.of("TERM", "dumb")).showsProgress())
        .isFalse();
  }

  @Test
  void theVersionIsThePoms() throws IOException {
    String version = Files.readString(Path.of("pom.xml")).split("</?version>", 3)[1];
    assertThat(Run.of("--version")).isEqualTo(new Run(0, "houserules " + version + "\n", ""));
  }

  @Test
  void aCommonOptionMayComeBeforeOrAfterTheCommand() {
    assertThat(Run.of("--lang", "fr", "list").out())
        .contains("règles maison")
        .isEqualTo(Run.of("list", "--lang", "fr").out());
  }
}
