package dev.houserules.internal.front.declare;

import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.LinkedHashMap;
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
    List<ExampleText> examples,
    Map<String, GuaranteeText> guarantees) {

  /** The last set to write this rule, and its version. */
  public RuleOrigin origin() {
    return layers.get(layers.size() - 1).origin();
  }

  public List<RuleOrigin> origins() {
    return layers.stream().map(RuleLayer::origin).toList();
  }

  /**
   * The step of that name, which must exist. After a dot comes a step of its rounds, or a choice's
   * value.
   */
  public RulePart.StepText step(String name) {
    String[] path = name.split("\\.", -1);
    if (!(parts.get(path[0]) instanceof RulePart.StepText first)) {
      if (name.isEmpty()) {
        return standIn(
            String.join(", ", results().stream().map(RulePart::name).toList()), position);
      }
      throw new IllegalArgumentException("no step " + name);
    }
    RulePart.StepText step = first;
    for (int i = 1; i < path.length && step.body() instanceof BodyText.RoundsText rounds; i++) {
      String inner = path[i];
      step =
          rounds.steps().stream()
              .filter(each -> each.name().equals(inner))
              .findFirst()
              .orElse(step);
    }
    return step;
  }

  public RuleText with(List<RuleLayer> otherLayers, Map<String, RulePart> otherParts) {
    return new RuleText(
        name, position, otherLayers, prose, returns, inputs, otherParts, examples, guarantees);
  }

  /** False where it only has results; {@link #formula} then lists their names. */
  public boolean hasFormula() {
    return parts.containsKey(RulePart.StepText.RESULT);
  }

  public List<RulePart.StepText> results() {
    return all(RulePart.StepText.class).stream().filter(step -> step.traits().isResult()).toList();
  }

  /** As if it were a rule that gives only that result: RESULT, or RESULT.VALUE. */
  public RuleText ofResult(String result) {
    RulePart.StepText step = step(result);
    Map<String, RulePart> only = new LinkedHashMap<>(parts);
    only.put(RulePart.StepText.RESULT, standIn(result, step.position()));
    Translations title =
        result.equals(step.name())
            ? step.title()
            : step.title()
                .qualifiedBy(Translations.NONE, result.substring(step.name().length() + 1));
    return new RuleText(
        name + "." + result,
        step.position(),
        layers,
        new RuleProse(
            title,
            prose.topic(),
            step.traits().description(),
            step.traits().unit(),
            prose.why(),
            prose.sources(),
            prose.assumptions(),
            Map.of()),
        step.traits().returns(),
        inputs,
        only,
        List.of(),
        Map.of());
  }

  private RulePart.StepText standIn(String text, SourcePosition at) {
    return new RulePart.StepText(
        RulePart.StepText.RESULT,
        at,
        origin(),
        Translations.NONE,
        new BodyText.Formula(Scalar.of(text, at), null));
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
    return new RuleText(
        name, position, layers, otherProse, returns, inputs, parts, examples, guarantees);
  }
}
