package dev.houserules.internal.front.merge;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.SetText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One set's own text, which a stack may lay over more than it was written for.
 *
 * @param parent what it was written for: all that it extends, merged
 */
public record SetLayer(SetText text, MergedSet parent) {

  /**
   * Merges layers that have each been checked over their own parent, and that {@link ModConflicts}
   * has passed. All that an overlay could still object to is another mod's value of a choice, or a
   * rule that two mods add alike.
   */
  public static MergedSet stacked(List<SetLayer> layers) {
    MergedSet merged = MergedSet.EMPTY;
    for (SetLayer layer : layers) {
      merged = Overlay.merge(layer.text, merged, layer.replaced(), new Problems());
    }
    Map<String, RuleText> rules = new LinkedHashMap<>(merged.rules());
    rules.replaceAll((name, rule) -> new ModReasons(layers).joinedIn(rule));
    return new MergedSet(
        merged.lineage(),
        merged.title(),
        merged.description(),
        merged.site(),
        merged.choices(),
        merged.inputs(),
        merged.shared(),
        rules,
        merged.complete());
  }

  public String name() {
    return text.name();
  }

  ReplacedSteps replaced() {
    return ReplacedSteps.of(text, parent);
  }
}
