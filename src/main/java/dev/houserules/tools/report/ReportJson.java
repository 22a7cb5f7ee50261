package dev.houserules.tools.report;

import dev.houserules.tools.json.ComparisonJson;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Comparisons as JSON, one for each trial. */
public final class ReportJson {
  private ReportJson() {}

  /** The name is B's own, without the params that were tried on it. */
  public static JsonObject of(Map<ParamTrial, ComparisonReport> reports, String b) {
    ComparisonReport first = reports.values().iterator().next();
    List<JsonObject> rules = new ArrayList<>();
    reports.forEach(
        (trial, report) -> {
          JsonObject params = new JsonObject();
          trial.params().forEach((name, value) -> params.with(name, ParamTrial.read(value)));
          report
              .findings()
              .forEach(
                  finding ->
                      rules.add(
                          ComparisonJson.finding(finding)
                              .withAny("params", trial.params().isEmpty() ? null : params)));
        });
    List<String> unchanged = new ArrayList<>(first.unchanged());
    reports.values().forEach(report -> unchanged.retainAll(report.unchanged()));
    return new JsonObject()
        .with("a", first.a())
        .with("b", b)
        .with("rules", rules)
        .with("unchanged", unchanged)
        .with("only_in_a", first.onlyInA().stream().map(ComparisonReport.Lone::name).toList())
        .with("only_in_b", first.onlyInB().stream().map(ComparisonReport.Lone::name).toList());
  }
}
