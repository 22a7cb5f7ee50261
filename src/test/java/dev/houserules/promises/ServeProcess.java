package dev.houserules.promises;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** One build's {@code serve}, on a free port of this machine. */
final class ServeProcess implements AutoCloseable {
  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NORMAL)
          .build();
  private final Process process;
  private URI address;

  /** Does not wait for it, so that several can start at once. */
  ServeProcess(ProductBuild build, Path config) throws IOException {
    process =
        build
            .process("serve", "--port=0", "--format=json", "--config", config)
            .redirectError(
                ProcessBuilder.Redirect.appendTo(build.file("target/serve.log").toFile()))
            .start();
  }

  HttpResponse<String> send(String method, String path, String body) throws Exception {
    if (address == null) {
      JsonNode started = JsonFacts.MAPPER.readTree(process.getInputStream());
      assertThat(started.has("url")).as("serve prints its url; see target/serve.log").isTrue();
      address = URI.create(started.get("url").asText());
    }
    return client.send(
        HttpRequest.newBuilder(address.resolve(path))
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .timeout(Duration.ofMinutes(1))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  /** The answer to a request that must succeed. */
  JsonNode json(String method, String path, String body) throws Exception {
    HttpResponse<String> response = send(method, path, body);
    assertThat(response.statusCode()).as("%s: %s", path, response.body()).isEqualTo(200);
    return JsonFacts.parse(response.body());
  }

  JsonNode get(String path) throws Exception {
    return json("GET", path, "");
  }

  /** Every rule of a set, in full. */
  List<JsonNode> rules(String set) throws Exception {
    String query = "?set=" + URLEncoder.encode(set, UTF_8);
    List<JsonNode> rules = new ArrayList<>();
    for (JsonNode rule : get("/v1/rules" + query).required("rules")) {
      rules.add(get("/v1/rules/" + URLEncoder.encode(rule.get("rule").asText(), UTF_8) + query));
    }
    return rules;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
