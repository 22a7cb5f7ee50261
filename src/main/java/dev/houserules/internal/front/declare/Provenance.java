package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.front.yaml.YamlNode;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The {@code from} of a rule in a release: the sets that were merged into it, and the parts that
 * each override wrote.
 */
public final class Provenance {
  private static final List<String> KEYS = List.of("set", "version", "hash", "wrote");

  private final List<RuleLayer> layers = new ArrayList<>();
  private final Map<String, RuleOrigin> writers = new HashMap<>();

  Provenance(List<YamlNode> from, Problems problems) {
    for (YamlNode node : from) {
      YamlFields fields = new YamlFields(node, node.position(), "this origin", KEYS, problems);
      RuleOrigin origin =
          new RuleOrigin(
              fields.scalar("set").map(Scalar::text).orElse(""),
              fields.whole("version", 1, Integer.MAX_VALUE).orElse(1L).intValue());
      layers.add(
          new RuleLayer(
              origin, node.position(), fields.scalar("hash").map(Scalar::text).orElse("")));
      for (YamlNode part : fields.items("wrote")) {
        if (part instanceof Scalar label) {
          writers.put(label.text(), origin);
        }
      }
    }
  }

  /** What {@code wrote} calls a part. */
  public static String label(String part) {
    return part.equals(RulePart.StepText.RESULT) ? "the formula" : part;
  }

  public static String label(String table, List<Scalar> keys) {
    return table + " " + String.join(" ", keys.stream().map(Scalar::text).toList());
  }

  List<RuleLayer> layers() {
    return layers;
  }

  /** What no override wrote is from the first set, and from the given one where none is named. */
  RuleOrigin of(String label, RuleOrigin otherwise) {
    return writers.getOrDefault(label, layers.isEmpty() ? otherwise : layers.get(0).origin());
  }
}
