package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.tree.RuleInput;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How one rule differs.
 *
 * @param grid absent where the points were cases from a file
 * @param proof present where the prover was asked
 */
public record RuleFinding(
    RulePair pair, @Nullable PointGrid grid, ChangeTally tally, @Nullable RuleProof proof) {
  public RuleFinding(RulePair pair, @Nullable PointGrid grid, ChangeTally tally) {
    this(pair, grid, tally, null);
  }

  public RuleFinding with(RuleProof found) {
    return new RuleFinding(pair, grid, tally, found);
  }

  public List<RuleTextLine> changes() {
    return RuleTextLine.of(pair).stream().filter(RuleTextLine::differs).toList();
  }

  public boolean isSampled() {
    return grid != null && grid.isSampled();
  }

  /** Whether its means and chances come from a sample of calls. */
  public boolean isEstimate() {
    return pair.calls() > 0 && tally.answered() > 0;
  }

  /** Whether the rules differ and no point says how: every one failed, or there was none. */
  public boolean isUntested() {
    return tally.answered() == 0 && tally.changed() == 0 && !pair.isSame();
  }

  /** A difference that no point could test counts, so that a gate never passes blind. */
  public boolean showsAChange() {
    return tally.changed() > 0 || isUntested() || (proof != null && proof.showsAChange());
  }

  /** The inputs that stayed at their default for want of typical values. */
  public List<String> heldAtDefault() {
    return inputsFrom(InputAxis.AxisSource.GIVEN).isEmpty()
        ? inputsFrom(InputAxis.AxisSource.DEFAULT)
        : List.of();
  }

  /** The inputs whose values come from that source. One by choice is named once if all do. */
  public List<String> inputsFrom(InputAxis.AxisSource source) {
    List<InputAxis> axes = grid == null ? List.of() : grid.axes();
    List<RuleInput> inputs =
        IntStream.range(0, axes.size())
            .filter(i -> axes.get(i).source() == source)
            .mapToObj(pair.inputs()::get)
            .toList();
    Set<String> partly =
        pair.inputs().stream()
            .filter(input -> !inputs.contains(input))
            .map(RuleInput::declaredName)
            .collect(Collectors.toSet());
    return inputs.stream()
        .map(input -> partly.contains(input.declaredName()) ? input.name() : input.declaredName())
        .distinct()
        .toList();
  }
}
