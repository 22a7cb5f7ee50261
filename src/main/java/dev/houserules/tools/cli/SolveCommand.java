package dev.houserules.tools.cli;

import dev.houserules.internal.analysis.odds.SampleSpread;
import dev.houserules.internal.analysis.solve.SearchGoal;
import dev.houserules.internal.analysis.solve.SearchedName;
import dev.houserules.internal.analysis.solve.ValueSearch;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.Assignments;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.json.ResultJson;
import dev.houserules.tools.report.SummaryFigures;
import dev.houserules.tools.terminal.ProgressBar;
import dev.houserules.tools.terminal.TextColumns;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "solve",
    description = "Find the first value of an input or a param at which a test holds.",
    footer = {
      "",
      "Example: houserules solve SET RULE level=12 --for bonus=0..500 --until \"result >= 100\""
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SolveCommand extends RuleCommand {
  @Parameters(index = "2..*", paramLabel = "NAME=VALUE", description = Assignments.HELP)
  List<String> assignments = List.of();

  @Option(
      names = "--for",
      paramLabel = "NAME=RANGE",
      required = true,
      description = "An input or a param (RULE.NAME), and the values to try: 1..500 or 0..2:0.1.")
  String range;

  @Option(
      names = "--until",
      paramLabel = "TEST",
      required = true,
      description = "A formula in quotes, on 'result' or, for a rule with dice, on 'mean'.")
  String until;

  @Mixin SampleOptions sample = new SampleOptions();

  @Override
  public Integer call() {
    Subject subject = subject(assignments);
    CallableRule rule = subject.set().rule(subject.rule());
    rule.requireOneResult();
    Map.Entry<String, String> asked =
        Assignments.single(List.of(range)).entrySet().iterator().next();
    SearchedName searched =
        SearchedName.of(asked.getKey(), subject.set(), rule, Assignments.single(subject.words()));
    List<Value> values = values(searched, asked.getValue());
    ValueSearch search =
        new ValueSearch(
            searched,
            new SearchGoal(until, rule.checked()),
            sample.sampling(Runtime.getRuntime().availableProcessors()));
    boolean found;
    try (ProgressBar progress =
        new ProgressBar(
            terminal().err(), terminal().showsProgress(), searched.name(), values.size())) {
      found = search.run(values, progress);
    }
    ValueSearch.TriedValue last = search.last();
    if (top.json()) {
      printJson(
          ResultJson.rule(subject.set(), rule)
              .with("for", searched.name())
              .with("value", found ? JsonObject.value(last.value(), searched.type()) : null),
          search,
          rule,
          found);
    } else if (found) {
      out().println(searched.type().typed(last.value()));
    }
    String there =
        outcome(rule, last) + " at " + searched.name() + "=" + searched.type().typed(last.value());
    terminal().remark(found ? there : "the test holds at no value of " + range + "; " + there);
    search
        .firstFailure()
        .ifPresent(
            failure ->
                terminal()
                    .report(
                        List.of(
                            Problem.warning(
                                failure.position(),
                                "passed over "
                                    + TextColumns.counted(search.failed(), "value")
                                    + " with no result; the first: "
                                    + failure.message(),
                                failure.fix()))));
    return found ? Main.DONE : Main.RULES_WRONG;
  }

  private static List<Value> values(SearchedName searched, String text) {
    try {
      return ValueSeries.parse(searched.type(), text);
    } catch (Fault fault) {
      throw Refusal.ofCall("--for " + searched.name() + ": " + fault.reason(), fault.fix());
    }
  }

  private void printJson(JsonObject json, ValueSearch search, CallableRule rule, boolean found) {
    Num outcome = search.last().outcome();
    if (found && rule.checked().rollsDice()) {
      json.with("mean", outcome);
    } else if (found) {
      json.with("result", JsonObject.value(outcome, rule.checked().type()));
    }
    ResultJson.withSample(json, search.last().sample())
        .with("failed", search.failed())
        .withAny("first_failure", search.firstFailure().map(ResultJson::problem).orElse(null))
        .print(out());
  }

  private static String outcome(CallableRule rule, ValueSearch.TriedValue tried) {
    SampleSpread spread = tried.sample();
    if (spread != null) {
      return "the mean, estimated from "
          + spread.calls()
          + " calls, is "
          + tried.outcome()
          + " "
          + SummaryFigures.margin(spread.meanError());
    }
    return rule.checked().rollsDice()
        ? "the mean is " + tried.outcome()
        : "the result is " + rule.checked().type().print(tried.outcome());
  }
}
