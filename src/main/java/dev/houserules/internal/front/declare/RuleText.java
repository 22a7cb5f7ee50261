package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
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
    SourcePosition position,
    List<RuleLayer> layers,
    RuleProse prose,
    @Nullable Scalar returns,
    Map<String, InputText> inputs,
    Map<String, RulePart> parts,
    List<ExampleText> examples) {

  /** The last set to write this rule, and its version. */
  public RuleOrigin origin() {
    return layers.get(layers.size() - 1).origin();
  }

  public List<RuleOrigin> origins() {
    return layers.stream().map(RuleLayer::origin).toList();
  }

  public RuleText with(List<RuleLayer> otherLayers, Map<String, RulePart> otherParts) {
    return new RuleText(name, position, otherLayers, prose, returns, inputs, otherParts, examples);
  }

  /** The step of that name, which must exist. */
  public RulePart.StepText step(String name) {
    if (parts.get(name) instanceof RulePart.StepText step) {
      return step;
    }
    throw new IllegalArgumentException("no step " + name);
  }

  public RulePart.StepText formula() {
    return step(RulePart.StepText.RESULT);
  }

  /** The parts of one kind, without the formula. */
  public <T extends RulePart> List<T> all(Class<T> kind) {
    return parts.values().stream()
        .filter(part -> kind.isInstance(part) && !part.name().equals(RulePart.StepText.RESULT))
        .map(kind::cast)
        .toList();
  }

  public RuleText with(RuleProse otherProse) {
    return new RuleText(name, position, layers, otherProse, returns, inputs, parts, examples);
  }
}
