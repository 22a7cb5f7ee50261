package dev.houserules.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Sets;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** With no launcher to mend the locale, Java takes words and file names for ASCII. */
@EnabledOnOs(OS.LINUX)
class AsciiLocaleIT {
  /** A script holds the accents, since this JVM's own locale may have none. */
  private static final String SCRIPT =
      """
      set -e
      export LC_ALL=C
      houserules() { "$JAVA" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmn16m -jar "$JAR" "$@"; }
      mkdir -p règles/été
      echo 'format: 1
      choices: {classe: [crâ, iop]}
      rules:
        dégâts: {version: 1, inputs: {élan: int, k: classe}, formula: "if(k == ‘crâ’, élan × 2, 0)"}' >règles/été/set.yaml
      printf 'élan,k\\n4,crâ\\n' >données.csv
      printf 'rules: règles\\nuse: été\\n' >réglages.yaml
      houserules eval été dégâts élan=3 k=Crâ --rules règles
      houserules eval été dégâts --csv données.csv --rules "$PWD/règles"
      houserules release été --rules règles
      houserules use été@1 --config réglages.yaml
      echo 'règle: 1' >règles/été/pièges.yaml
      houserules check --rules règles 2>&1 | head -n 1
      (cd règles && houserules list 2>&1 | head -n 1)
      rm -r règles données.csv réglages.yaml
      """;

  @Test
  void accentsSurviveInArgumentsFileNamesAndOutput(@TempDir Path folder) throws IOException {
    ProcessBuilder shell =
        new ProcessBuilder("sh", Sets.write(folder.resolve("script"), SCRIPT).toString())
            .directory(folder.toFile())
            .redirectErrorStream(true);
    shell
        .environment()
        .put("JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
    shell
        .environment()
        .put("JAR", Path.of("target/houserules-cli.jar").toAbsolutePath().toString());
    shell.environment().remove("JAVA_TOOL_OPTIONS");

    assertThat(new String(shell.start().getInputStream().readAllBytes(), UTF_8))
        .isEqualTo(
            """
            6
            élan,k,result
            4,crâ,8
            Released été@1 in règles/été/releases/1.yaml
              first release, with 1 rule
            réglages.yaml now uses été@1, in place of été.
            A running server picks it up at its next reload.
            règles/été/pièges.yaml:1:1: error: unknown key 'règle' in this file
            error: Java cannot work in a folder whose name has accents under this locale
            """);
  }
}
