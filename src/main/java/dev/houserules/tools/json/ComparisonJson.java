package dev.houserules.tools.json;

import dev.houserules.internal.compare.Answered;
import dev.houserules.internal.compare.Axis;
import dev.houserules.internal.compare.Finding;
import dev.houserules.internal.compare.Point;
import dev.houserules.internal.compare.RulePair;
import dev.houserules.internal.compare.Tally;
import dev.houserules.internal.compare.TextLine;
import dev.houserules.internal.number.Value;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import org.jspecify.annotations.Nullable;

/** How a rule differs, as JSON. */
public final class ComparisonJson {
  private ComparisonJson() {}

  public static Json finding(Finding finding) {
    RulePair pair = finding.pair();
    Tally tally = finding.tally();
    boolean answered = tally.answered() > 0;
    return new Json()
        .with("rule", pair.name())
        .with("text_changes", finding.changes().stream().map(ComparisonJson::line).toList())
        .with("dice", pair.rollsDice())
        .with("points", tally.points())
        .with("sampled", finding.isSampled())
        .with("guessed_inputs", finding.inputsFrom(Axis.Source.GUESSED))
        .with("default_inputs", finding.heldAtDefault())
        .with("changed", tally.changed())
        .with("up", tally.up())
        .with("down", tally.down())
        .with("failed_in_a", tally.failedInA())
        .with("failed_in_b", tally.failedInB())
        .with("failed_in_both", tally.failedInBoth())
        .with("mean_a", answered ? tally.meanA() : null)
        .with("mean_b", answered ? tally.meanB() : null)
        .with("mean_gap", answered ? tally.meanGap() : null)
        .with(
            "largest_gap",
            tally
                .largestGap()
                .map(point -> point(pair, point).with("gap", point.gap()))
                .orElse(null))
        .withAny(
            "largest_shift", tally.largestShift().map(largest -> shift(pair, largest)).orElse(null))
        .withAny(
            "first_failure", tally.firstFailure().map(point -> point(pair, point)).orElse(null));
  }

  private static Json line(TextLine line) {
    return new Json()
        .with("kind", line.kind().word())
        .withAny("name", line.name())
        .withAny("a", line.a())
        .withAny("b", line.b());
  }

  private static Json point(RulePair pair, Point point) {
    return new Json()
        .with("inputs", inputs(pair, point))
        .with("a", value(point.a(), pair.type()))
        .with("b", value(point.b(), pair.type()))
        .withAny("error_a", point.a().error())
        .withAny("error_b", point.b().error());
  }

  private static Json shift(RulePair pair, Tally.LargestShift largest) {
    return new Json()
        .with("inputs", inputs(pair, largest.point()))
        .with("outcome", Json.value(largest.shift().outcome(), pair.outcomeType()))
        .with("a", largest.shift().a())
        .with("b", largest.shift().b());
  }

  private static Json inputs(RulePair pair, Point point) {
    Json inputs = new Json();
    for (int i = 0; i < point.inputs().length; i++) {
      RuleInput input = pair.inputs().get(i);
      Value value = point.inputs()[i];
      inputs.withAny(input.name(), value == null ? null : Json.value(value, input.type()));
    }
    return inputs;
  }

  private static @Nullable Object value(Answered side, Type type) {
    return side.failed() ? null : Json.value(side.value(), type);
  }
}
