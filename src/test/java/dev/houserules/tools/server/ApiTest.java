package dev.houserules.tools.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.houserules.Sets;
import dev.houserules.tools.cli.Run;
import dev.houserules.tools.server.Client.Reply;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiTest {
  private static final String REMOVAL =
      "{'set':'dofus/house','rule':'point_removal_chance','inputs':{'points_left':3,'points_max':6,'wisdom':200,'dodge':100}}";

  @TempDir static Path folder;
  private static ServedRules rules;
  private static RulesServer server;
  private static Client client;

  @BeforeAll
  static void start() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("rules/dofus"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Sets.write(folder.resolve(Path.of("rules").relativize(file)), Files.readString(file));
      }
    }
    Sets.of(
        folder,
        """
        choices: {side: [crâ, iop]}
        rules:
          same: {version: 1, inputs: {x: decimal}, formula: x}
          inverse: {version: 1, inputs: {x: int}, formula: 1 / x}
          root: {version: 1, inputs: {x: int}, formula: sqrt(x)}
          die: {version: 1, formula: "random(1, 6)"}
          dégâts: {version: 1, inputs: {côté: side, on: bool, all: list}, formula: "côté == 'crâ' && on && sum(all) == 6"}
          raid:
            version: 1
            inputs: {army: {type: int, per: side, default: 0}}
            results: {share: 1 / (1 + sum(army)), left: {per: side, formula: "army[side] * 2"}}
          blow: {version: 1, inputs: {x: int}, formula: x + 1, results: {inverse: 1 / x}}
        """);
    rules = ServedRules.ofFolder(folder, (renewed, problems) -> {});
    server = RulesServer.start(rules, "127.0.0.1", 0, "en");
    client = new Client(server.url());
  }

  @AfterAll
  static void stop() {
    server.close();
    rules.close();
  }

  private static Reply call(String rule, String inputs) {
    return client.evaluate("{'set':'test','rule':'" + rule + "','inputs':" + inputs + "}");
  }

  private static void isRefused(Reply reply, int status, String detail) {
    assertThat(reply.status()).as(reply.body()).isEqualTo(status);
    assertThat(reply.type()).isEqualTo("application/problem+json");
    assertThat(reply.at("/status")).isEqualTo(Integer.toString(status));
    assertThat(reply.at("/detail")).contains(detail);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          raid          | {'army':{'IOP':2}}  | /value/left/iop | 4
          raid          | {'army.iop':2}      | /exact/share    | 1/3
          raid          | {'army':[1,2]}      | /value/left/crâ | 2
          raid          | {'army':[]}         | /value/share    | 1
          raid.left     | {'army':{'iop':2}}  | /value/iop      | 4
          raid.left.iop | {'army':{'iop':2}}  | /value          | 4
          blow          | {'x':4}             | /results/inverse | 0.25
          blow          | {'x':0}             | /value          | 1
          blow          | {'x':0}             | /results_error/severity | error
          """)
  void resultsAndInputsByChoiceAreObjects(String rule, String inputs, String at, String expected) {
    String call = "{'set':'test','rule':'" + rule + "','inputs':" + inputs + "}";
    assertThat(client.evaluate(call).at(at)).isEqualTo(expected);
    assertThat(client.evaluate("[" + call + "]").at("/0" + at)).isEqualTo(expected);
    assertThat(client.post("/v1/explain", call).at(at)).isEqualTo(expected);
  }

  @Test
  void aResultIsNamedInEveryRoute() {
    assertThat(client.get("/v1/rules/raid.left.iop?set=test").at("/rule"))
        .isEqualTo("raid.left.iop");
    assertThat(client.post("/v1/odds", "{'set':'test','rule':'raid.share'}").at("/mean"))
        .isEqualTo("1");
    isRefused(client.post("/v1/odds", "{'set':'test','rule':'raid'}"), 422, "raid.share");
    isRefused(call("raid.shar", "{}"), 404, "did you mean 'share'?");
    isRefused(call("raid", "{'army':{'iop':1e60000,'crâ':1e60000}}"), 422, "exponents");
  }

  @Test
  void aCallIsAnsweredAsEvalAnswersIt() {
    Run eval =
        Run.of(
            "eval",
            "dofus/house",
            "point_removal_chance",
            "points_left=3",
            "points_max=6",
            "wisdom=200",
            "dodge=100",
            "--format",
            "json");
    Reply reply = client.evaluate(REMOVAL);
    assertThat(reply.at("/value")).isEqualTo("5.625");
    assertThat(reply.json()).isEqualTo(new Reply(200, "", eval.out()).json());
  }

  @Test
  void aBatchIsAnsweredInOrder() {
    Reply reply = client.evaluate("[" + REMOVAL + "," + REMOVAL.replace("house", "official") + "]");
    assertThat(reply.json().findValuesAsText("value")).containsExactly("5.625", "13");
    assertThat(client.evaluate("[]").body()).isEqualTo("[]");
  }

  @Test
  void aBadCallOfABatchIsNamedByItsIndex() {
    Reply reply = client.evaluate("[" + REMOVAL + "," + REMOVAL.replace("wisdom", "wisdon") + "]");
    isRefused(reply, 422, "did you mean 'wisdom'?");
    assertThat(reply.at("/index")).isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          123456789012345678901234567890   | 123456789012345678901234567890 | 123456789012345678901234567890
          '123456789012345678901234567890' | 123456789012345678901234567890 | 123456789012345678901234567890
          0.12345678901234567890123        | 0.123456789012                 | 0.12345678901234567890123
          '1/3'                            | 0.333333333333                 | 1/3
          1e30                             | 1000000000000000000000000000000 | 1000000000000000000000000000000
          1.500                            | 1.5                            | 1.5
          '2,25'                           | 2.25                           | 2.25
          '1 000'                          | 1000                           | 1000
          '010'                            | 10                             | 10
          """)
  void numbersStayExactInAndOut(String sent, String value, String exact) {
    assertThat(call("same", "{'x':" + sent + "}").body())
        .contains("\"value\":" + value + ",", "\"exact\":\"" + exact + "\"");
  }

  @Test
  void aNumberOfTheLargestSizeComesBackWhole() {
    String largest = BigInteger.TWO.pow(65_536).subtract(BigInteger.ONE).toString();
    assertThat(call("same", "{'x':" + largest + "}").body()).contains("\"value\":" + largest + ",");
    isRefused(call("same", "{'x':" + largest + "0}"), 422, "65536 bits");
  }

  @Test
  void anApproximateResultNamesItsDouble() {
    assertThat(call("root", "{'x':2}").at("/exact")).isEqualTo("1.4142135623730951");
  }

  @Test
  void namesChoicesBoolsAndListsAreReadAsMeant() {
    assertThat(
            call("de\u0301ga\u0302ts", "{'co\u0302te\u0301':'CRA','on':'oui','all':[1,'2',3.0]}")
                .at("/value"))
        .isEqualTo("true");
  }

  @Test
  void aSeedReplaysACallAndOneIsChosenWhereThereIsNone() {
    // SplitMix64's first output from 0 is 0xE220A8397B1DCDAF, which is 88 % of the way to 2^64.
    assertThat(client.evaluate("{'set':'test','rule':'die','seed':0,'inputs':[]}").at("/value"))
        .isEqualTo("6");
    Reply chosen = client.evaluate("{'set':'test','rule':'die'}");
    assertThat(
            client
                .evaluate("{'set':'test','rule':'die','seed':'" + chosen.at("/seed") + "'}")
                .json())
        .isEqualTo(chosen.json());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                                      | 400 | the body is empty
          {'set':'test',                                          | 400 | not valid JSON at line 1
          {} {}                                                   | 400 | put several calls in one array
          7                                                       | 400 | a call must be a JSON object
          [null]                                                  | 400 | call 0 of the batch
          {'set':'test'}                                          | 400 | names no rule
          {'rule':'die'}                                          | 400 | names no set
          {'set':7,'rule':'die'}                                  | 400 | 'set' must be a text
          {'set':'test','rule':'same','input':{}}                 | 400 | did you mean 'inputs'?
          {'set':'test','rule':'same','inputs':[1]}               | 400 | must be an object
          {'set':'test','rule':'same','inputs':{'x':1,'x':2}}     | 400 | Duplicate field 'x'
          {'set':'test','rule':'same','inputs':{'x':NaN}}         | 400 | not valid JSON
          {'set':'test','rule':'same','inputs':{'x':[[[1]]]}}     | 400 | limit of 4 levels
          {'set':'test','rule':'same','inputs':{'x':1e9999999999}} | 400 | limit of 20000 digits
          {'set':'test','rule':'die','seed':1.5}                  | 400 | 'seed' is not a whole number
          {'set':'test','rule':'die','seed':9223372036854775808}  | 400 | 'seed' is not a whole number
          {'set':'tset','rule':'die'}                             | 404 | did you mean 'test'?
          {'set':'../test','rule':'die'}                          | 404 | there is no set
          {'set':'test@1','rule':'die'}                           | 404 | has no release yet
          {'set':'test','rule':'dye'}                             | 404 | did you mean 'die'?
          {'set':'test','rule':'same'}                            | 422 | needs a value for x
          {'set':'test','rule':'same','inputs':{'x':null}}        | 422 | null is not a number
          {'set':'test','rule':'same','inputs':{'x':true}}        | 422 | is not a number
          {'set':'test','rule':'same','inputs':{'x':'1,500'}}     | 422 | write 1500 or 1.5
          {'set':'test','rule':'same','inputs':{'x':1e999999999}} | 422 | exponents
          {'set':'test','rule':'inverse','inputs':{'x':'1.000'}}  | 422 | write 1000 or 1
          {'set':'test','rule':'inverse','inputs':{'x':2.5}}      | 422 | not a whole number
          {'set':'test','rule':'inverse','inputs':{'x':0}}        | 422 | set.yaml:5:52: division by zero
          """)
  void aCallersMistakeGetsAProblemWithItsFix(String body, int status, String detail) {
    isRefused(client.evaluate(body), status, detail);
  }

  @Test
  void batchesAndBodiesAreHeldToTheirLimits() throws IOException {
    List<String> calls = Collections.nCopies(1001, "{'set':'test','rule':'die'}");
    assertThat(client.evaluate(calls.subList(0, 1000).toString()).json()).hasSize(1000);
    isRefused(client.evaluate(calls.toString()), 413, "limit of 1000");
    assertThat(client.evaluate(REMOVAL + " ".repeat(1_048_576 - REMOVAL.length())).status())
        .isEqualTo(200);
    String start = "POST /v1/evaluate HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n";
    assertThat(client.raw(start + "Expect: 100-continue\r\nContent-Length: 1048577\r\n\r\n"))
        .contains(" 413 ", "limit of 1048576 bytes");
    assertThat(
            client.raw(
                start
                    + "Transfer-Encoding: chunked\r\n\r\n100001\r\n"
                    + " ".repeat(0x100001)
                    + "\r\n0\r\n\r\n"))
        .contains(" 413 ");
  }

  @Test
  void aWrongRouteOrMethodOrAddressGetsAProblemToo() throws IOException {
    isRefused(client.get("/v2/evaluate"), 404, "/openapi.json lists the routes");
    isRefused(client.get("/v1/evaluate"), 405, "use POST");
    isRefused(client.get("/v1/rules?sett=test"), 400, "did you mean 'set'?");
    isRefused(client.post("/v1/evaluate?seed=3", REMOVAL), 400, "put the whole call in the body");
    isRefused(client.get("/v1/sets?lang=de"), 400, "en, fr");
    assertThat(client.raw("GET /sets/%zz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"))
        .contains(" 400 ", "application/problem+json");
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:8080, 200",
    "127.0.0.1, 200",
    "'[::1]:80', 200",
    "game.example, 403",
    "localhost.game.example, 403",
    "127.0.0.1.game.example:80, 403"
  })
  void onLoopbackOnlyALocalHostHeaderIsAnswered(String host, int status) throws IOException {
    assertThat(server.url()).startsWith("http://127.0.0.1:");
    for (String path : List.of("/health", "/")) {
      assertThat(
              client.raw(
                  "GET "
                      + path
                      + " HTTP/1.1\r\nHost: "
                      + host
                      + "\r\nAccept: text/html\r\nConnection: close\r\n\r\n"))
          .startsWith("HTTP/1.1 " + status);
    }
  }

  @Test
  void explainsInTheLanguageAsked() {
    assertThat(
            client
                .post("/v1/explain", REMOVAL.replaceFirst("\\{", "{'lang':'fr',"))
                .at("/explanation"))
        .startsWith("Chance de retirer un PA ou un PM")
        .contains("5,625");
  }

  @Test
  void givesTheOdds() {
    Reply reply = client.post("/v1/odds", "{'set':'test','rule':'die'}");
    assertThat(reply.at("/mean")).isEqualTo("3.5");
    assertThat(reply.json().findValues("probability"))
        .hasSize(6)
        .allSatisfy(each -> assertThat(each.asDouble()).isCloseTo(1.0 / 6, within(1e-15)));
  }

  @Test
  void listsSetsAndRules() {
    assertThat(client.get("/v1/sets").json().findValuesAsText("set"))
        .containsExactly("dofus/araknemu", "dofus/house", "dofus/official", "test");
    assertThat(client.get("/v1/rules?set=test").json().findValuesAsText("rule"))
        .containsExactly("same", "inverse", "root", "die", "dégâts", "raid", "blow");
    assertThat(client.get("/v1/rules/d%C3%A9g%C3%A2ts?set=test").at("/inputs/0/values/0"))
        .isEqualTo("crâ");
  }

  @Test
  void everyAnswerIsAsTheOpenApiDocumentSays() {
    JsonNode document = client.get("/openapi.json").json();
    String dice = "{'set':'test','rule':'die','seed':1}";
    Map<String, List<Reply>> replies =
        Map.of(
            "/v1/evaluate",
            List.of(
                client.evaluate(REMOVAL),
                client.evaluate("[" + dice + "]"),
                call("raid", "{}"),
                call("blow", "{'x':0}"),
                call("blow", "{'x':1}")),
            "/v1/explain",
            List.of(client.post("/v1/explain", dice)),
            "/v1/odds",
            List.of(client.post("/v1/odds", dice)),
            "/v1/sets",
            List.of(client.get("/v1/sets")),
            "/v1/rules",
            List.of(client.get("/v1/rules?set=dofus/house")),
            "/v1/rules/{rule}",
            List.of(
                client.get("/v1/rules/weapon_class_percent?set=dofus/house"),
                client.get("/v1/rules/raid?set=test")),
            "/health",
            List.of(client.get("/health")));
    assertThat(document.get("paths").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(replies.keySet());
    replies.forEach(
        (path, all) -> {
          JsonNode schema =
              document
                  .get("paths")
                  .get(path)
                  .elements()
                  .next()
                  .at("/responses/200/content/application~1json/schema");
          all.forEach(reply -> fits(reply.json(), schema, document));
        });
    fits(client.evaluate("[7]").json(), document.at("/components/schemas/Problem"), document);
    fits(
        new Reply(0, "", REMOVAL.replace('\'', '"')).json(),
        document.at("/components/schemas/Call"),
        document);
  }

  private static void fits(JsonNode value, JsonNode schema, JsonNode document) {
    ObjectNode whole = schema.deepCopy();
    whole.set("components", document.get("components"));
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(whole)
                .validate(value))
        .isEmpty();
  }

  @Test
  void servesEachSetsSiteAndAnyComparison() {
    assertThat(client.get("/").body()).contains("href=\"/sets/dofus/house/en.html\"");
    assertThat(client.get("/sets/dofus/house").status()).isEqualTo(302);
    assertThat(client.get("/sets/dofus/house/fr/point_removal_chance.html").body())
        .contains("<math>", "Règle maison");
    assertThat(client.get("/sets/dofus/house/assets/rules.js").type())
        .startsWith("text/javascript");
    isRefused(client.get("/sets/dofus/house/removal.yaml"), 404, "has no page");
    assertThat(client.get("/sets/nothing/index.html", "Accept", "text/html").body())
        .contains("there is no set in");
    assertThat(client.get("/compare?a=dofus/official&b=dofus/house").body())
        .contains("\"name\":\"point_removal_chance\"");
  }
}
