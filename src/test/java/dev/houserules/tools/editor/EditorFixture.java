package dev.houserules.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.houserules.Sets;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** An editor on a small game of its own, and a client that keeps drafts as the page does. */
final class EditorFixture implements AutoCloseable {
  static final String OFFICIAL =
      """
      format: 1
      choices: {unit: {spear: {en: Spearman, fr: Lancier}, axe: Axeman}}
      params: {speed: 1}
      rules:
        xp:
          version: 1
          title: {en: Experience, fr: Expérience}
          inputs: {level: {type: int, min: 0, typical: 1..50}}
          params: {rate: {value: 1, title: {en: Rate, fr: Taux}}}
          steps:
            bonus:
              - when: level > 20
                then: 5
              - else: 0
          formula: level * 10 * rate + bonus
          guarantees: {never_negative: result >= 0}
          examples:
            - given: {level: 3}
              expect: 30
        quest:
          version: 1
          title: Quest <img src=x onerror=alert(1)>
          inputs: {level: {type: int, min: 0, typical: 1..50}}
          formula: xp(level) * 2 / speed
        army:
          version: 1
          inputs: {troops: {type: int, per: unit, default: 0}}
          tables: {units: {file: units.csv}}
          results:
            attack: sum(troops[u] * units[u].attack for u in unit)
            loot: random(1, 6) * sum(troops)
      """;
  static final String MINE =
      "# Ours.\r\nformat: 1\r\ntitle: Été # kept\r\nextends: game/official\r\n";
  static final String SET_FILE = "game/mine/set.yaml";

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  record EditorReply(int status, String body) {}

  final Path home;
  final EditorServer server;
  final Map<String, String> drafts = new LinkedHashMap<>();
  final Map<String, String> bases = new LinkedHashMap<>();
  private final EditedFolder folder;

  EditorFixture(Path home, String config) {
    this.home = home;
    folder = new EditedFolder(home.resolve("rules"), home.resolve(config));
    server = new EditorServer(folder, 0);
  }

  static EditorFixture onGame(Path home, String config, String settings) {
    Sets.write(home.resolve("rules/game/official/set.yaml"), OFFICIAL);
    Sets.write(
        home.resolve("rules/game/official/units.csv"), "unit;attack;speed\nspear;10;7\naxe;60;6\n");
    Sets.write(home.resolve("rules/" + SET_FILE), MINE);
    Sets.write(home.resolve(config), settings);
    return new EditorFixture(home, config);
  }

  static EditorFixture onGame(Path home) {
    return onGame(home, "houserules.yaml", "use: game/mine\nwatch: true\n");
  }

  String read(String file) throws IOException {
    return Files.readString(home.resolve(file));
  }

  /** As another program would, and once the editor has seen it. */
  void write(String file, String text) {
    Sets.write(home.resolve(file), text);
    folder.refresh();
  }

  String token() {
    return server.url().replaceFirst(".*=", "");
  }

  EditorReply send(String path, String body, String... headers) {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server.url()).resolve(path));
    if (body != null) {
      request.POST(HttpRequest.BodyPublishers.ofString(body));
    }
    HttpResponse<String> response =
        HTTP.sendAsync(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString())
            .join();
    return new EditorReply(response.statusCode(), response.body());
  }

  /** In the fields, ' stands for ". A refusal has a status and a detail. */
  JsonNode ask(String route, String fields) throws IOException {
    Map<String, Object> body =
        new LinkedHashMap<>(
            Map.of("set", "game/mine", "rule", "xp", "drafts", drafts, "bases", bases));
    JSON.readTree("{" + fields.replace('\'', '"') + "}")
        .properties()
        .forEach(field -> body.put(field.getKey(), field.getValue()));
    return JSON.readTree(
        send("/api/" + route, JSON.writeValueAsString(body), "Authorization", "Bearer " + token())
            .body());
  }

  JsonNode edit(String fields) throws IOException {
    JsonNode answer = ask("edit", fields);
    assertThat(answer.path("detail").asText()).isEmpty();
    keep(answer);
    return answer;
  }

  void type(String rule, String section, String name, String value) throws IOException {
    edit(
        "'edit': {'do': 'type', 'value': '%s', 'field': {'rule': '%s', 'section': '%s', 'name': '%s'}}"
            .formatted(value, rule, section, name));
  }

  void draft(String file, String text) throws IOException {
    bases.put(file, ask("file", "'file': '" + file + "'").path("hash").asText());
    drafts.put(file, text);
  }

  /** Plans a write and makes it. Gives the plan, or the refusal. */
  JsonNode commit(String fields) throws IOException {
    JsonNode plan = ask("plan", fields);
    JsonNode done =
        plan.has("detail")
            ? plan
            : ask("commit", fields + ", 'digest': '" + plan.get("digest").asText() + "'");
    if (done.has("detail")) {
      return done;
    }
    drafts.clear();
    bases.clear();
    keep(done);
    return plan;
  }

  JsonNode save() throws IOException {
    return commit("'action': 'save'");
  }

  private void keep(JsonNode answer) {
    for (JsonNode file : answer.get("files")) {
      bases.putIfAbsent(file.get("file").asText(), file.get("hash").asText());
      drafts.put(file.get("file").asText(), file.get("draft").asText());
    }
  }

  @Override
  public void close() {
    folder.close();
    // It waits a second for the client's idle connection.
    new Thread(server::close).start();
  }
}
