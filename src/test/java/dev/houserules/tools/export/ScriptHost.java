package dev.houserules.tools.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.houserules.internal.backend.script.ScriptDialect;
import dev.houserules.tools.Browser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A program that runs exports. A test is skipped where it is missing, unless -Dphp.required=true or
 * -Dnode.required=true. -Dexport.php="COMMAND;COMMAND" names other PHPs than the PATH's.
 */
public record ScriptHost(ScriptDialect dialect, String command) {
  static final ScriptHost NODE = new ScriptHost(ScriptDialect.JAVASCRIPT, "node");

  /** What every PHP gets, so that a warning shows in its output. */
  private static final String STRICT = " -d error_reporting=-1 -d display_errors=1 -d log_errors=0";

  public static Stream<ScriptHost> phps() {
    return Stream.of(System.getProperty("export.php", "php").split(";"))
        .map(command -> new ScriptHost(ScriptDialect.PHP, command));
  }

  static Stream<ScriptHost> all() {
    return Stream.concat(phps(), Stream.of(NODE));
  }

  boolean isPhp() {
    return dialect == ScriptDialect.PHP;
  }

  String extension() {
    return isPhp() ? ".php" : ".mjs";
  }

  /** All that it prints, errors included. */
  public String run(int status, String... arguments) {
    if (command.matches("php|node") && !Boolean.getBoolean(command + ".required")) {
      assumeTrue(Browser.onPath(command).isPresent(), command + " is not on the PATH");
    }
    List<String> words = new ArrayList<>(List.of((command + (isPhp() ? STRICT : "")).split(" ")));
    words.addAll(List.of(arguments));
    try {
      Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.onExit().join().exitValue())
          .as("%s", output.substring(Math.max(0, output.length() - 600)))
          .isEqualTo(status);
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return command;
  }
}
