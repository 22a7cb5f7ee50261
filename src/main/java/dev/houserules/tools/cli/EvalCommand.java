package dev.houserules.tools.cli;

import dev.houserules.Engine;
import dev.houserules.Explanation;
import dev.houserules.RuleDescription;
import dev.houserules.RuleException;
import dev.houserules.RuleSet;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.json.ResultJson;
import java.util.List;
import java.util.Locale;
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
          "Work out each row of a file whose columns are inputs, and print it with a 'result' column, or one for each result. - is standard input.")
  @Nullable String csv;

  @Override
  public Integer call() {
    if (csv != null) {
      return evaluateRows(csv);
    }
    RuleSet loaded = top.ruleSet(setName);
    RuleSet set = engine == null ? loaded : loaded.on(engine);
    RuleDescription rule = set.describe(ruleName);
    Map<String, String> given = Assignments.single(assignments);
    long dice = seed == null ? Dice.anySeed() : seed;
    Explanation why;
    try {
      why = set.explain(ruleName, given, dice);
    } catch (RuleException failed) {
      tellSeed(rule.rollsDice() && failed.blamesRules(), dice);
      throw failed;
    }
    tellSeed(rule.rollsDice(), dice);
    String explanation = explain ? why.text(Locale.forLanguageTag(top.language())) : "";
    if (top.json()) {
      ResultJson.result(why.result())
          .withAny("seed", rule.rollsDice() ? dice : null)
          .withAny("explanation", explanation)
          .print(out());
    } else {
      out().println(explain ? explanation : why.result().text());
    }
    return Main.DONE;
  }

  private int evaluateRows(String file) {
    LoadedSet set = top.set(setName);
    CallableRule rule = set.rule(ruleName);
    Map<String, String> given = Assignments.single(assignments);
    if (explain) {
      throw Refusal.ofCall(
          "--explain is for one call, and --csv for many", "give the row's values as name=value");
    }
    EngineChoice mode =
        engine == null
            ? EngineChoice.AUTOMATIC
            : engine == Engine.MVEL ? EngineChoice.MVEL : EngineChoice.BYTECODE;
    long dice = seed == null ? Dice.anySeed() : seed;
    tellSeed((top.json() ? rule.whole() : rule).checked().rollsDice(), dice);
    return new CsvEvaluation(top, set, rule, given, mode, dice).run(file);
  }

  private void tellSeed(boolean rolled, long chosen) {
    if (rolled && seed == null) {
      terminal().remark("rolled with --seed " + chosen);
    }
  }
}
