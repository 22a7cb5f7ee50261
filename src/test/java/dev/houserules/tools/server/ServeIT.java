package dev.houserules.tools.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.ChildJava;
import dev.houserules.Sets;
import dev.houserules.tools.export.ScriptHost;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real jar in a process of its own. */
@Timeout(120)
class ServeIT {
  @TempDir Path folder;
  private Process server;
  private Client client;

  private ProcessBuilder serve(String port) {
    return new ProcessBuilder(
        ChildJava.command(
            "-jar",
            "target/houserules-cli.jar",
            "serve",
            "--port",
            port,
            "--rules",
            folder + "/rules"));
  }

  private void start() throws IOException {
    Sets.formula(folder.resolve("rules"), "roll: int", "roll * 3");
    server = serve("0").redirectError(folder.resolve("log").toFile()).start();
    BufferedReader out = server.inputReader(UTF_8);
    client = new Client(out.readLine().replaceFirst("Serving on (\\S+) .*", "$1"));
  }

  @AfterEach
  void stop() {
    server.destroyForcibly();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void sigtermLetsARequestUnderWayFinish() throws Exception {
    start();
    String body = "{\"set\":\"test\",\"rule\":\"f\",\"inputs\":{\"roll\":30}}";
    try (Socket socket = client.connect()) {
      OutputStream out = socket.getOutputStream();
      out.write(
          ("POST /v1/evaluate HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nExpect: 100-continue\r\nContent-Length: "
                  + body.length()
                  + "\r\n\r\n")
              .getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
          .isEqualTo("HTTP/1.1 100");
      server.toHandle().destroy();
      while (accepts()) {
        Thread.sleep(10);
      }
      out.write(body.getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .contains("200 OK", "\"value\":90");
    }
    assertThat(server.waitFor()).isZero();
    assertThat(folder.resolve("log")).hasContent("Stopped.");
  }

  private boolean accepts() {
    try (Socket socket = client.connect()) {
      return socket.isConnected();
    } catch (IOException refused) {
      return false;
    }
  }

  @Test
  void aPortInUseIsOneClearError() throws Exception {
    start();
    String port = Integer.toString(URI.create(client.url()).getPort());
    Process second = serve(port).redirectErrorStream(true).start();
    assertThat(new String(second.getInputStream().readAllBytes(), UTF_8))
        .startsWith("error: cannot listen on 127.0.0.1, port " + port)
        .hasLineCount(2);
    assertThat(second.waitFor()).isEqualTo(2);
  }

  @Test
  void thePhpClientResolvesACatapultAttack() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("rules/travian"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Sets.write(folder.resolve(file), Files.readString(file));
      }
    }
    start();
    ScriptHost.phps().forEach(this::resolveAnAttack);
  }

  private void resolveAnAttack(ScriptHost php) {
    // The guide behind travian/house works this attack through, to level 17.
    assertThat(php.run(0, "examples/php/catapults.php", client.url(), "travian/house"))
        .startsWith(
            "100 catapults deal 58.11 points under travian/house.\nThe building goes from level 20 to level 17.\n")
        .doesNotContain(".php");
    assertThat(php.run(1, "examples/php/catapults.php", client.url(), "travian/hous"))
        .contains("did you mean 'travian/house'?");
  }
}
