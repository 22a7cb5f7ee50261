package dev.houserules.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
  @TempDir Path folder;

  @Test
  void initCopiesWorkingSetsAndOverwritesNothing() {
    Path mine =
        Sets.write(folder.resolve("dofus/house/set.yaml"), "format: 1\nextends: dofus/official\n");
    assertThat(Run.of("init", folder.toString()).out()).contains("kept the 1 already there");
    assertThat(mine).hasContent("format: 1\nextends: dofus/official\n");
    assertThat(
            Run.of(
                "eval", "dofus/house", "action_points", "total=14", "--rules", folder.toString()))
        .isEqualTo(new Run(0, "12\n", ""));
  }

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
            InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(err), true, false);
    Main.run(terminal, "list");
    Main.run(terminal, "list", "nothing");
    assertThat(out.toString()).contains("\u001b[");
    assertThat(err.toString()).startsWith("error: ").doesNotContain("\u001b[");
  }
}
