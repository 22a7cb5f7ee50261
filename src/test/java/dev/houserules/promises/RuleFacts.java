package dev.houserules.promises;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import java.util.TreeSet;

/** What a server's calls and an admin's overlays rely on in a folder's sets, one fact a line. */
final class RuleFacts {
  private RuleFacts() {}

  static Set<String> of(ServeProcess server) throws Exception {
    Set<String> facts = new TreeSet<>();
    for (JsonNode set : server.get("/v1/sets").required("sets")) {
      for (JsonNode rule : server.rules(set.get("set").asText())) {
        addRule(set.get("set").asText() + " " + rule.get("rule").asText(), rule, facts);
      }
    }
    return facts;
  }

  private static void addRule(String name, JsonNode rule, Set<String> facts) {
    facts.add(name + " returns " + rule.required("returns"));
    if (!rule.required("dice").asBoolean()) {
      facts.add(name + " needs no dice");
    }
    rule.required("params").forEach(param -> facts.add(name + " has param " + param.get("name")));
    JsonNode inputs = rule.required("inputs");
    int needed = 0;
    for (int i = 0; i < inputs.size(); i++) {
      // A formula may pass inputs by position, so a new one goes last.
      addInput(name + " input " + (i + 1) + " " + inputs.get(i).get("name"), inputs.get(i), facts);
      needed = inputs.get(i).has("default") ? needed : i + 1;
    }
    for (int given = needed; given <= inputs.size(); given++) {
      facts.add(name + " needs no input after the first " + given);
    }
  }

  private static void addInput(String name, JsonNode input, Set<String> facts) {
    String type = input.required("type").asText();
    if (input.has("values")) {
      input.get("values").forEach(value -> facts.add(name + " takes " + value));
    } else {
      facts.add(name + " takes " + type);
    }
    if (type.equals("decimal")) {
      facts.add(name + " takes int");
    }
    if (input.has("default")) {
      facts.add(name + " may be left out");
    }
  }
}
