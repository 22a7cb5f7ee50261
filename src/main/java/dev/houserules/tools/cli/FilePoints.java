package dev.houserules.tools.cli;

import dev.houserules.internal.analysis.compare.PointSource;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.base.number.Value;
import dev.houserules.tools.csv.CaseFile;
import dev.houserules.tools.csv.CaseRow;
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
    CaseFile cases, RulePair pair, Map<String, Value> fixed, Consumer<CaseRow> unreadable)
    implements PointSource {
  @Override
  public long size() {
    return -1;
  }

  @Override
  public List<@Nullable Value[]> batch(long start, int most) {
    List<@Nullable Value[]> batch = new ArrayList<>();
    while (batch.size() < most) {
      CaseRow row = cases.next().orElse(null);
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
