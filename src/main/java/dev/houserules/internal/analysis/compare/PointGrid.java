package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Value;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Every combination of the inputs' values, the last input changing fastest; or a sample of them.
 */
public final class PointGrid implements PointSource {
  /** What a sample's draws start from, so that every run takes the same points. */
  private static final long SEED = 1;

  private final List<InputAxis> axes;
  private final BigInteger combinations;
  private final long size;

  private PointGrid(List<InputAxis> axes, long most) {
    this.axes = axes;
    combinations =
        axes.stream()
            .map(axis -> BigInteger.valueOf(axis.size()))
            .reduce(BigInteger.ONE, BigInteger::multiply);
    size = combinations.min(BigInteger.valueOf(most)).longValue();
  }

  static PointGrid full(List<InputAxis> axes) {
    PointGrid grid = new PointGrid(axes, Long.MAX_VALUE);
    if (grid.isSampled()) {
      throw Refusal.ofCall(
          "this grid has " + grid.combinations + " points, too many to count",
          "give the ranges larger steps");
    }
    return grid;
  }

  static PointGrid atMost(List<InputAxis> axes, long most) {
    return new PointGrid(axes, most);
  }

  public List<InputAxis> axes() {
    return axes;
  }

  /** The positions of the inputs that have several values. */
  public List<Integer> varying() {
    return IntStream.range(0, axes.size()).filter(i -> axes.get(i).size() > 1).boxed().toList();
  }

  public BigInteger combinations() {
    return combinations;
  }

  public boolean isSampled() {
    return !combinations.equals(BigInteger.valueOf(size));
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public List<@Nullable Value[]> batch(long start, int most) {
    int count = (int) Math.min(most, size - start);
    boolean sampled = isSampled();
    return new AbstractList<>() {
      @Override
      public @Nullable Value[] get(int index) {
        return sampled ? drawn(start + index) : numbered(start + index);
      }

      @Override
      public int size() {
        return count;
      }
    };
  }

  private @Nullable Value[] numbered(long position) {
    @Nullable Value[] point = new Value[axes.size()];
    long rest = position;
    for (int i = point.length - 1; i >= 0; i--) {
      InputAxis axis = axes.get(i);
      int index = 0;
      if (axis.size() > 1) {
        index = (int) (rest % axis.size());
        rest /= axis.size();
      }
      point[i] = axis.get(index);
    }
    return point;
  }

  private @Nullable Value[] drawn(long position) {
    @Nullable Value[] point = new Value[axes.size()];
    Dice dice = new Dice(Dice.mix(SEED + position));
    for (int i = 0; i < point.length; i++) {
      point[i] = axes.get(i).draw(dice);
    }
    return point;
  }
}
