package dev.houserules.tools.json;

import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.InputAxis;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleProof;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import dev.houserules.internal.analysis.compare.SideAnswer;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a rule differs, as JSON. */
public final class ComparisonJson {
  private ComparisonJson() {}

  public static JsonObject finding(RuleFinding finding) {
    RulePair pair = finding.pair();
    ChangeTally tally = finding.tally();
    boolean answered = tally.answered() > 0;
    return new JsonObject()
        .with("rule", pair.name())
        .with("text_changes", finding.changes().stream().map(ComparisonJson::line).toList())
        .with("dice", pair.rollsDice())
        .with("points", tally.points())
        .with("sampled", finding.isSampled() || pair.calls() > 0)
        .withAny("calls", pair.calls() > 0 ? pair.calls() : null)
        .with("guessed_inputs", finding.inputsFrom(InputAxis.AxisSource.GUESSED))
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
        .withAny("mean_error", finding.isEstimate() ? tally.meanError() : null)
        .with(
            "largest_gap",
            tally
                .largestGap()
                .map(point -> point(pair, point).with("gap", point.gap()))
                .orElse(null))
        .withAny(
            "largest_shift", tally.largestShift().map(largest -> shift(pair, largest)).orElse(null))
        .withAny(
            "first_failure", tally.firstFailure().map(point -> point(pair, point)).orElse(null))
        .withAny("proof", finding.proof() == null ? null : proof(pair, finding.proof()));
  }

  private static JsonObject proof(RulePair pair, RuleProof proof) {
    JsonObject fails = proof.fails() == null ? null : example(pair, proof.fails());
    return new JsonObject()
        .with("verdict", proof.verdict())
        .with("up", proof.up() == null ? fails : example(pair, proof.up()))
        .with("down", proof.down() == null ? fails : example(pair, proof.down()))
        .withAny("fails", fails)
        .withAny(
            "reason",
            proof.open() != null && proof.verdict().equals("open") ? proof.open().word() : null);
  }

  private static JsonObject example(RulePair pair, ComparedPoint point) {
    return point(pair, point).with("inputs", exactInputs(pair.inputs(), point.inputs()));
  }

  /** A number that would print with a digit lost, such as 1/3, is a text that an input takes. */
  static JsonObject exactInputs(List<RuleInput> inputs, @Nullable Value[] values) {
    JsonObject json = new JsonObject();
    for (int i = 0; i < values.length; i++) {
      Value value = values[i];
      Type type = inputs.get(i).type();
      if (value != null) {
        json.with(
            inputs.get(i).name(),
            ExplanationWording.printsInFull(value)
                ? JsonObject.value(value, type)
                : type.typed(value));
      }
    }
    return json;
  }

  private static JsonObject line(RuleTextLine line) {
    return new JsonObject()
        .with("kind", line.kind().word())
        .withAny("name", line.name())
        .withAny("a", line.a())
        .withAny("b", line.b());
  }

  private static JsonObject point(RulePair pair, ComparedPoint point) {
    return new JsonObject()
        .with("inputs", inputs(pair, point))
        .with("a", value(point.a(), pair.type()))
        .with("b", value(point.b(), pair.type()))
        .withAny("error_a", point.a().error())
        .withAny("error_b", point.b().error());
  }

  private static JsonObject shift(RulePair pair, ChangeTally.LargestShift largest) {
    return new JsonObject()
        .with("inputs", inputs(pair, largest.point()))
        .with("outcome", JsonObject.value(largest.shift().outcome(), pair.outcomeType()))
        .with("a", largest.shift().a())
        .with("b", largest.shift().b());
  }

  private static JsonObject inputs(RulePair pair, ComparedPoint point) {
    JsonObject inputs = new JsonObject();
    for (int i = 0; i < point.inputs().length; i++) {
      RuleInput input = pair.inputs().get(i);
      Value value = point.inputs()[i];
      inputs.withAny(input.name(), value == null ? null : JsonObject.value(value, input.type()));
    }
    return inputs;
  }

  private static @Nullable Object value(SideAnswer side, Type type) {
    return side.failed() ? null : JsonObject.value(side.value(), type);
  }
}
