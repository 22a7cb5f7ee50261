package dev.houserules.tools.report;

import dev.houserules.tools.json.ComparisonJson;
import dev.houserules.tools.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Comparisons as JSON, one for each trial. */
public final class ReportJson {
  private ReportJson() {}

  /** The name is B's own, without the params that were tried on it. */
  public static Json of(Map<Trial, Report> reports, String b) {
    Report first = reports.values().iterator().next();
    List<Json> rules = new ArrayList<>();
    reports.forEach(
        (trial, report) -> {
          Json params = new Json();
          trial.params().forEach((name, value) -> params.with(name, Trial.read(value)));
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
    return new Json()
        .with("a", first.a())
        .with("b", b)
        .with("rules", rules)
        .with("unchanged", unchanged)
        .with("only_in_a", first.onlyInA().stream().map(Report.Lone::name).toList())
        .with("only_in_b", first.onlyInB().stream().map(Report.Lone::name).toList());
  }
}
