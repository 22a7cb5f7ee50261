package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the value of {@code extends}.
 *
 * @param children the sets that are waiting for these parents, from the first one asked for
 */
record ParentNames(RulesFolder folder, Set<String> children, Problems problems) {
  private static final String SAMPLE = "write extends: [first_set, second_set]";

  /** Each parent in order, with the place that names it. Nothing after a mistake, as reported. */
  Optional<Map<String, SourcePosition>> read(YamlNode value) {
    int errorsBefore = problems.errorsReported();
    List<YamlNode> items = value instanceof YamlNode.Sequence list ? list.items() : List.of(value);
    if (items.isEmpty()) {
      problems.error(
          value.position(), "'extends' lists no set", "name at least one, or remove the line");
    }
    Map<String, SourcePosition> parents = new LinkedHashMap<>();
    for (YamlNode item : items) {
      if (item instanceof YamlNode.Scalar named && !named.isEmpty()) {
        add(named, parents);
      } else {
        problems.error(item.position(), "'extends' takes a set's name, or a list of them", SAMPLE);
      }
    }
    return problems.errorsReported() == errorsBefore ? Optional.of(parents) : Optional.empty();
  }

  private void add(YamlNode.Scalar named, Map<String, SourcePosition> parents) {
    String name = RulesFolder.normalised(named.text());
    if (parents.putIfAbsent(name, named.position()) != null) {
      problems.error(
          named.position(),
          "'" + name + "' is listed twice in 'extends'",
          "keep one of the two: a set applies only once");
    } else if (children.contains(name)) {
      problems.error(
          named.position(),
          "sets extend each other in a circle: " + NameMatching.cycle(children, name),
          "remove one of these 'extends'");
    } else if (!folder.has(name)) {
      problems.error(
          named.position(),
          "there is no set '" + named.text() + "' to extend",
          name.contains(",") ? "for several sets, " + SAMPLE : folder.suggest(name));
    }
  }
}
