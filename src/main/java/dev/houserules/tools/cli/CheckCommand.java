package dev.houserules.tools.cli;

import dev.houserules.CheckReport;
import dev.houserules.Diagnostic;
import dev.houserules.RuleBook;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.json.ResultJson;
import dev.houserules.tools.terminal.TextColumns;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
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

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description =
          "Check a server's config too, with its rules folder. The sets are then its own by default.")
  @Nullable Path configFile;

  @Override
  public Integer call() {
    String[] named = sets.toArray(String[]::new);
    if (configFile != null) {
      ConfigOption.read(configFile, null, top);
    }
    CheckReport report =
        configFile == null ? top.book().check(named) : RuleBook.checkConfig(configFile, named);
    if (top.json()) {
      new JsonObject()
          .with("ok", report.ok())
          .with("sets", report.sets().stream().map(CheckCommand::json).toList())
          .with("diagnostics", report.diagnostics().stream().map(ResultJson::diagnostic).toList())
          .print(out());
    } else {
      terminal().show(report.diagnostics());
      print(report.sets(), report.diagnostics());
    }
    return report.ok() ? Main.DONE : Main.RULES_WRONG;
  }

  private void print(List<CheckReport.CheckedSet> reports, List<Diagnostic> found) {
    TextColumns table = new TextColumns("");
    for (CheckReport.CheckedSet report : reports) {
      table.row(
          report.name(),
          report.ok() ? terminal().good("ok") : terminal().bad("FAILED"),
          summary(report));
      if (listChanged || !sets.isEmpty()) {
        report.examplesChanged().forEach(example -> table.row("  changed: " + example));
      }
    }
    table.print(out(), "");
    long errors = found.stream().filter(Diagnostic::isError).count();
    if (!found.isEmpty()) {
      out()
          .println(
              TextColumns.counted(errors, "error")
                  + ", "
                  + TextColumns.counted(found.size() - errors, "warning"));
    }
  }

  private static String summary(CheckReport.CheckedSet report) {
    if (report.ruleCount().isEmpty()) {
      return "its examples cannot run until it loads";
    }
    int changed = report.examplesChanged().size();
    int failed = report.examplesFailed();
    return TextColumns.counted(report.ruleCount().get(), "rule")
        + ", "
        + TextColumns.counted(report.examplesPassed(), "example")
        + " passed"
        + (failed == 0 ? "" : ", " + failed + " failed")
        + (changed == 0 ? "" : ", " + changed + " inherited changed");
  }

  private static JsonObject json(CheckReport.CheckedSet report) {
    List<JsonObject> changed =
        report.examplesChanged().stream()
            .map(
                run ->
                    new JsonObject()
                        .with("rule", run.rule())
                        .with("given", run.given())
                        .with("was", run.was())
                        .with("now", run.now()))
            .toList();
    return new JsonObject()
        .with("set", report.name())
        .with("ok", report.ok())
        .with("examples_passed", report.examplesPassed())
        .with("examples_failed", report.examplesFailed())
        .with("examples_changed", changed);
  }
}
