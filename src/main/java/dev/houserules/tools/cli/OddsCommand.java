package dev.houserules.tools.cli;

import dev.houserules.internal.analysis.odds.Distribution;
import dev.houserules.internal.front.input.Assignments;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.json.ResultJson;
import dev.houserules.tools.terminal.OddsChart;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "odds",
    description = "Work out the exact chance of each result of a rule with dice, or estimate it.")
final class OddsCommand extends RuleCommand {
  @Parameters(index = "2..*", paramLabel = "NAME=VALUE", description = Assignments.HELP)
  List<String> assignments = List.of();

  @Option(names = "--all", description = "One line for each result, however many there are.")
  boolean all;

  @Mixin SampleOptions sample = new SampleOptions();

  @Override
  public Integer call() {
    Subject subject = subject(assignments);
    LoadedSet set = subject.set();
    CallableRule rule = set.rule(subject.rule());
    Distribution odds =
        sample.odds(rule, rule.inputs(Assignments.single(subject.words())), terminal());
    if (top.json()) {
      ResultJson.odds(set, rule, odds).print(out());
    } else {
      new OddsChart(terminal(), top.language(), rule, odds).print(set.name(), all);
    }
    return Main.DONE;
  }
}
