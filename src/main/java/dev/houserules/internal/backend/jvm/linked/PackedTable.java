package dev.houserules.internal.backend.jvm.linked;

import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Choice;
import dev.houserules.internal.tree.Table;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A table as an array of tops over one shared bottom. It is a record so that the JIT takes its
 * fields as constants.
 *
 * @param low the least top that it can give
 * @param isFull whether no top is missing
 * @param bottoms present where no bottom is shared: it gives that of each top
 */
@SuppressWarnings("ArrayRecordComponent")
public record PackedTable(
    KeyAxis rows,
    KeyAxis columns,
    long[] tops,
    long otherwise,
    long bottom,
    long low,
    long high,
    boolean isFull,
    @Nullable PackedTable bottoms) {
  public static final long MISSING = Long.MIN_VALUE;

  private static final int MOST_CELLS = 1 << 20;
  private static final int MOST_GAPS = 256;

  /**
   * The keys along one side, sorted. Where they have few gaps, those get cells too, and a
   * subtraction finds a key.
   *
   * @param banded whether the keys are where bands start, as on a side with spans
   */
  public record KeyAxis(long[] keys, long first, int size, boolean dense, boolean banded) {
    static KeyAxis of(Table table, int side) {
      List<Num> starts = side < table.bands().size() ? table.bands().get(side).starts() : List.of();
      if (!starts.isEmpty()) {
        return new KeyAxis(
            starts.stream().mapToLong(Num::numerator).toArray(), 0, starts.size() + 1, false, true);
      }
      // Every value of a choice gets a cell, so that none needs a test.
      Choice choice = side < table.keyTypes().size() ? table.keyTypes().get(side).choice() : null;
      long[] keys =
          LongStream.concat(
                  LongStream.range(0, choice == null ? 0 : choice.values().size()),
                  table.cells().keySet().stream().mapToLong(cell -> key(cell, side)))
              .distinct()
              .sorted()
              .toArray();
      long first = keys.length == 0 ? 0 : keys[0];
      long span = keys.length == 0 ? 0 : keys[keys.length - 1] - first + 1;
      boolean dense = span >= keys.length && span <= keys.length + MOST_GAPS;
      return new KeyAxis(keys, first, dense ? (int) span : keys.length, dense, false);
    }

    /** Whether a subtraction finds every key from low to high. */
    public boolean covers(long low, long high) {
      return dense && indexOf(low) >= 0 && indexOf(high) >= 0;
    }

    /** Where a cell of the table goes. */
    int indexOfBand(long band) {
      return banded ? (int) band : indexOf(band);
    }

    /** A binary search with no jump on the key, which could not be predicted. */
    private int countUpTo(long key) {
      if (keys.length == 0) {
        return 0;
      }
      int base = 0;
      for (int left = keys.length; left > 1; left -= left >> 1) {
        base += (left >> 1) & (int) ~BranchlessMath.ifAnyLess(key, keys[base + (left >> 1)]);
      }
      return base + 1 + (int) BranchlessMath.ifAnyLess(key, keys[base]);
    }

    /** Negative where there is no such key. */
    int indexOf(long key) {
      if (!dense) {
        int below = countUpTo(key);
        return banded ? below : below > 0 && keys[below - 1] == key ? below - 1 : -1;
      }
      return key >= first && key - first >= 0 && key - first < size ? (int) (key - first) : -1;
    }
  }

  /** Nothing where its numbers or its size are too large. */
  public static Optional<PackedTable> of(Table table) {
    boolean small =
        table.values().stream().allMatch(Num::isSmall)
            && table.cells().keySet().stream().flatMap(List::stream).allMatch(Num::isLong)
            && table.bands().stream().flatMap(side -> side.starts().stream()).allMatch(Num::isLong);
    if (!small) {
      return Optional.empty();
    }
    KeyAxis rows = KeyAxis.of(table, 0);
    KeyAxis columns = KeyAxis.of(table, 1);
    if ((long) rows.size() * columns.size() > MOST_CELLS) {
      return Optional.empty();
    }
    Num bottom = Num.ONE;
    for (Num value : table.values()) {
      bottom =
          bottom.isLong()
              ? bottom.times(
                  Num.of(Num.fraction(bottom.numerator(), value.denominator()).denominator()))
              : bottom;
    }
    Num shared = bottom;
    if (shared.isLong()
        && table.values().stream().allMatch(value -> value.times(shared).isLong())) {
      return Optional.of(
          packed(
              table,
              rows,
              columns,
              value -> value.times(shared).numerator(),
              shared.numerator(),
              null));
    }
    return Optional.of(
        packed(
            table,
            rows,
            columns,
            Num::numerator,
            1,
            packed(table, rows, columns, Num::denominator, 1, null)));
  }

  private static PackedTable packed(
      Table table,
      KeyAxis rows,
      KeyAxis columns,
      ToLongFunction<Num> top,
      long bottom,
      @Nullable PackedTable bottoms) {
    Num fallback = table.otherwise();
    long otherwise = fallback == null ? MISSING : top.applyAsLong(fallback);
    long[] tops = new long[rows.size() * columns.size()];
    Arrays.fill(tops, otherwise);
    table
        .cells()
        .forEach(
            (keys, value) ->
                tops[
                        rows.indexOfBand(key(keys, 0)) * columns.size()
                            + columns.indexOfBand(key(keys, 1))] =
                    top.applyAsLong(value));
    LongSummaryStatistics bounds = bounds(tops, otherwise);
    boolean isFull = Arrays.stream(tops).noneMatch(each -> each == MISSING);
    return new PackedTable(
        rows, columns, tops, otherwise, bottom, bounds.getMin(), bounds.getMax(), isFull, bottoms);
  }

  /** A table with one key has the one column 0. */
  long get(long row, long column) {
    int down = rows.indexOf(row);
    int across = columns.indexOf(column);
    return down < 0 || across < 0 ? otherwise : tops[down * columns.size() + across];
  }

  private static LongSummaryStatistics bounds(long[] tops, long otherwise) {
    LongSummaryStatistics bounds =
        Arrays.stream(tops).filter(top -> top != MISSING).summaryStatistics();
    if (otherwise != MISSING || bounds.getCount() == 0) {
      bounds.accept(otherwise);
    }
    return bounds;
  }

  private static long key(List<Num> keys, int side) {
    return side < keys.size() ? keys.get(side).numerator() : 0;
  }
}
