package dev.houserules.promises;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;

/** What a program can rely on in a JSON answer, one fact a line. */
final class JsonFacts {
  static final ObjectMapper MAPPER =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

  private JsonFacts() {}

  static JsonNode parse(String text) throws IOException {
    return MAPPER.readTree(text);
  }

  /**
   * The fields and their types, and the words that a program may test for, such as "error". Numbers
   * may be corrected and sentences reworded, so neither is among them.
   */
  static Set<String> shape(JsonNode answer) {
    Set<String> facts = new TreeSet<>();
    addShape("$", answer, facts);
    return facts;
  }

  /** Every value, in its place. */
  static Set<String> values(JsonNode answer) {
    Set<String> facts = new TreeSet<>();
    addValues("$", answer, facts);
    return facts;
  }

  private static void addShape(String path, JsonNode node, Set<String> facts) {
    facts.add(path);
    if (!node.isNull()) {
      facts.add(path + " is " + node.getNodeType());
    }
    if (node.isTextual() && node.asText().matches("[a-z][a-z0-9_/@]*")) {
      facts.add(path + " = " + node);
    }
    if (node.isArray()) {
      node.forEach(item -> addShape(path + "[]", item, facts));
    }
    node.properties()
        .forEach(field -> addShape(path + "." + field.getKey(), field.getValue(), facts));
  }

  private static void addValues(String path, JsonNode node, Set<String> facts) {
    if (node.isValueNode()) {
      facts.add(path + " = " + node);
    } else if (node.isArray()) {
      facts.add(path + " has " + node.size() + " items");
      for (int i = 0; i < node.size(); i++) {
        addValues(path + "[" + i + "]", node.get(i), facts);
      }
    }
    node.properties()
        .forEach(field -> addValues(path + "." + field.getKey(), field.getValue(), facts));
  }
}
