package dev.houserules.tools.cli;

import dev.houserules.Engine;
import dev.houserules.RuleException;
import dev.houserules.RuleSet;
import dev.houserules.internal.analysis.explain.Explainer;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Dice;
import dev.houserules.internal.front.input.Assignments;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.tools.json.ResultJson;
import java.util.ArrayList;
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

  @Option(
      names = "--expect",
      paramLabel = "COLUMN",
      description =
          "With --csv: list only the rows whose result differs from this column, and exit with 1 if any does. For several results, repeat it as RESULT=COLUMN.")
  List<String> expect = new ArrayList<>();

  @Option(
      names = "--within",
      paramLabel = "X",
      description = "With --expect: the largest gap that still counts as the same.")
  @Nullable String within;

  @Override
  public Integer call() {
    SubjectNames named = named(assignments);
    long dice = seed == null ? Dice.anySeed() : seed;
    boolean isAboutRows = csv != null || !expect.isEmpty() || within != null;
    if (!isAboutRows && config == null && !top.json()) {
      return evaluate(top.ruleSet(named.set()), named, dice);
    }
    Subject subject = subject(named);
    Map<String, String> given = Assignments.single(subject.words());
    EngineChoice mode =
        engine == null
            ? EngineChoice.AUTOMATIC
            : engine == Engine.MVEL ? EngineChoice.MVEL : EngineChoice.BYTECODE;
    if (expect.isEmpty() ? within != null : csv == null) {
      throw Refusal.ofCall(
          expect.isEmpty() ? "--within needs --expect" : "--expect needs --csv",
          "write --csv FILE --expect COLUMN");
    }
    return csv == null
        ? evaluateInFull(subject, given, mode, dice)
        : evaluateRows(csv, subject, given, mode, dice);
  }

  private int evaluate(RuleSet loaded, SubjectNames named, long dice) {
    RuleSet set = engine == null ? loaded : loaded.on(engine);
    Map<String, String> given = Assignments.single(named.words());
    boolean rolls = set.describe(named.rule()).rollsDice();
    String text;
    try {
      text =
          explain
              ? set.explain(named.rule(), given, dice).text(Locale.forLanguageTag(top.language()))
              : set.evaluate(named.rule(), given, dice).text();
    } catch (RuleException failed) {
      tellSeed(rolls && failed.blamesRules(), dice);
      throw failed;
    }
    tellSeed(rolls, dice);
    out().println(text);
    return Main.DONE;
  }

  /** A config's fallback, and the typed values of JSON, are more than the public API gives. */
  private int evaluateInFull(
      Subject subject, Map<String, String> given, EngineChoice mode, long dice) {
    Fallback.Answered answered;
    try {
      answered =
          subject.fallback().call(subject.set(), subject.rule(), given, dice, mode, top.json());
    } catch (Refusal failed) {
      tellSeed(
          failed.blame() == Refusal.Blame.RULES
              && subject.set().rule(subject.rule()).definition().whole().rollsDice(),
          dice);
      throw failed;
    }
    boolean rolled = answered.answer().rule().definition().whole().rollsDice();
    tellSeed(rolled, dice);
    String explanation = explain ? Explainer.of(answered, top.language()).text() : "";
    if (top.json()) {
      ResultJson.result(answered.set(), answered.answer())
          .withAny("seed", rolled ? dice : null)
          .withAny("explanation", explanation)
          .print(out());
    } else {
      out().println(explain ? explanation : answered.answer().text());
    }
    return Main.DONE;
  }

  private int evaluateRows(
      String file, Subject subject, Map<String, String> given, EngineChoice mode, long dice) {
    CallableRule rule = subject.set().rule(subject.rule());
    if (explain) {
      throw Refusal.ofCall(
          "--explain is for one call, and --csv for many", "give the row's values as name=value");
    }
    ExpectedResults expected = expect.isEmpty() ? null : new ExpectedResults(rule, expect, within);
    if (expected != null && seed == null && expected.rollDice(rule)) {
      throw Refusal.ofCall(
          "rule '" + rule.checked().name() + "' rolls dice, so its rolls would not be the file's",
          "check a rule that takes the roll as an input; or, if eval wrote the file, give the same --seed");
    }
    tellSeed((top.json() ? rule.whole() : rule).checked().rollsDice(), dice);
    return new CsvEvaluation(top, subject.set(), rule, given, mode, dice, expected).run(file);
  }

  private void tellSeed(boolean rolled, long chosen) {
    if (rolled && seed == null) {
      terminal().remark("rolled with --seed " + chosen);
    }
  }
}
