package dev.houserules.internal.front.merge;

import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.front.declare.RuleText;
import dev.houserules.internal.front.declare.SetText;
import dev.houserules.internal.front.syntax.ParentCall;
import java.util.Map;

/**
 * Keeps what one set's overrides replace, where they build on it with {@code parent()}. It stays as
 * an ordinary step under another name, so nothing past the checker knows of {@code parent()}.
 *
 * @param callsRule whether the set knows a rule named {@code parent}, which its calls then mean
 */
record ReplacedSteps(boolean callsRule) {
  static ReplacedSteps of(SetText set, MergedSet parent) {
    return new ReplacedSteps(
        set.rules().containsKey(ParentCall.NAME) || parent.rules().containsKey(ParentCall.NAME));
  }

  boolean buildsOnParent(RulePart part) {
    return !callsRule
        && part instanceof RulePart.StepText step
        && step.body().formulas().stream().anyMatch(each -> ParentCall.isIn(each.text()));
  }

  /** Among the merged parts, moves each replaced step and those under it down, or drops them. */
  void keep(RuleText inherited, RuleText override, Map<String, RulePart> merged) {
    for (RulePart part : override.parts().values()) {
      boolean kept = buildsOnParent(part);
      String name = part.name();
      while (inherited.parts().get(name) instanceof RulePart.StepText replaced) {
        name = ParentCall.target(name);
        if (kept) {
          merged.put(name, replaced.renamed(name));
        } else {
          merged.remove(name);
        }
      }
    }
  }
}
