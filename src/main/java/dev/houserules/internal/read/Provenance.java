package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Problems;
import dev.houserules.internal.yaml.Node;
import dev.houserules.internal.yaml.Node.Scalar;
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

  private final List<Layer> layers = new ArrayList<>();
  private final Map<String, Origin> writers = new HashMap<>();

  Provenance(List<Node> from, Problems problems) {
    for (Node node : from) {
      Fields fields = new Fields(node, node.position(), "this origin", KEYS, problems);
      Origin origin =
          new Origin(
              fields.scalar("set").map(Scalar::text).orElse(""),
              fields.whole("version", 1, Integer.MAX_VALUE).orElse(1L).intValue());
      layers.add(
          new Layer(origin, node.position(), fields.scalar("hash").map(Scalar::text).orElse("")));
      for (Node part : fields.items("wrote")) {
        if (part instanceof Scalar label) {
          writers.put(label.text(), origin);
        }
      }
    }
  }

  /** What {@code wrote} calls a part. */
  public static String label(String part) {
    return part.equals(Part.Step.RESULT) ? "the formula" : part;
  }

  public static String label(String table, List<Scalar> keys) {
    return table + " " + String.join(" ", keys.stream().map(Scalar::text).toList());
  }

  List<Layer> layers() {
    return layers;
  }

  /** What no override wrote is from the first set, and from the given one where none is named. */
  Origin of(String label, Origin otherwise) {
    return writers.getOrDefault(label, layers.isEmpty() ? otherwise : layers.get(0).origin());
  }
}
