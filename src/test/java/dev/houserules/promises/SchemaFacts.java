package dev.houserules.promises;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The keys, types and words of JSON Schemas. References are followed, so the way that a schema is
 * cut into definitions is no promise.
 */
final class SchemaFacts {
  private enum Writer {
    USER,
    PRODUCT
  }

  private final Map<String, JsonNode> files;
  private final Set<String> facts = new TreeSet<>();
  private final List<JsonNode> open = new ArrayList<>();

  private SchemaFacts(Map<String, JsonNode> files) {
    this.files = files;
  }

  /** Of schemas that may refer to each other, by their files' names. */
  static Set<String> ofFiles(Map<String, JsonNode> files) {
    SchemaFacts all = new SchemaFacts(files);
    files.forEach((name, schema) -> all.add(name + ": $", schema, schema, Writer.USER));
    return all.facts;
  }

  static Set<String> ofOpenApi(JsonNode api) {
    SchemaFacts all = new SchemaFacts(Map.of());
    for (var path : api.required("paths").properties()) {
      for (var method : path.getValue().properties()) {
        all.addRoute(method.getKey() + " " + path.getKey(), method.getValue(), api);
      }
    }
    return all.facts;
  }

  private void addRoute(String route, JsonNode operation, JsonNode api) {
    facts.add(route + " is named " + operation.path("operationId"));
    for (JsonNode each : operation.path("parameters")) {
      JsonNode parameter = followed(each, api);
      String name = route + " " + parameter.get("in").asText() + " " + parameter.get("name");
      add(name, parameter.path("schema"), api, Writer.USER);
      if (!parameter.path("required").asBoolean()) {
        facts.add(name + " may be left out");
      }
    }
    addBody(route + " takes", operation.path("requestBody"), api, Writer.USER);
    for (var response : operation.path("responses").properties()) {
      addBody(route + " answers " + response.getKey(), response.getValue(), api, Writer.PRODUCT);
    }
  }

  private void addBody(String name, JsonNode body, JsonNode api, Writer writer) {
    for (var type : followed(body, api).path("content").properties()) {
      add(name + " " + type.getKey() + ": $", type.getValue().path("schema"), api, writer);
    }
  }

  private static JsonNode followed(JsonNode node, JsonNode api) {
    return node.has("$ref") ? api.requiredAt(node.get("$ref").asText().substring(1)) : node;
  }

  private void add(String path, JsonNode schema, JsonNode file, Writer writer) {
    if (!schema.isObject() || open.contains(schema)) {
      return;
    }
    open.add(schema);
    facts.add(path);
    if (schema.has("$ref")) {
      String[] target = schema.get("$ref").asText().split("#", -1);
      JsonNode other = target[0].isEmpty() ? file : files.get(target[0]);
      add(path, other.requiredAt(target[1]), other, writer);
    }
    each(schema.path("type")).forEach(type -> facts.add(path + " may be " + type.asText()));
    each(schema.path("enum")).forEach(word -> facts.add(path + " may be " + word));
    for (String branch : List.of("allOf", "anyOf", "oneOf", "then", "else")) {
      each(schema.path(branch)).forEach(part -> add(path, part, file, writer));
    }
    add(path + "[]", schema.path("items"), file, writer);
    add(path + ".*", schema.path("additionalProperties"), file, writer);
    schema.path("patternProperties").forEach(part -> add(path + ".*", part, file, writer));
    List<String> required = each(schema.path("required")).stream().map(JsonNode::asText).toList();
    for (var key : schema.path("properties").properties()) {
      String inner = path + "." + key.getKey();
      add(inner, key.getValue(), file, writer);
      if (writer == Writer.USER && !required.contains(key.getKey())) {
        facts.add(inner + " may be left out");
      } else if (writer == Writer.PRODUCT && required.contains(key.getKey())) {
        facts.add(inner + " is always there");
      }
    }
    open.remove(open.size() - 1);
  }

  private static List<JsonNode> each(JsonNode node) {
    return node.isArray() || node.isMissingNode() ? node.valueStream().toList() : List.of(node);
  }
}
