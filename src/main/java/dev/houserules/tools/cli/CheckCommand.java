package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.load.ExampleRun;
import dev.houserules.internal.sets.load.ExampleRun.Verdict;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetCheck;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.json.ResultJson;
import dev.houserules.tools.terminal.TextColumns;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    ServerConfig config = configFile == null ? null : ConfigOption.read(configFile, null, top);
    SetLoader loader =
        config == null
            ? top.loader()
            : new SetLoader(RulesFolder.at(config.rules()), new CompiledRuleCache());
    List<String> names =
        !sets.isEmpty() ? sets : config == null ? top.allSets() : setsOf(config, loader.folder());
    List<SetCheck> reports = names.stream().map(name -> SetCheck.of(loader, name)).toList();
    Problems problems = new Problems();
    reports.forEach(report -> problems.addAll(report.problems()));
    if (sets.isEmpty()) {
      loader.folder().reportStrayFiles(problems);
    }
    if (config != null) {
      addUnseen(problemsOf(config), problems);
    }
    List<Problem> found = problems.sorted();
    if (top.json()) {
      new JsonObject()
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

  /** One that does not exist is reported with the config's other mistakes. */
  private static List<String> setsOf(ServerConfig config, RulesFolder folder) {
    return Stream.concat(
            Stream.of(config.use()),
            Stream.ofNullable(config.experiment()).map(ServerConfig.Experiment::variant))
        .map(name -> RulesFolder.normalised(name.text()))
        .filter(folder::has)
        .distinct()
        .toList();
  }

  private static List<Problem> problemsOf(ServerConfig config) {
    try {
      return CandidateSets.load(config, null, new CompiledRuleCache()).warnings();
    } catch (Refusal refusal) {
      return refusal.problems();
    }
  }

  /** The config's sets were read twice, so their problems come twice. */
  private static void addUnseen(List<Problem> more, Problems problems) {
    Set<String> seen = problems.sorted().stream().map(Problem::brief).collect(Collectors.toSet());
    more.stream().filter(problem -> !seen.contains(problem.brief())).forEach(problems::add);
  }

  private void print(List<SetCheck> reports, List<Problem> found) {
    TextColumns table = new TextColumns("");
    for (SetCheck report : reports) {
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
              TextColumns.counted(errors, "error")
                  + ", "
                  + TextColumns.counted(found.size() - errors, "warning"));
    }
  }

  private static String summary(SetCheck report) {
    if (report.loaded().isEmpty()) {
      return "its examples cannot run until it loads";
    }
    int changed = report.examples(Verdict.CHANGED).size();
    int failed = report.examples(Verdict.FAILED).size();
    return TextColumns.counted(report.loaded().get().rules().size(), "rule")
        + ", "
        + TextColumns.counted(report.examples(Verdict.PASSED).size(), "example")
        + " passed"
        + (failed == 0 ? "" : ", " + failed + " failed")
        + (changed == 0 ? "" : ", " + changed + " inherited changed");
  }

  private static JsonObject json(SetCheck report) {
    List<JsonObject> changed =
        report.examples(Verdict.CHANGED).stream()
            .map(
                run ->
                    new JsonObject()
                        .with("rule", run.rule().checked().name())
                        .with("given", run.given())
                        .with("was", run.expected())
                        .with("now", run.actual()))
            .toList();
    return new JsonObject()
        .with("set", report.set())
        .with("ok", report.passed())
        .with("examples_passed", report.examples(Verdict.PASSED).size())
        .with("examples_failed", report.examples(Verdict.FAILED).size())
        .with("examples_changed", changed);
  }
}
