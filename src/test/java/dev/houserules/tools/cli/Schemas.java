package dev.houserules.tools.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/** Checks YAML against our JSON Schemas as an editor does, with no code of the product's. */
final class Schemas {
  private static final String MODELINE = "# yaml-language-server: $schema=";
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_7,
          builder ->
              builder.schemas(
                  uri -> uri.startsWith("file:") ? read(Path.of(URI.create(uri))) : null));

  private Schemas() {}

  static Path file(String kind) {
    return Path.of("rules/schemas/" + kind + ".schema.json");
  }

  static JsonNode tree(String kind) throws IOException {
    return JSON.readTree(read(file(kind)));
  }

  static List<String> complaints(String kind, String yaml) {
    return complaints(file(kind), yaml);
  }

  /** Against the schema that the file's first line names. */
  static List<String> complaints(Path file) {
    String first = read(file).lines().findFirst().orElseThrow();
    return first.startsWith(MODELINE)
        ? complaints(Path.of(file.toUri().resolve(first.substring(MODELINE.length()))), read(file))
        : List.of("it names no schema");
  }

  private static List<String> complaints(Path schema, String yaml) {
    // We read a non-breaking space as indentation, which YAML does not.
    LoaderOptions manyAnchors = new LoaderOptions();
    manyAnchors.setMaxAliasesForCollections(1000);
    JsonNode document = JSON.valueToTree(new Yaml(manyAnchors).load(yaml.replace('\u00a0', ' ')));
    return REGISTRY
        .getSchema(SchemaLocation.of(schema.toUri().toString()))
        .validate(document)
        .stream()
        .map(String::valueOf)
        .toList();
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
