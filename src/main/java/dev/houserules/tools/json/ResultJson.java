package dev.houserules.tools.json;

import dev.houserules.Diagnostic;
import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.analysis.odds.SampleSpread;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.RuleOrigin;
import dev.houserules.internal.runtime.call.CallAnswer;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Type;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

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
        .with("fingerprint", rule.definition().whole().fingerprint());
  }

  public static JsonObject result(LoadedSet set, CallAnswer answer) {
    Type type = answer.rule().checked().type();
    JsonObject json =
        rule(set, answer.rule())
            .with("value", JsonObject.value(answer.value(), type))
            .with(
                "exact",
                type.is(Type.Kind.GROUP)
                    ? JsonObject.results(answer.value(), type, (each, its) -> its.exact(each))
                    : answer.exact());
    return withResults(json, answer);
  }

  /** Adds those beside a formula. Their error does not take the formula's value away. */
  public static JsonObject withResults(JsonObject json, CallAnswer answer) {
    RuleDefinition rule = answer.rule().definition();
    if (rule.results() == null || rule.checked().type().is(Type.Kind.GROUP)) {
      return json;
    }
    try {
      return json.with("results", JsonObject.value(answer.all(), rule.whole().type()));
    } catch (Refusal failed) {
      return json.with("results", null).with("results_error", problem(failed.problems().get(0)));
    }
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
    return withSample(rule(set, rule).with("mean", odds.mean()), odds.sample())
        .with("outcomes", rows);
  }

  /** Says that a mean is an estimate, if it is one. */
  public static JsonObject withSample(JsonObject json, @Nullable SampleSpread sample) {
    return sample == null
        ? json
        : json.with("sampled", true)
            .with("calls", sample.calls())
            .with("mean_error", sample.meanError());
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
