package dev.houserules.tools.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.LiveRules;
import dev.houserules.Sets;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server whose files change under it. */
class FollowingTest {
  /** A server gives an idle connection a second to end, which the next test need not wait for. */
  private static final List<CompletableFuture<Void>> STOPPING = new ArrayList<>();

  @TempDir Path folder;
  private ServedRules rules;
  private RulesServer server;
  private Client client;

  @BeforeEach
  void writeRules() {
    base("10 * rate");
    Sets.write(
        folder.resolve("rules/mine/set.yaml"),
        "format: 1\nextends: base\noverrides:\n  f: {version: 1, params: {rate: 2}}\n");
    Sets.write(
        folder.resolve("rules/other/set.yaml"),
        "format: 1\nrules:\n  f: {version: 1, formula: 7}\n");
  }

  @AfterEach
  void stop() {
    if (server != null) {
      rules.close();
      STOPPING.add(CompletableFuture.runAsync(server::close, stop -> new Thread(stop).start()));
    }
  }

  @AfterAll
  static void awaitStops() {
    STOPPING.forEach(CompletableFuture::join);
  }

  private void base(String formula) {
    Sets.write(
        folder.resolve("rules/base/set.yaml"),
        "format: 1\nrules:\n  f:\n    version: 1\n    params: {rate: 1}\n    formula: "
            + formula
            + "\n");
  }

  private Path config(String text) {
    return Sets.write(folder.resolve("houserules.yaml"), text);
  }

  private void serve(ServedRules served) {
    rules = served;
    server = RulesServer.start(rules, "127.0.0.1", 0, "en");
    client = new Client(server.url());
  }

  private void serveFolder() {
    serve(ServedRules.ofFolder(folder.resolve("rules"), (renewed, problems) -> {}));
  }

  private void serveConfig(String text) {
    Path file = config(text);
    serve(ServedRules.ofConfig(file, new ConfigFile(file).read(), (renewed, problems) -> {}));
  }

  private String value(String fields) {
    return client.evaluate("{'rule':'f'" + fields + "}").at("/value");
  }

  private static void eventually(BooleanSupplier holds) throws InterruptedException {
    for (int i = 0; i < 600 && !holds.getAsBoolean(); i++) {
      Thread.sleep(100);
    }
    assertThat(holds.getAsBoolean()).isTrue();
  }

  @Test
  void theConfigsEventsAndFallbackAreFollowed() {
    base("10 / (rate - 5)");
    Sets.write(
        folder.resolve("rules/mine/set.yaml"),
        """
        format: 1
        extends: base
        site: {titles: {weekend: Double XP}}
        overrides: {f: {version: 1, params: {rate: 2}}}
        """);
    Path file =
        config(
            """
            use: mine
            fallback: other
            time_zone: UTC
            params: {f: {rate: 6}}
            events: {weekend: {from: friday 18:00, until: monday 06:00, params: {f: {rate: 5}}}}
            """);
    AtomicReference<Instant> now = new AtomicReference<>(Instant.parse("2026-12-24T12:00:00Z"));
    List<String> heard = new CopyOnWriteArrayList<>();
    serve(
        new ServedRules(
            file,
            folder.resolve("rules"),
            null,
            now::get,
            (renewed, problems) -> heard.addAll(renewed)));
    assertThat(value("")).isEqualTo("10");

    now.set(Instant.parse("2026-12-26T12:00:00Z"));
    rules.reloader.tick();
    for (String page : List.of("/", "/live/en/f.html")) {
      assertThat(client.get(page).body()).contains("The event “Double XP” is on");
    }
    assertThat(heard).containsExactly("the config's mine, with the event weekend");
    assertThat(client.evaluate("{'rule':'f'}").at("/set")).isEqualTo("other");
    assertThat(client.post("/v1/explain", "{'rule':'f'}").at("/value")).isEqualTo("7");
    assertThat(client.evaluate("{'rule':'g'}").status()).isEqualTo(404);
    assertThat(value(",'set':'mine'")).startsWith("-3.33");
    assertThat(client.get("/health").json().toString())
        .contains("\"events\":[\"weekend\"],\"fallback_answers\":2");

    Sets.write(
        folder.resolve("rules/other/set.yaml"),
        "format: 1\nrules:\n  f: {version: 2, formula: 88}\n");
    rules.reload();
    assertThat(value("")).isEqualTo("88");

    config("use: [");
    rules.reload();
    now.set(Instant.parse("2026-12-29T12:00:00Z"));
    rules.reloader.tick();
    assertThat(value("")).isEqualTo("10");
  }

  @Test
  void aSavedParentReachesItsOverlayWithNoRequestToReload() throws InterruptedException {
    serveFolder();
    assertThat(value(",'set':'mine'")).isEqualTo("20");
    base("100 * rate");
    eventually(() -> value(",'set':'mine'").equals("200"));
  }

  @Test
  void aBadEditIsShownWhileTheLastGoodRulesAnswer() {
    serveFolder();
    base("10 * raet");
    rules.reload();
    assertThat(value(",'set':'mine'")).isEqualTo("20");
    assertThat(client.get("/health").status()).isEqualTo(200);
    assertThat(client.get("/health").at("/status")).isEqualTo("stale");
    assertThat(client.get("/v1/sets").at("/sets/1/diagnostics/0/fix"))
        .isEqualTo("did you mean 'rate'?");
    for (String page : List.of("/", "/sets/mine/en/f.html", "/compare?a=base&b=mine")) {
      assertThat(client.get(page).body())
          .contains("set.yaml:6:19: error:", "you see the last good rules");
    }
    assertThat(client.get("/sets/other/en/f.html").body()).doesNotContain("error:");

    base("30 * rate");
    rules.reload();
    assertThat(value(",'set':'mine'")).isEqualTo("60");
    assertThat(client.get("/health").at("/status")).isEqualTo("ok");
  }

  @Test
  void aMistakesLineStaysText() {
    serveFolder();
    base("rate </pre><script>alert(1)</script> $1");
    rules.reload();
    assertThat(client.get("/").body())
        .contains("&lt;/pre&gt;&lt;script&gt;alert(1)&lt;/script&gt; $1")
        .doesNotContain("<script>alert");
  }

  @Test
  void aFailingExampleIsABadEditToo() {
    serveFolder();
    base("11 * rate\n    examples: [{expect: 10}]");
    rules.reload();
    assertThat(value(",'set':'mine'")).isEqualTo("20");
  }

  @Test
  void aSetThatHasNeverLoadedIsUnavailableAndStopsNoOther() {
    base("10 *");
    serveFolder();
    assertThat(client.evaluate("{'set':'mine','rule':'f'}").status()).isEqualTo(503);
    assertThat(value(",'set':'other'")).isEqualTo("7");
  }

  @Test
  void healthWaitsForRules() throws IOException {
    serve(
        ServedRules.ofFolder(
            Files.createDirectory(folder.resolve("empty")), (renewed, problems) -> {}));
    assertThat(client.get("/health").status()).isEqualTo(503);
    Sets.formula(folder.resolve("empty"), "", "1");
    rules.reload();
    assertThat(client.get("/health").status()).isEqualTo(200);
  }

  @Test
  void rulesThatVanishGoOnAnswering() throws IOException {
    serveFolder();
    Files.delete(folder.resolve("rules/other/set.yaml"));
    rules.reload();
    assertThat(client.get("/health").body())
        .contains("\"ok\"", "other is no longer in the rules folder");
    Files.move(folder.resolve("rules"), folder.resolve("away"));
    rules.reload();
    assertThat(value(",'set':'other'")).isEqualTo("7");
    assertThat(client.get("/health").body()).contains("there is no rules folder");
  }

  @Test
  void aNewReleaseCanBeAskedForAndStaysAsItWas() {
    serveFolder();
    Run.of("release", "mine", "--rules", folder.resolve("rules").toString());
    base("100 * rate");
    rules.reload();
    assertThat(value(",'set':'mine@1'")).isEqualTo("20");
    assertThat(client.get("/sets/mine@1/en/f.html").status()).isEqualTo(200);
  }

  @Test
  void aCallThatNamesNoSetUsesTheConfigsWithItsParams() {
    serveConfig("use: mine\nparams: {f: {rate: 5}}\n");
    assertThat(value("")).isEqualTo("50");
    assertThat(value(",'set':'mine'")).isEqualTo("20");
    assertThat(client.get("/live/en/f.html").body()).contains("<b class=\"param\">5</b>");

    config("use: oher\n");
    rules.reload();
    assertThat(value("")).isEqualTo("50");
    assertThat(client.get("/live/index.html").body()).contains("did you mean 'other'?");
    assertThat(client.get("/").body()).contains("Edit not in use").doesNotContain("Has mistakes");

    config("use: other\n");
    rules.reload();
    assertThat(value("")).isEqualTo("7");
  }

  @Test
  void aConfigCanMoveToAFolderThatIsMendedLater() {
    serveConfig("use: mine\n");
    Sets.write(
        folder.resolve("new/test/set.yaml"),
        "format: 1\nrules:\n  f: {version: 1, formula: 1 +}\n");
    config("rules: new\nuse: test\n");
    rules.reload();
    assertThat(value("")).isEqualTo("20");
    Sets.formula(folder.resolve("new"), "", "3");
    rules.reload();
    assertThat(value("")).isEqualTo("3");
  }

  @Test
  void aKeyIsOnTheSideThatTheLibraryPutsItOn() throws IOException {
    serveConfig("use: mine\nexperiment: {name: trial, variant: base, percent: 50}\n");
    try (Stream<Path> beside = Files.list(folder)) {
      assertThat(beside.map(file -> file.getFileName().toString()))
          .containsExactlyInAnyOrder("houserules.yaml", "rules");
    }
    try (LiveRules live = LiveRules.open(folder.resolve("houserules.yaml"))) {
      List<String> served = IntStream.range(0, 20).mapToObj(key -> value(",'key':" + key)).toList();
      assertThat(served)
          .contains("10", "20")
          .isEqualTo(
              IntStream.range(0, 20)
                  .mapToObj(key -> live.forKey("" + key).evaluate("f", Map.of()).text())
                  .toList());
    }
  }

  @Test
  void anExperimentIsToldWhereverTheRulesInUseAre() {
    serveConfig("use: mine\nexperiment: {name: <trial>, variant: base, percent: 12.5}\n");
    for (String route : List.of("/health", "/v1/sets")) {
      assertThat(client.get(route).json().get("experiment"))
          .hasToString("{\"name\":\"<trial>\",\"variant\":\"base\",\"percent\":12.5}");
    }
    assertThat(client.get("/").body())
        .contains(
            "For 87.5 % of the players",
            "For 12.5 % of the players, in the experiment “&lt;trial&gt;”");
    assertThat(client.get("/live/en/f.html").body())
        .contains(
            "those of 87.5 % of the players. The other 12.5 % get base.", "/live/variant/en.html");
    assertThat(client.get("/live/variant/fr/f.html").body())
        .contains("celles de 12,5 % des joueurs. Les 87,5 % restants ont mine.");
    assertThat(client.get("/live/variant").status()).isEqualTo(302);
    assertThat(client.get("/sets/mine/en/f.html").body()).doesNotContain("trial");
    assertThat(Run.of("eval", "--config", folder.resolve("houserules.yaml").toString(), "f").err())
        .contains("the experiment <trial> puts 12.5 % of the players on base");
    assertThat(
            Run.of(
                    "publish",
                    "--config",
                    folder.resolve("houserules.yaml").toString(),
                    "--out",
                    folder.resolve("site").toString())
                .err())
        .contains("leaves out the experiment <trial>");

    config("use: mine\n");
    rules.reload();
    assertThat(client.get("/health").json().has("experiment")).isFalse();
    assertThat(client.get("/live/en/f.html").body()).doesNotContain("served-remark");
    assertThat(client.get("/live/variant/en.html").status()).isEqualTo(404);
  }

  @Test
  void aSetKeepsItsTitleUnderAConfigsParams() {
    Sets.write(
        folder.resolve("rules/mine/set.yaml"),
        "format: 1\nextends: base\ntitle: My realm\ndescription: Ours alone\n");
    serveConfig("use: mine\nparams: {f: {rate: 5}}\n");
    assertThat(client.get("/").body()).contains("\"/live/en.html\"><strong>My realm<");
    assertThat(client.get("/live/en.html").body()).contains("<title>My realm<", "Ours alone");
  }

  @Test
  void aCardSaysWhatIsWrongWithItsSet() throws IOException {
    serveFolder();
    Files.move(folder.resolve("rules/mine"), folder.resolve("rules/ours"));
    rules.reload();
    assertThat(client.get("/").body())
        .containsPattern("/sets/mine/.*Renamed or deleted.*no longer in the rules folder")
        .contains("<option selected>ours<")
        .doesNotContain("Has mistakes");
    assertThat(client.get("/sets/mine/en/f.html").body())
        .contains("You see it as it last was")
        .doesNotContain("have mistakes");
  }

  @Test
  void aRefusalIsInTheLanguageOfThePageAskedFor() {
    serveFolder();
    for (String page : List.of("/sets/mine/fr/g.html", "/compare?a=base&b=nope&lang=fr")) {
      assertThat(client.get(page, "Accept", "text/html").body())
          .contains("<h1>Cette page n'existe pas", "href=\"/?lang=fr\">Retour");
    }
  }
}
