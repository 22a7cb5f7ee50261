package dev.houserules.promises;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** A client written for the release's server works today. */
class HttpPromisesIT extends PromiseCheck {
  private static final Set<Integer> UNKNOWN = Set.of(400, 404, 405);

  private ServeProcess released;
  private ServeProcess current;

  @BeforeAll
  void serve(@TempDir Path folder) throws Exception {
    adminFolder(folder);
    release.json("release", "dofus/house", "--rules", folder.resolve("rules"));
    Files.move(folder.resolve("faulty/broken"), folder.resolve("rules/broken"));
    released = new ServeProcess(release, folder.resolve("server.yaml"));
    current = new ServeProcess(today, folder.resolve("server.yaml"));
  }

  @AfterAll
  void stop() {
    released.close();
    current.close();
  }

  @Test
  void everyRouteAndFieldOfItsOpenApiIsStillThere() throws Exception {
    assertKept(
        "openapi.json",
        SchemaFacts.ofOpenApi(released.get("/openapi.json")),
        SchemaFacts.ofOpenApi(current.get("/openapi.json")));
  }

  @TestFactory
  Stream<DynamicTest> everyAnswerKeepsItsStatusAndFields() throws Exception {
    return lines("requests.txt").stream()
        .map(line -> DynamicTest.dynamicTest(line, () -> compare(line)));
  }

  /** So that naming today's commit as a release is all that it takes to hold its answers. */
  @Test
  void theListOfRequestsTriesEveryRouteOfToday() throws Exception {
    List<String> lines = lines("requests.txt");
    for (var path : current.get("/openapi.json").required("paths").properties()) {
      for (var method : path.getValue().properties()) {
        String route = method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey();
        String pattern = "2.. " + route.replaceAll("\\{\\w+}", "[^/]+") + "([? ].*)?";
        assertThat(lines)
            .withFailMessage("add %s to src/test/resources/promises/requests.txt", route)
            .anyMatch(line -> line.matches(pattern));
      }
    }
  }

  private void compare(String line) throws Exception {
    String[] parts = (line + " ").split(" ", 4);
    int status = Integer.parseInt(parts[0]);
    HttpResponse<String> before = released.send(parts[1], parts[2], parts[3]);
    HttpResponse<String> now = current.send(parts[1], parts[2], parts[3]);
    assertThat(now.statusCode()).as("%s: %s", line, now.body()).isEqualTo(status);
    if (status < 400 && UNKNOWN.contains(before.statusCode())) {
      return; // The release had no such route or key.
    }
    assertThat(now.statusCode()).as(line).isEqualTo(before.statusCode());
    if (before.body().isEmpty()) {
      return;
    }
    assertThat(type(now)).as(line).isEqualTo(type(before));
    if (type(before).endsWith("json")) {
      assertKept(line, shape(before), shape(now));
    }
  }

  private static String type(HttpResponse<String> response) {
    return response.headers().firstValue("Content-Type").orElse("").replaceFirst(";.*", "");
  }

  private static Set<String> shape(HttpResponse<String> response) throws Exception {
    return JsonFacts.shape(JsonFacts.parse(response.body()));
  }
}
