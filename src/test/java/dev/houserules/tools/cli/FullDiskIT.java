package dev.houserules.tools.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.ChildJava;
import java.io.File;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class FullDiskIT {
  @Test
  void outputThatCannotBeWrittenIsAnError() throws Exception {

    Process run =
        new ProcessBuilder(
                ChildJava.command("-jar", "target/houserules-cli.jar", "list", "ogame/official"))
            .redirectOutput(new File("/dev/full"))
            .start();
    assertThat(new String(run.getErrorStream().readAllBytes(), UTF_8))
        .startsWith("error: the output is not whole: ");
    assertThat(run.waitFor()).isEqualTo(2);
  }
}
