package dev.houserules.internal.read;

import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.yaml.Node.Scalar;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A rule as written: by one set, or by several once merged.
 *
 * @param layers what each set wrote of it, from the one that added it to the last that changed it
 * @param parts params, tables and steps by name, the formula among them
 */
public record RuleText(
    String name,
    Position position,
    List<Layer> layers,
    Prose prose,
    @Nullable Scalar returns,
    Map<String, InputText> inputs,
    Map<String, Part> parts,
    List<ExampleText> examples) {

  /** The last set to write this rule, and its version. */
  public Origin origin() {
    return layers.get(layers.size() - 1).origin();
  }

  public List<Origin> origins() {
    return layers.stream().map(Layer::origin).toList();
  }

  /** The step of that name, which must exist. */
  public Part.Step step(String name) {
    if (parts.get(name) instanceof Part.Step step) {
      return step;
    }
    throw new IllegalArgumentException("no step " + name);
  }

  public Part.Step formula() {
    return step(Part.Step.RESULT);
  }

  /** The parts of one kind, without the formula. */
  public <T extends Part> List<T> all(Class<T> kind) {
    return parts.values().stream()
        .filter(part -> kind.isInstance(part) && !part.name().equals(Part.Step.RESULT))
        .map(kind::cast)
        .toList();
  }
}
