package dev.houserules.internal.sets.load;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.check.SetChecker;
import dev.houserules.internal.front.check.StackChecker;
import dev.houserules.internal.front.declare.SetText;
import dev.houserules.internal.front.merge.MergedSet;
import dev.houserules.internal.front.merge.ModConflicts;
import dev.houserules.internal.front.merge.SetLayer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The several parents of one set, which apply from left to right. */
record ModStack(List<StackedParent> parents) {
  /** A parent, and the place in {@code extends} that names it. */
  record StackedParent(String name, SourcePosition position, DraftSet draft) {
    boolean has(String ancestor) {
      return draft.layers().stream().anyMatch(layer -> layer.name().equals(ancestor));
    }
  }

  /** Merges a set over all of them and checks it. The problems are those met in reading it. */
  DraftSet overlaid(SetText text, Problems read) {
    int errorsBefore = read.errorsReported();
    Map<String, SetLayer> byName = new LinkedHashMap<>();
    Map<Problem, Problem> worded = new HashMap<>();
    for (StackedParent parent : parents) {
      parent.draft.problems().stream().filter(Problem::isError).forEach(read::add);
      parent.draft.layers().forEach(layer -> byName.putIfAbsent(layer.name(), layer));
      parent.draft.worded().forEach(worded::putIfAbsent);
    }
    List<SetLayer> layers = List.copyOf(byName.values());
    if (read.errorsReported() == errorsBefore && sharesEveryRelease(layers, read)) {
      ModConflicts.report(layers, text, read);
    }
    if (read.errorsReported() > errorsBefore) {
      return DraftSet.unusable(read);
    }
    MergedSet merged = SetLayer.stacked(layers);
    // The set may mend what is wrong with the bare stack, so only its own check reports.
    Map<String, RuleDefinition> bare = SetChecker.check(merged, Map.of(), new Problems());
    DraftSet stack =
        new DraftSet(merged, layers, List.of(), bare, List.of(), worded, null)
            .overlaid(text, parents.stream().map(StackedParent::name).toList(), read);
    if (!read.hasErrors()) {
      StackChecker checker = new StackChecker(text.name(), bare, stack.rules(), read);
      parents.forEach(parent -> checker.check(parent.draft.rules(), set -> !isShared(set)));
    }
    return stack.with(read);
  }

  /** A release has its ancestors merged in, so none of them could apply only once. */
  private boolean sharesEveryRelease(List<SetLayer> layers, Problems problems) {
    for (SetLayer layer : layers) {
      if (layer.text().release() != null && !isShared(layer.name())) {
        StackedParent parent =
            parents.stream().filter(each -> each.has(layer.name())).findFirst().orElseThrow();
        problems.error(
            parent.position,
            (parent.name.equals(layer.name()) ? "" : parent.name + " builds on a release, and ")
                + "the release "
                + layer.name()
                + " can only be stacked with sets that extend it",
            "name the set without the @; to freeze the stack, release this set itself");
        return false;
      }
    }
    return true;
  }

  private boolean isShared(String ancestor) {
    return parents.stream().allMatch(parent -> parent.has(ancestor));
  }
}
