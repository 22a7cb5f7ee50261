package dev.houserules.promises;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The release writes its files here, and today's build opens them whole. Results are compared on
 * the inputs of the rules' examples, whose answers have a source and so should outlast a
 * correction.
 */
class StoredFilePromisesIT extends PromiseCheck {
  private final List<String> sets = new ArrayList<>();
  private Path written;
  private ServeProcess released;

  /** Each test's own copy of what the release wrote. */
  @TempDir private Path folder;

  private Path rules;

  @BeforeAll
  void theReleaseWritesItsFiles(@TempDir Path shared) throws Exception {
    written = adminFolder(shared);
    Path all = copy(release.file("src/test/resources/language"), written.resolve("rules"));
    output(release.process("init").directory(written.toFile()), written.resolve("init.log"));
    for (JsonNode set : release.json("list", "--rules", all).required("sets")) {
      sets.add(set.get("set").asText());
      release.json("release", set.get("set").asText(), "--rules", all, "--note", "Été: \"one\" #1");
    }
    Path tuned = all.resolve("tuned/set.yaml");
    Files.writeString(
        tuned, Files.readString(tuned).replace("version: 1", "version: 2").replace("40", "41"));
    release.json("release", "tuned", "--rules", all);
    released = new ServeProcess(release, written.resolve("houserules.yaml"));
  }

  @BeforeEach
  void copyThem() throws Exception {
    rules = copy(written, folder).resolve("rules");
  }

  @AfterAll
  void stop() {
    released.close();
  }

  @Test
  void itsRuleFilesKeepTheirFingerprintsAndPassTheCheck() throws Exception {
    assertSameAnswer("list", "--rules", release.file("rules"));
    assertSameAnswer("list", "--rules", rules);
    assertThat(today.json("check", "--rules", rules).required("sets")).hasSameSizeAs(sets);
  }

  @Test
  void itsReleasesKeepEveryRuleAndResult() throws Exception {
    try (ServeProcess current = new ServeProcess(today, written.resolve("houserules.yaml"))) {
      for (String set : sets) {
        String name = set + "@1";
        List<JsonNode> before = released.rules(name);
        assertKept(name, values(before), values(current.rules(name)));
        String calls = calls(before).toString();
        assertKept(
            "the results of " + name,
            JsonFacts.values(released.json("POST", "/v1/evaluate", calls)),
            JsonFacts.values(current.json("POST", "/v1/evaluate", calls)));
      }
    }
  }

  @Test
  void itsReleasesKeepTheirHistoryAndPassTheCheck() throws Exception {
    List<Object> check = new ArrayList<>(List.of("check", "--rules", rules));
    for (String set : sets) {
      assertSameAnswer("history", set, "--rules", rules);
      check.add(set + "@1");
    }
    assertThat(today.json(check.toArray()).required("sets")).hasSameSizeAs(sets);
  }

  @Test
  void theNextReleaseFollowsItsLastEvenIfThatWasDeleted() throws Exception {
    Files.delete(rules.resolve("tuned/releases/2.yaml"));
    assertThat(today.json("release", "tuned", "--rules", rules).get("number").asInt()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"houserules.yaml", "server.yaml", "server.properties", "server.ini"})
  void aConfigThatItEditedMeansTheSameAndCanBeEditedAgain(String name) throws Exception {
    Path config = folder.resolve(name);
    assertThat(today.host(config, List.of())).isEqualTo(release.host(config, List.of()));
    release.json("use", "tuned@2", "--config", config);
    String edited = Files.readString(config);
    assertThat(today.host(config, List.of()))
        .isEqualTo(release.host(config, List.of()))
        .containsEntry("applied", true);

    today.json("check", "--config", config);
    today.json("use", "tuned@1", "--config", config);

    assertThat(config).hasContent(edited.replace("tuned@2", "tuned@1"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"dofus/house@1", "ogame/house", "travian/house", "overlay"})
  void aServerWithABrokenConfigStartsOnItsLastGoodSet(String set) throws Exception {
    Path config = Files.writeString(folder.resolve("game.yaml"), "use: " + set);
    List<Map<String, Object>> calls = examples(set);
    Map<String, Object> before = release.host(config, calls);
    Files.writeString(config, "use: [");

    Map<String, Object> now = today.host(config, calls);

    assertThat(now).containsEntry("applied", false);
    for (String key : List.of("set", "fingerprint", "results")) {
      assertThat(now.get(key)).as(key).isEqualTo(before.get(key));
    }
  }

  @Test
  void theLastGoodSetBeforeTheLastIsFoundToo() throws Exception {
    Path config = Files.writeString(folder.resolve("game.yaml"), "use: ogame/official");
    Object fingerprint = release.host(config, List.of()).get("fingerprint");
    release.host(Files.writeString(config, "use: ogame/house"), List.of());
    Files.delete(folder.resolve("game.yaml.last-good"));
    Files.writeString(config, "use: [");

    assertThat(today.host(config, List.of())).containsEntry("fingerprint", fingerprint);
  }

  @Test
  void theLastGoodSetKeepsTheParamsOfItsConfig() throws Exception {
    Path config = folder.resolve("server.properties");
    Object fingerprint = release.host(config, List.of()).get("fingerprint");
    Files.move(rules, folder.resolve("gone"));

    assertThat(today.host(config, List.of()))
        .containsEntry("applied", false)
        .containsEntry("fingerprint", fingerprint);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dofus/house", "overlay"})
  void itsRecordingsAreReadAndAppendedTo(String set) throws Exception {
    Path config =
        Files.writeString(
            folder.resolve("game.yaml"), "use: " + set + "\nrecord: {folder: calls, one_in: 1}");
    List<Map<String, Object>> calls = examples(set);
    release.host(config, calls);
    Path recorded = copy(folder.resolve("calls"), folder.resolve("recorded"));

    today.host(config, calls);

    assertThat(files(folder.resolve("calls"))).isNotEmpty().isEqualTo(files(recorded));
    for (Path name : files(recorded)) {
      List<String> lines = new ArrayList<>(Files.readAllLines(recorded.resolve(name)));
      lines.addAll(List.copyOf(lines.subList(1, lines.size())));
      assertThat(Files.readAllLines(folder.resolve("calls").resolve(name))).isEqualTo(lines);
      String rule = name.toString().replace(".csv", "");
      Object[] compare = {
        "compare", set, set, rule, "--csv", recorded.resolve(name), "--rules", rules
      };
      JsonNode before = release.json(compare).requiredAt("/rules/0");
      JsonNode now = today.json(compare).requiredAt("/rules/0");
      for (String key : List.of("points", "failed_in_both", "mean_a")) {
        // A release may print only twelve digits of a large mean.
        assertThat(now.required(key).decimalValue().round(new MathContext(12)))
            .as("%s of %s", key, name)
            .isEqualByComparingTo(before.required(key).decimalValue().round(new MathContext(12)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tuned", "ogame/house", "travian/house@1"})
  void publishingOverItsSiteKeepsEveryPageAndLeavesNothingStale(String set) throws Exception {
    Path site = folder.resolve("site");
    Path fresh = folder.resolve("fresh");
    release.json("publish", set, "--out", site, "--rules", rules);
    List<Path> pages =
        files(site).stream().filter(file -> file.toString().endsWith(".html")).toList();
    Path own = Files.writeString(site.resolve("news.html"), "The admin's own page");

    today.json("publish", set, "--out", site, "--rules", rules);
    today.json("publish", set, "--out", fresh, "--rules", rules);

    assertThat(own).hasContent("The admin's own page");
    Files.delete(own);
    assertThat(files(site)).containsAll(pages).isEqualTo(files(fresh));
    for (Path file : files(fresh)) {
      assertThat(site.resolve(file)).hasSameBinaryContentAs(fresh.resolve(file));
    }
  }

  private void assertSameAnswer(Object... command) throws Exception {
    assertKept(
        List.of(command).toString(),
        JsonFacts.values(release.json(command)),
        JsonFacts.values(today.json(command)));
  }

  private static Set<String> values(List<JsonNode> rules) {
    var named = JsonFacts.MAPPER.createObjectNode();
    rules.forEach(rule -> named.set(rule.get("rule").asText(), rule));
    return JsonFacts.values(named);
  }

  private List<Map<String, Object>> examples(String set) throws Exception {
    return JsonFacts.MAPPER.convertValue(calls(released.rules(set)), new TypeReference<>() {});
  }

  /** A call for each example. */
  private static ArrayNode calls(List<JsonNode> rules) {
    ArrayNode calls = JsonFacts.MAPPER.createArrayNode();
    for (JsonNode rule : rules) {
      for (JsonNode example : rule.required("examples")) {
        calls
            .addObject()
            .put("set", rule.get("set").asText())
            .put("rule", rule.get("rule").asText())
            .put("seed", example.path("seed").asLong())
            .set("inputs", example.get("given"));
      }
    }
    return calls;
  }
}
