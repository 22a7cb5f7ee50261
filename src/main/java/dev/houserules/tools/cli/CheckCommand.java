package dev.houserules.tools.cli;

import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Problems;
import dev.houserules.internal.load.CheckReport;
import dev.houserules.internal.load.ExampleRun;
import dev.houserules.internal.load.ExampleRun.Verdict;
import dev.houserules.tools.json.Json;
import dev.houserules.tools.json.ResultJson;
import dev.houserules.tools.terminal.Columns;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Find every mistake in the rule files, then run their examples on both engines.")
final class CheckCommand extends Subcommand {
  @Parameters(paramLabel = "SET", description = "The sets to check. Default: all of them.")
  List<String> sets = List.of();

  @Option(
      names = "--changed",
      description = "List the inherited examples that change, as naming a set does.")
  boolean listChanged;

  @Override
  public Integer call() {
    List<CheckReport> reports =
        (sets.isEmpty() ? top.allSets() : sets)
            .stream().map(name -> CheckReport.of(top.loader(), name)).toList();
    Problems problems = new Problems();
    reports.forEach(report -> problems.addAll(report.problems()));
    if (sets.isEmpty()) {
      top.loader().folder().reportStrayFiles(problems);
    }
    List<Problem> found = problems.sorted();
    if (top.json()) {
      new Json()
          .with("ok", !problems.hasErrors())
          .with("sets", reports.stream().map(CheckCommand::json).toList())
          .with("diagnostics", found.stream().map(ResultJson::problem).toList())
          .print(out());
    } else {
      terminal().report(found);
      print(reports, found);
    }
    return problems.hasErrors() ? Main.RULES_WRONG : Main.DONE;
  }

  private void print(List<CheckReport> reports, List<Problem> found) {
    Columns table = new Columns("");
    for (CheckReport report : reports) {
      table.row(
          report.set(),
          report.passed() ? terminal().good("ok") : terminal().bad("FAILED"),
          summary(report));
      if (listChanged || !sets.isEmpty()) {
        for (ExampleRun run : report.examples(Verdict.CHANGED)) {
          table.row(
              "  changed: "
                  + run.rule().checked().name()
                  + " "
                  + run.given()
                  + ": "
                  + run.expected()
                  + " -> "
                  + run.actual());
        }
      }
    }
    table.print(out(), "");
    long errors = found.stream().filter(Problem::isError).count();
    if (!found.isEmpty()) {
      out()
          .println(
              Columns.counted(errors, "error")
                  + ", "
                  + Columns.counted(found.size() - errors, "warning"));
    }
  }

  private static String summary(CheckReport report) {
    if (report.loaded().isEmpty()) {
      return "its examples cannot run until it loads";
    }
    int changed = report.examples(Verdict.CHANGED).size();
    int failed = report.examples(Verdict.FAILED).size();
    return Columns.counted(report.loaded().get().rules().size(), "rule")
        + ", "
        + Columns.counted(report.examples(Verdict.PASSED).size(), "example")
        + " passed"
        + (failed == 0 ? "" : ", " + failed + " failed")
        + (changed == 0 ? "" : ", " + changed + " inherited changed");
  }

  private static Json json(CheckReport report) {
    List<Json> changed =
        report.examples(Verdict.CHANGED).stream()
            .map(
                run ->
                    new Json()
                        .with("rule", run.rule().checked().name())
                        .with("given", run.given())
                        .with("was", run.expected())
                        .with("now", run.actual()))
            .toList();
    return new Json()
        .with("set", report.set())
        .with("ok", report.passed())
        .with("examples_passed", report.examples(Verdict.PASSED).size())
        .with("examples_failed", report.examples(Verdict.FAILED).size())
        .with("examples_changed", changed);
  }
}
