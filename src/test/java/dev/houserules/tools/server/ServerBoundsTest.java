package dev.houserules.tools.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.Sets;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerBoundsTest {
  private static final Duration LONG = Duration.ofMinutes(10);
  private static final Duration SHORT = Duration.ofMillis(100);
  private static final int ROOM = 8 * 1024 * 1024;
  private static final String CHEAP = "{'set':'test','rule':'loop','inputs':{'n':3}}";
  private static final String HEAVY = "{'set':'test','rule':'heavy','inputs':{'n':900000}}";

  @TempDir static Path folder;
  private static ServedRules rules;
  private final List<Socket> sockets = new ArrayList<>();
  private RulesServer server;
  private Client client;

  @BeforeAll
  static void load() {
    Sets.of(
        folder,
        """
        rules:
          loop:
            version: 1
            inputs: {n: int}
            steps: {total: {start: 0, repeat: n, next: total + 2}}
            formula: total
          heavy:
            version: 1
            inputs: {n: {type: int, typical: [900000]}}
            params: {step: 1}
            steps: {total: {start: (3 / 7) ^ 2000, repeat: n, next: total + step}}
            formula: floor(total)
          deep: {version: 1, inputs: {n: int}, formula: "heavy(n)%s"}
          die: {version: 1, inputs: {n: int}, formula: "random(1, n)"}
        """
            .formatted(" + n".repeat(150)));
    Sets.write(
        folder.resolve("other/set.yaml"),
        "format: 1\nextends: test\noverrides: {heavy: {version: 1, params: {step: 2}}}\n");
    rules = ServedRules.ofFolder(folder, (renewed, problems) -> {});
  }

  @AfterAll
  static void unload() {
    rules.close();
  }

  @AfterEach
  void stop() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    if (server != null) {
      server.close();
    }
  }

  private void serve(ServerBounds bounds) {
    server = RulesServer.start(rules, "127.0.0.1", 0, "en", bounds);
    client = new Client(server.url());
  }

  private Socket sent(String text) throws IOException {
    Socket socket = client.connect();
    sockets.add(socket);
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }

  private static String head(String line, int length) {
    return line
        + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: "
        + length
        + "\r\n\r\n";
  }

  private static String post(String path, String body) {
    return head("POST " + path, body.length()) + body.replace('\'', '"');
  }

  private String ask(String path, String body) throws IOException {
    return client.raw(post(path, body));
  }

  private static String read(Socket socket, int bytes) throws IOException {
    return new String(socket.getInputStream().readNBytes(bytes), UTF_8);
  }

  private static void isBusy(String answer, String detail) {
    assertThat(answer)
        .startsWith("HTTP/1.1 503")
        .contains("Retry-After: 5", "application/problem+json", detail);
  }

  @Test
  void moreStalledClientsThanThreadsKeepNobodyWaiting() throws IOException {
    serve(new ServerBounds(2_000, ROOM, 1, LONG, LONG, LONG, LONG));
    for (int i = 0; i < ServerBounds.THREADS + 10; i++) {
      sent(head("POST /v1/evaluate", RequestLimits.BODY_BYTES) + "[");
    }
    assertThat(ask("/v1/evaluate", CHEAP + " ".repeat(500_000))).contains("\"value\":6");
    assertThat(client.raw(head("GET /health", 0))).startsWith("HTTP/1.1 200");
  }

  @Test
  void aSilentClientMakesWayAtTheBoundOnConnections() throws IOException {
    serve(new ServerBounds(2, ROOM, 1, LONG, LONG, LONG, LONG));
    Socket silent = sent("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n");
    assertThat(read(silent, 12)).isEqualTo("HTTP/1.1 200");
    sent("");
    assertThat(ask("/v1/evaluate", CHEAP)).contains("\"value\":6");
    assertThat(read(silent, 10_000)).contains("diagnostics");
  }

  @Test
  void aLateBodyIsToldSo() throws Exception {
    serve(new ServerBounds(10, ROOM, 1, Duration.ZERO, LONG, LONG, LONG));
    assertThat(ask("/v1/evaluate", CHEAP)).startsWith("HTTP/1.1 408").contains("too slowly");
  }

  @Test
  void aClientThatDripsItsHeadersIsDropped() throws IOException {
    serve(new ServerBounds(10, ROOM, 1, LONG, LONG, LONG, SHORT.multipliedBy(4)));
    Socket socket = sent("GET /health HTTP/1.1\r\nX-Slow: ");
    assertThatThrownBy(
            () -> {
              for (int drop = 0; drop < 2_000; drop++) {
                socket.getOutputStream().write('a');
                Thread.sleep(10);
              }
            })
        .isInstanceOf(IOException.class);
  }

  @Test
  void aBodyWithNoRoomIsRefusedAndItsRoomComesBack() throws IOException {
    serve(new ServerBounds(10, 100_000, 1, LONG, LONG, LONG, LONG));
    isBusy(ask("/v1/evaluate", CHEAP + " ".repeat(500_000)), "large bodies");
    for (int again = 0; again < 3; again++) {
      assertThat(ask("/v1/evaluate", CHEAP + " ".repeat(40_000))).contains("\"value\":6");
    }
  }

  @Test
  void aLargeAnswerWithNoRoomIsRefusedAndASmallOneGoesOut() throws IOException {
    serve(new ServerBounds(10, 0, 1, LONG, LONG, LONG, LONG));
    isBusy(client.raw(head("GET /sets/test/assets/site.js", 0)), "large answers");
    assertThat(ask("/v1/evaluate", CHEAP)).contains("\"value\":6");
  }

  @Test
  void cheapRequestsNeedNoTurnAndCostlyOnesDo() throws IOException {
    serve(new ServerBounds(10, ROOM, 0, LONG, Duration.ZERO, LONG, LONG));
    assertThat(ask("/v1/evaluate", "[" + (CHEAP + ",").repeat(999) + CHEAP + "]"))
        .startsWith("HTTP/1.1 200");
    assertThat(ask("/v1/explain", CHEAP)).contains("\"value\":6");
    assertThat(ask("/v1/odds", "{'set':'test','rule':'die','inputs':{'n':6}}"))
        .startsWith("HTTP/1.1 200");
    everyCostlyRequestGets("other costly requests");
  }

  @Test
  void costlyRequestsStopAtTheirDeadlineAndGiveTheTurnBack() throws IOException {
    serve(new ServerBounds(10, ROOM, 1, LONG, LONG, Duration.ZERO, LONG));
    everyCostlyRequestGets("was stopped at the limit");
  }

  private void everyCostlyRequestGets(String detail) throws IOException {
    for (String path : List.of("/v1/evaluate", "/v1/explain", "/v1/odds")) {
      isBusy(ask(path, HEAVY), detail);
      isBusy(ask(path, HEAVY.replace("heavy", "deep")), detail);
    }
    isBusy(ask("/v1/evaluate", "[" + CHEAP + "," + HEAVY + "]"), detail);
    isBusy(ask("/v1/odds", "{'set':'test','rule':'die','inputs':{'n':900000}}"), detail);
    isBusy(client.raw(head("GET /compare?a=test&b=other", 0)), detail);
  }

  @Test
  void costlyRequestsThatMeetAreAllAnswered() throws IOException {
    serve(new ServerBounds(10, ROOM, 1, LONG, LONG, LONG, LONG));
    for (int i = 0; i < 4; i++) {
      sent(post("/v1/evaluate", HEAVY.replace("900000", "20000")));
    }
    for (Socket socket : sockets) {
      assertThat(read(socket, 10_000)).contains("\"value\":20000");
    }
  }

  @Test
  void aSeedThatTheServerPicksIsExactInAnyJsonReader() throws IOException {
    serve(ServerBounds.usual());
    assertThat(ask("/v1/evaluate", "{'set':'test','rule':'die','inputs':{'n':6}}"))
        .containsPattern("\"seed\":\\d{1,12}\\b");
  }

  @Test
  void headIsAnsweredAsGetIs() throws IOException {
    serve(ServerBounds.usual());
    for (String path :
        List.of(
            "/sets/nope/",
            "/sets/test/",
            "/live/",
            "/compare",
            "/v1/rules/nope?set=test",
            "/",
            "/health")) {
      String got = client.raw(head("GET " + path, 0)).replaceFirst("Date: .*\r\n", "");
      assertThat(client.raw(head("HEAD " + path, 0)).replaceFirst("Date: .*\r\n", ""))
          .isEqualTo(got.substring(0, got.indexOf("\r\n\r\n") + 4));
    }
  }

  @Test
  void anUploadMayPauseDuringShutdownWhileAnIdleConnectionIsClosed() throws Exception {
    serve(ServerBounds.usual());
    Socket upload =
        sent(
            head("POST /v1/evaluate", CHEAP.length())
                .replace("Host:", "Expect: 100-continue\r\nHost:"));
    assertThat(read(upload, 12)).isEqualTo("HTTP/1.1 100");
    Socket idle = sent("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n");
    assertThat(read(idle, 12)).isEqualTo("HTTP/1.1 200");
    CompletableFuture<Void> stopped = CompletableFuture.runAsync(server::close);
    idle.getInputStream().readAllBytes();
    upload.getOutputStream().write(CHEAP.replace('\'', '"').getBytes(UTF_8));
    assertThat(read(upload, 10_000)).contains("200 OK", "\"value\":6");
    upload.close();
    stopped.join();
    server = null;
  }

  @Test
  void onlySomeReleasesAreKeptAndAllAnswer(@TempDir Path own) {
    int releases = ServedSnapshot.RELEASES_KEPT + 3;
    for (int n = 1; n <= releases; n++) {
      Sets.write(
          own.resolve("test/set.yaml"),
          "format: 1\nrules: {n: {version: " + n + ", formula: " + n + "}}\n");
      Run.of("release", "test", "--rules", own.toString());
    }
    try (ServedRules served = ServedRules.ofFolder(own, (renewed, problems) -> {})) {
      ServedSnapshot shelf = served.shelf();
      List<ServedSet> first =
          IntStream.rangeClosed(1, releases)
              .mapToObj(n -> shelf.choose("test@" + n, null))
              .toList();
      assertThat(IntStream.rangeClosed(1, releases))
          .allMatch(
              n ->
                  shelf
                      .choose("test@" + n, null)
                      .set()
                      .fingerprint()
                      .equals(first.get(n - 1).set().fingerprint()))
          .filteredOn(n -> shelf.choose("test@" + n, null).set() != first.get(n - 1).set())
          .hasSizeGreaterThanOrEqualTo(3);
    }
  }
}
