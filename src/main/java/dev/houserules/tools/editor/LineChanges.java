package dev.houserules.tools.editor;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How two texts differ, line by line. */
final class LineChanges {
  private LineChanges() {}

  static List<String> lines(String text) {
    return List.of(text.split("\n", -1));
  }

  /** For each later line, the earlier one that it is; -1 for a new one. */
  static int[] sources(List<String> earlier, List<String> later) {
    int[] sources = new int[later.size()];
    Arrays.fill(sources, -1);
    for (AbstractDelta<String> run : DiffUtils.diff(earlier, later, true).getDeltas()) {
      for (int i = 0; run.getType() == DeltaType.EQUAL && i < run.getTarget().size(); i++) {
        sources[run.getTarget().getPosition() + i] = run.getSource().getPosition() + i;
      }
    }
    return sources;
  }

  /** Only the lines that differ: a server's config may hold passwords on the others. */
  static List<JsonObject> json(String earlier, String later) {
    return runs(earlier, later).stream()
        .map(
            run ->
                new JsonObject()
                    .with("from", run.getSource().getPosition())
                    .with("removed", run.getSource().getLines())
                    .with("to", run.getTarget().getPosition())
                    .with("added", run.getTarget().getLines()))
        .toList();
  }

  /** With the changes of both sides; nothing where they touch the same lines, or neighbours. */
  static Optional<String> merged(String base, String mine, String theirs) {
    List<AbstractDelta<String>> all = new ArrayList<>(runs(base, mine));
    all.addAll(runs(base, theirs));
    all.sort(Comparator.comparingInt(run -> -run.getSource().getPosition()));
    List<String> lines = new ArrayList<>(lines(base));
    AbstractDelta<String> below = null;
    for (AbstractDelta<String> run : all) {
      int start = run.getSource().getPosition();
      int end = start + run.getSource().size();
      if (below == null || end < below.getSource().getPosition()) {
        lines.subList(start, end).clear();
        lines.addAll(start, run.getTarget().getLines());
      } else if (!run.getSource().equals(below.getSource())
          || !run.getTarget().getLines().equals(below.getTarget().getLines())) {
        return Optional.empty();
      }
      below = run;
    }
    return Optional.of(String.join("\n", lines));
  }

  private static List<AbstractDelta<String>> runs(String earlier, String later) {
    return DiffUtils.diff(lines(earlier), lines(later)).getDeltas();
  }
}
