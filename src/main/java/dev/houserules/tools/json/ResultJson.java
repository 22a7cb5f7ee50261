package dev.houserules.tools.json;

import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** Results, odds and problems as JSON. */
public final class ResultJson {
  private ResultJson() {}

  /** Says which rule answers. Its version is the one in the set that defined it. */
  public static JsonObject rule(LoadedSet set, CallableRule rule) {
    RuleOrigin origin = rule.definition().text().origin();
    return new JsonObject()
        .with("set", set.name())
        .with("rule", rule.checked().name())
        .with("defined_in", origin.set())
        .with("version", origin.version())
        .with("fingerprint", rule.checked().fingerprint());
  }

  public static JsonObject result(LoadedSet set, CallableRule rule, Num value) {
    Type type = rule.checked().type();
    return rule(set, rule)
        .with("value", JsonObject.value(value, type))
        .with("exact", type.isNumber() ? exact(value) : type.print(value));
  }

  /**
   * A text, which no JSON reader rounds. An approximate value gets the digits that name its double.
   */
  private static String exact(Num value) {
    return value.isApproximate()
        ? BigDecimal.valueOf(value.toDouble()).stripTrailingZeros().toPlainString()
        : value.typedText();
  }

  public static JsonObject odds(LoadedSet set, CallableRule rule, Distribution odds) {
    List<Distribution.ValueChance> outcomes = odds.outcomes();
    double[] atLeast = odds.atLeast();
    Iterable<JsonObject> rows =
        () ->
            IntStream.range(0, outcomes.size())
                .mapToObj(
                    i ->
                        new JsonObject()
                            .with(
                                "value",
                                JsonObject.value(outcomes.get(i).value(), rule.checked().type()))
                            .with("probability", outcomes.get(i).chance().value())
                            .with("at_least", atLeast[i]))
                .iterator();
    return rule(set, rule).with("mean", odds.mean()).with("outcomes", rows);
  }

  public static JsonObject problem(Problem problem) {
    JsonObject json = new JsonObject().with("severity", problem.isError() ? "error" : "warning");
    SourcePosition at = problem.position();
    if (at != null) {
      json.with("file", at.file().name()).with("line", at.line()).with("column", at.column());
    }
    return json.with("message", problem.message()).with("fix", problem.fix());
  }
}
