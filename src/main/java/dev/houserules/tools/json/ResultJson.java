package dev.houserules.tools.json;

import dev.houserules.Diagnostic;
import dev.houserules.Result;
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
import org.jspecify.annotations.Nullable;

/** Results, odds and problems as JSON. */
public final class ResultJson {
  private ResultJson() {}

  /** Says which rule answers. Its version is the one in the set that defined it. */
  public static JsonObject rule(LoadedSet set, CallableRule rule) {
    RuleOrigin origin = rule.definition().text().origin();
    return rule(set.name(), rule.checked().name(), origin, rule.checked().fingerprint());
  }

  private static JsonObject rule(String set, String rule, RuleOrigin origin, String fingerprint) {
    return new JsonObject()
        .with("set", set)
        .with("rule", rule)
        .with("defined_in", origin.set())
        .with("version", origin.version())
        .with("fingerprint", fingerprint);
  }

  public static JsonObject result(Result result) {
    String text = result.text();
    return rule(
            result.set(),
            result.rule(),
            new RuleOrigin(result.definedIn(), result.version()),
            result.fingerprint())
        .with(
            "value", text.matches("true|false") ? result.asBoolean() : Num.of(new BigDecimal(text)))
        .with("exact", result.exact());
  }

  public static JsonObject result(LoadedSet set, CallableRule rule, Num value) {
    Type type = rule.checked().type();
    return rule(set, rule)
        .with("value", JsonObject.value(value, type))
        .with("exact", type.exact(value));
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
    SourcePosition at = problem.position();
    return at == null
        ? problem(problem.isError(), null, 0, 0, problem.message(), problem.fix())
        : problem(
            problem.isError(),
            at.file().name(),
            at.line(),
            at.column(),
            problem.message(),
            problem.fix());
  }

  private static JsonObject problem(
      boolean isError, @Nullable String file, int line, int column, String message, String fix) {
    JsonObject json = new JsonObject().with("severity", isError ? "error" : "warning");
    if (file != null) {
      json.with("file", file).with("line", line).with("column", column);
    }
    return json.with("message", message).with("fix", fix);
  }

  public static JsonObject diagnostic(Diagnostic found) {
    return problem(
        found.isError(),
        found.file().orElse(null),
        found.line(),
        found.column(),
        found.message(),
        found.fix());
  }
}
