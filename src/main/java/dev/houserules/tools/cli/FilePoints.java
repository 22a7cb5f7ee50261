package dev.houserules.tools.cli;

import dev.houserules.internal.compare.Points;
import dev.houserules.internal.compare.RulePair;
import dev.houserules.internal.number.Value;
import dev.houserules.tools.csv.Case;
import dev.houserules.tools.csv.CaseFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a file, as points to compare on.
 *
 * @param fixed values that hold for every row
 * @param unreadable takes each row that is no point
 */
record FilePoints(
    CaseFile cases, RulePair pair, Map<String, Value> fixed, Consumer<Case> unreadable)
    implements Points {
  @Override
  public long size() {
    return -1;
  }

  @Override
  public List<@Nullable Value[]> batch(long start, int most) {
    List<@Nullable Value[]> batch = new ArrayList<>();
    while (batch.size() < most) {
      Case row = cases.next().orElse(null);
      if (row == null) {
        break;
      }
      if (row.problems().isEmpty()) {
        row.values().putAll(fixed);
        batch.add(
            pair.inputs().stream()
                .map(input -> row.values().get(input.name()))
                .toArray(Value[]::new));
      } else {
        unreadable.accept(row);
      }
    }
    return batch;
  }
}
