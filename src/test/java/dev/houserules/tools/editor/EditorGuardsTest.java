package dev.houserules.tools.editor;

import static dev.houserules.tools.editor.EditorFixture.MINE;
import static dev.houserules.tools.editor.EditorFixture.SET_FILE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.tools.resources.JarResources;
import java.io.IOException;
import java.io.StringReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditorGuardsTest {
  @TempDir Path home;
  private EditorFixture editor;

  @BeforeEach
  void start() {
    editor = EditorFixture.onGame(home);
  }

  @AfterEach
  void stop() {
    editor.close();
  }

  private static final String READ = "{\"file\": \"game/official/set.yaml\"}";

  @Test
  void nothingIsAnsweredWithoutTheToken() {
    for (String path :
        List.of(
            "/",
            "/editor.js",
            "/editor.css",
            "/api/file",
            "/api/quit",
            "/nothing",
            "/?token=",
            "/?token=" + editor.token().substring(1))) {
      for (EditorFixture.EditorReply reply :
          List.of(
              editor.send(path, null),
              editor.send(path, READ),
              editor.send(path, READ, "Authorization", "Bearer wrong"))) {
        assertThat(reply.status()).as(path).isEqualTo(403);
        assertThat(reply.body()).doesNotContain("level", editor.token());
      }
    }
    assertThat(editor.send(editor.server.url(), null).status()).isEqualTo(200);
    assertThat(editor.server.url()).matches("http://127\\.0\\.0\\.1:\\d+/\\?token=\\p{XDigit}{48}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "http://example.org", "http://127.0.0.1:1", "http://127.0.0.1"})
  void anotherPageIsRefusedEvenWithTheToken(String origin) {
    assertThat(
            editor
                .send(
                    "/api/file",
                    READ,
                    "Authorization",
                    "Bearer " + editor.token(),
                    "Origin",
                    origin)
                .status())
        .isEqualTo(403);
  }

  @Test
  void anotherHostNameIsRefusedEvenWithTheToken() throws IOException {
    try (Socket socket =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(editor.server.url()).getPort())) {
      socket
          .getOutputStream()
          .write(
              ("GET /?token="
                      + editor.token()
                      + " HTTP/1.1\r\nHost: example.org\r\nConnection: close\r\n\r\n")
                  .getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 403");
    }
  }

  @Test
  void onlyTheFilesOfSetsAreReadOrWritten() throws IOException {
    editor.ask("release", "");
    editor.write("outside.yaml", "rules: {}\n");
    Files.createSymbolicLink(
        home.resolve("rules/game/official/link.yaml"), home.resolve("outside.yaml"));
    editor.write("rules/notes.txt", "private");
    for (String name :
        List.of(
            "../outside.yaml",
            "game/mine/../../../houserules.yaml",
            home.resolve("outside.yaml").toString(),
            "game/official/link.yaml",
            "game/mine/releases/1.yaml",
            "game/mine/new.yaml",
            "notes.txt")) {
      assertThat(editor.ask("file", "'file': '" + name + "'").get("status").asInt())
          .as(name)
          .isEqualTo(404);
      editor.drafts.clear();
      editor.drafts.put(name, "format: 1\n");
      assertThat(editor.save().get("status").asInt()).as(name).isEqualTo(404);
    }
    assertThat(editor.read("outside.yaml")).isEqualTo("rules: {}\n");
  }

  @Test
  void aNewSetStaysInsideTheRulesFolder() throws IOException {
    Files.createSymbolicLink(
        home.resolve("rules/ogame"), Files.createDirectory(home.resolve("away")));
    for (String start :
        List.of(
            "'parent': 'game/official', 'name': '../../x'",
            "'parent': '../game/official', 'name': 'x'",
            "'parent': 'game/official', 'name': 'mine'",
            "'parent': 'ogame/official', 'name': 'x'")) {
      assertThat(editor.ask("start", start).get("status").asInt()).as(start).isEqualTo(422);
    }
    assertThat(home.resolve("away")).isEmptyDirectory();
    assertThat(editor.read("rules/" + SET_FILE)).isEqualTo(MINE);
  }

  @Test
  void bothLanguagesHaveEveryWord() throws IOException {
    Properties english = new Properties();
    Properties french = new Properties();
    english.load(new StringReader(JarResources.text(EditorPage.class, "en.properties")));
    french.load(new StringReader(JarResources.text(EditorPage.class, "fr.properties")));
    assertThat(french.keySet()).isEqualTo(english.keySet());
    String page = EditorPage.script() + EditorPage.html("");
    assertThat(
            Pattern.compile("(?:\\bsay\\(|data-say=)\"([\\w.]+)\"")
                .matcher(page)
                .results()
                .map(word -> word.group(1)))
        .isNotEmpty()
        .allMatch(english::containsKey);
  }
}
