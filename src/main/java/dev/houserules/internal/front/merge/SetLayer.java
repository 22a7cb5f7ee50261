package dev.houserules.internal.front.merge;

import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.front.declare.SetText;
import java.util.List;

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
    return merged;
  }

  public String name() {
    return text.name();
  }

  ReplacedSteps replaced() {
    return ReplacedSteps.of(text, parent);
  }
}
