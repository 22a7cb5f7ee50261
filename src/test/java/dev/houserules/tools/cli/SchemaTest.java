package dev.houserules.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.houserules.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
  @TempDir Path folder;

  static List<Path> yamlUnder(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(
              file -> file.toString().endsWith(".yaml") && !file.getParent().endsWith("releases"))
          .toList();
    }
  }

  @Test
  void eachShippedFileNamesASchemaThatItFits() throws IOException {
    assertThat(yamlUnder(Path.of("rules")))
        .isNotEmpty()
        .allSatisfy(file -> assertThat(Schemas.complaints(file)).isEmpty());
  }

  @Test
  void theLanguageTestsFit() throws IOException {
    assertThat(yamlUnder(Path.of("src/test/resources/language")))
        .isNotEmpty()
        .allSatisfy(
            file ->
                assertThat(
                        Schemas.complaints(
                            file.endsWith("set.yaml") ? "set" : "rules", Files.readString(file)))
                    .isEmpty());
  }

  @Test
  void theManualsConfigFits() throws IOException {
    String config =
        Files.readString(Path.of("docs/live-rules.md")).split("```yaml\n", 2)[1].split("```", 2)[0];
    assertThat(config).contains("use:");
    assertThat(Schemas.complaints("config", config)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rules: {f: {version: '1', formula: 7}}",
        "rules: {dégâts: {version: 1, inputs: [a: int, b: {type: int}], formula: a + b}}",
        "rules: {f: {version: 1, params: {a: '0,5', b: 1/3, c: 1 000}, formula: a + b + c}}",
        "rules: {f: {version: 1, params: {a: oui, b: true}, formula: a && b}}",
        "rules: {f: {version: 1, title: 300, unit: , source: [a, {pt-BR: b}], formula: 1}}",
        "rules: {f: {version: 1, inputs: , params: , steps: , tables: , examples: , formula: 1}}",
        "rules: {f: {version: 1, formula: 1, examples: {expect: 1}}}",
        "rules: {f: &f {version: 1, formula: 1}, g: {<<: *f, formula: 2}}",
        "rules: {f: {version: 1, formula: [{when: true, then: 1}, {else: 2}]}}",
        "choices: {u: [a, b]}\ninputs: {n: {type: int, per: u, typical: {a: [1, 2], b: 1..3}}}",
        "choices: {side: [no, 2, other], mood: {calm: , wild: {fr: Fou}}}",
        "inputs: {a: {type: list, default: [1, 2], typical: [[1], [2, 3]], min: '1'}}"
      })
  void aShortOrLooseFormThatWeReadFits(String yaml) {
    assertThat(read("set", "format: 1\n" + yaml).status()).isZero();
    assertThat(Schemas.complaints("rules", yaml)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{use: test, watch: oui, experiment: , record: , params: }",
        "{use: test, experiment.name: a, experiment.variant: test, experiment.percent: '2,5'}",
        "{port: 80, houserules: {use: test, record: {folder: calls, max_kb: 64}}}",
        "{port: 80, houserules.use: test, houserules.record.folder: calls}"
      })
  void aConfigThatWeReadFits(String yaml) {
    assertThat(read("config", yaml).status()).isZero();
    assertThat(Schemas.complaints("config", yaml)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          set    | {title: a}                                                           | format
          set    | {format: 2}                                                          | format
          rules  | {rules: {f: {version: 1}}}                                           | formula
          rules  | {overrides: {f: {params: {a: 1}}}}                                   | version
          rules  | {rules: {f: {version: 1, formula: 1, returns: integer}}}             | returns
          rules  | {rules: {f: {version: 1, formula: 1, title: {english: a}}}}          | english
          rules  | {rules: {f: {version: 1, formula: 1, params: {max level: 1}}}}       | max level
          rules  | {rules: {f: {version: 1, results: {a: {formula: 1, until: true}}}}}  | repeat
          rules  | {inputs: {a: {type: int, min: zero}}}                                | min
          config | {watch: true}                                                        | use
          config | {port: 80, houserules.use: test, houserules.wach: true}              | wach
          config | {use: test, experiment: {name: a, variant: test, percent: 150}}      | percent
          """)
  void aMistakeThatWeRefuseIsFlagged(String kind, String yaml, String word) {
    assertThat(read(kind, yaml).status()).isNotZero();
    assertThat(String.join("\n", Schemas.complaints(kind, yaml))).contains(word);
  }

  /** The reader's own message lists its keys, or the first few and how many more. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          set    | ''                                   | {KEY: 1}
          rules  | ''                                   | {KEY: 1}
          rules  | /definitions/override                | {rules: {f: {KEY: 1}}}
          rules  | /definitions/override                | {overrides: {f: {KEY: 1}}}
          rules  | /definitions/input                   | {inputs: {a: {KEY: 1}}}
          rules  | /definitions/input                   | {rules: {f: {inputs: [a: {KEY: 1}]}}}
          rules  | /definitions/param                   | {rules: {f: {params: {a: {KEY: 1}}}}}
          rules  | /definitions/table                   | {rules: {f: {tables: {a: {KEY: 1}}}}}
          rules  | /definitions/step                    | {rules: {f: {steps: {a: {KEY: 1}}}}}
          rules  | /definitions/result                  | {rules: {f: {results: {a: {KEY: 1}}}}}
          rules  | /definitions/case                    | {rules: {f: {formula: [{KEY: 1}]}}}
          rules  | /definitions/example                 | {rules: {f: {examples: [{KEY: 1}]}}}
          config | /definitions/keys                    | {KEY: 1}
          config | /definitions/keys                    | {houserules: {KEY: 1}}
          config | /definitions/keys/properties/experiment | {experiment: {KEY: 1}}
          config | /definitions/keys/properties/record  | {record: {KEY: 1}}
          """)
  void theSchemaHasTheReadersKeysAndNoOther(String kind, String pointer, String place)
      throws IOException {
    List<String> keys = new ArrayList<>();
    Schemas.tree(kind).at(pointer + "/properties").fieldNames().forEachRemaining(keys::add);
    String unknown = place.replace("KEY", "zzzzzzzz");
    assertThat(String.join("\n", Schemas.complaints(kind, unknown))).contains("zzzzzzzz");

    Matcher listed =
        Pattern.compile(
                "(?s)unknown key 'zzzzzzzz'.*?the keys are ([\\w, ]+?)(?: and (\\d+) more)?\n")
            .matcher(read(kind, unknown).err());
    assertThat(listed.find()).isTrue();
    String[] named = listed.group(1).split(", ", -1);
    int more = listed.group(2) == null ? 0 : Integer.parseInt(listed.group(2));
    assertThat(keys).contains(named).hasSize(named.length + more);
    for (String key : keys) {
      assertThat(read(kind, place.replace("KEY", key)).err()).doesNotContain("unknown key");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"set", "rules", "config"})
  void everyKeyHasADescription(String kind) throws IOException {
    List<JsonNode> owners = new ArrayList<>();
    collectProperties(Schemas.tree(kind), owners);
    assertThat(owners).isNotEmpty();
    for (JsonNode properties : owners) {
      for (Map.Entry<String, JsonNode> key : properties.properties()) {
        JsonNode own = key.getValue();
        JsonNode described =
            own.has("description")
                ? own
                : Schemas.tree("rules").at(own.path("$ref").asText().replaceFirst(".*#", ""));
        assertThat(described.path("description").asText()).as(key.getKey()).endsWith(".");
      }
    }
  }

  private static void collectProperties(JsonNode node, List<JsonNode> found) {
    if (node.has("properties")) {
      found.add(node.get("properties"));
    }
    node.forEach(child -> collectProperties(child, found));
  }

  /** Has the product read the text as a file of that kind. */
  private Run read(String kind, String yaml) {
    Sets.write(folder.resolve("rules/test/set.yaml"), kind.equals("set") ? yaml : "format: 1");
    if (kind.equals("config")) {
      return Run.of(
          "use",
          "test",
          "--config",
          Sets.write(folder.resolve("houserules.yaml"), yaml).toString());
    }
    if (kind.equals("rules")) {
      Sets.write(folder.resolve("rules/test/topic.yaml"), yaml);
    }
    return Run.of("check", "--rules", folder.resolve("rules").toString());
  }
}
