package dev.houserules.internal.compare;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How one rule differs.
 *
 * @param grid absent where the points were cases from a file
 */
public record Finding(RulePair pair, @Nullable Grid grid, Tally tally) {
  public List<TextLine> changes() {
    return TextLine.of(pair).stream().filter(TextLine::differs).toList();
  }

  public boolean isSampled() {
    return grid != null && grid.isSampled();
  }

  /** Whether the rules differ and no point says how: every one failed, or there was none. */
  public boolean isUntested() {
    return tally.answered() == 0 && tally.changed() == 0 && !pair.isSame();
  }

  /** The inputs that stayed at their default for want of typical values. */
  public List<String> heldAtDefault() {
    return inputsFrom(Axis.Source.GIVEN).isEmpty() ? inputsFrom(Axis.Source.DEFAULT) : List.of();
  }

  /** The inputs whose values come from that source. */
  public List<String> inputsFrom(Axis.Source source) {
    List<Axis> axes = grid == null ? List.of() : grid.axes();
    return IntStream.range(0, axes.size())
        .filter(i -> axes.get(i).source() == source)
        .mapToObj(i -> pair.inputs().get(i).name())
        .toList();
  }
}
