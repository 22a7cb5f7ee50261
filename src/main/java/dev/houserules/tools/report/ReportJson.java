package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.tools.json.ComparisonJson;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Comparisons as JSON, one for each trial. */
public final class ReportJson {
  private ReportJson() {}

  public static JsonObject of(List<ComparisonReport> reports) {
    ComparisonReport first = reports.get(0);
    List<JsonObject> rules = new ArrayList<>();
    for (ComparisonReport report : reports) {
      Map<String, String> tried = report.trial().params();
      JsonObject params = new JsonObject();
      tried.forEach((name, value) -> params.with(name, ParamTrial.read(value)));
      for (RuleFinding finding : report.findings()) {
        rules.add(
            ComparisonJson.finding(finding).withAny("params", tried.isEmpty() ? null : params));
      }
    }
    List<String> unchanged = new ArrayList<>(first.unchanged());
    reports.forEach(report -> unchanged.retainAll(report.unchanged()));
    return new JsonObject()
        .with("a", first.a())
        .with("b", first.b())
        .with("rules", rules)
        .with("unchanged", unchanged)
        .with("only_in_a", first.onlyInA())
        .with("only_in_b", first.onlyInB());
  }
}
