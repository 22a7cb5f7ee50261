package dev.houserules.tools.cli;

import dev.houserules.tools.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;

/** One run of the command line, in this JVM. */
public record Run(int status, String out, String err) {
  public static Run of(String... arguments) {
    return fed(new byte[0], arguments);
  }

  public static Run fed(byte[] input, String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        Terminal.plain(new ByteArrayInputStream(input), new PrintWriter(out), new PrintWriter(err));
    int status = Main.run(terminal, arguments);
    return new Run(
        status, out.toString().replace("\r\n", "\n"), err.toString().replace("\r\n", "\n"));
  }
}
