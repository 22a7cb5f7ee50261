package dev.houserules.tools.cli;

import dev.houserules.Engine;
import dev.houserules.internal.analysis.explain.Explainer;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.json.ResultJson;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "eval",
    description = "Work out one rule's result.",
    footer = {"", "Example: houserules eval SET RULE level=12 bonus=2.5 --explain"})
final class EvalCommand extends RuleCommand {
  @Parameters(index = "2..*", paramLabel = "NAME=VALUE", description = Assignments.HELP)
  List<String> assignments = List.of();

  @Option(
      names = "--explain",
      description = "Show each step with its numbers, for pasting to a player.")
  boolean explain;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seed the dice: the same seed gives the same result.")
  @Nullable Long seed;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      description = "mvel or bytecode. The result is the same.")
  @Nullable Engine engine;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description =
          "Work out each row of a file whose columns are inputs, and print it with a 'result' column. - is standard input.")
  @Nullable String csv;

  @Override
  public Integer call() {
    LoadedSet set = top.set(setName);
    CallableRule rule = set.rule(ruleName);
    Map<String, String> given = Assignments.single(assignments);
    EngineChoice mode =
        engine == null
            ? EngineChoice.AUTOMATIC
            : engine == Engine.MVEL ? EngineChoice.MVEL : EngineChoice.BYTECODE;
    if (csv != null) {
      if (explain) {
        throw Refusal.ofCall(
            "--explain is for one call, and --csv for many", "give the row's values as name=value");
      }
      return new CsvEvaluation(top, set, rule, given, mode, seed(rule)).run(csv);
    }
    Value[] inputs = rule.inputs(given);
    long dice = seed(rule);
    Num result = rule.call(inputs, dice, mode);
    String explanation =
        explain
            ? Explainer.of(
                set,
                rule,
                inputs,
                given.keySet(),
                dice,
                result,
                new ExplanationWording(top.language()))
            : "";
    if (top.json()) {
      ResultJson.result(set, rule, result)
          .withAny("seed", rule.checked().rollsDice() ? dice : null)
          .withAny("explanation", explanation)
          .print(out());
    } else {
      out().println(explain ? explanation : rule.checked().type().print(result));
    }
    return Main.DONE;
  }

  private long seed(CallableRule rule) {
    if (seed != null || !rule.checked().rollsDice()) {
      return seed == null ? 0 : seed;
    }
    long chosen = Dice.anySeed();
    terminal().remark("rolled with --seed " + chosen);
    return chosen;
  }
}
