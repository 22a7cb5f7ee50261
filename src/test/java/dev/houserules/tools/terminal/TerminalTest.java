package dev.houserules.tools.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourceFile;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalTest {
  @Test
  void aProblemsPlaceSeverityCaretAndFixAreColoured() {
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            new PrintWriter(new StringWriter()),
            new PrintWriter(err),
            false,
            true,
            false);
    terminal.report(
        List.of(
            Problem.warning(new SourceFile("a.yaml", "x ^").start(), "no error: odd", "mend it")));
    terminal.report(List.of(Problem.error(null, "a: warning: b", "c")));
    assertThat(err.toString().replace("\u001b", ""))
        .isEqualToNormalizingNewlines(
            """
    [1ma.yaml:1:1:[0m [1;33mwarning:[0m no error: odd
      1 | x ^
        | [1;33m^[0m
      [1;32mfix:[0m mend it
    [1;31merror:[0m a: warning: b
      [1;32mfix:[0m c
    """);
  }
}
