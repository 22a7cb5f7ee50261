package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A rule's means along each param that was given several values, and the table behind them. */
record SweepCharts(ParamSweep sweep, ReportWording words) {
  JsonObject json() {
    List<JsonObject> curves = new ArrayList<>();
    List<String> varied =
        sweep.values().entrySet().stream()
            .filter(param -> param.getValue().size() > 1)
            .map(Map.Entry::getKey)
            .toList();
    for (String param : varied) {
      Map<String, List<ParamTrial>> byOthers = new LinkedHashMap<>();
      for (ParamTrial trial : sweep.rows().keySet()) {
        List<String> others =
            varied.stream()
                .filter(other -> !other.equals(param))
                .map(other -> title(other) + " = " + value(trial, other))
                .toList();
        byOthers.computeIfAbsent(words.list(others), key -> new ArrayList<>()).add(trial);
      }
      byOthers.forEach((others, trials) -> curves.add(curve(param, others, trials)));
    }
    return new JsonObject()
        .with("along", words.say("chart.along"))
        .with("curves", curves)
        .with("over", "")
        .with("heat", List.of())
        .with("table", table(varied))
        .with("remarks", List.of());
  }

  private JsonObject curve(String param, String others, List<ParamTrial> given) {
    boolean isNumber = given.stream().allMatch(trial -> read(trial, param) instanceof Num);
    List<ParamTrial> trials =
        isNumber
            ? given.stream()
                .sorted(Comparator.comparing(trial -> (Num) read(trial, param)))
                .toList()
            : given;
    long points = sweep.first().tally().points();
    return new ChartJson(words, pair())
        .curve(
            others.isEmpty() ? title(param) : words.say("with", title(param), others),
            title(param),
            points > 1,
            points > 1 ? words.say("chart.sweep", points) : "")
        .with(
            isNumber ? "x" : "labels",
            trials.stream()
                .map(trial -> isNumber ? read(trial, param) : value(trial, param))
                .toList())
        .with("a", trials.stream().map(trial -> mean(trial, ChangeTally::meanA)).toList())
        .with("b", trials.stream().map(trial -> mean(trial, ChangeTally::meanB)).toList());
  }

  private @Nullable Num mean(ParamTrial trial, Function<ChangeTally, Num> side) {
    ChangeTally tally = Objects.requireNonNull(sweep.rows().get(trial)).tally();
    return tally.answered() == 0 ? null : means().shown(side.apply(tally));
  }

  /** The first row is the heading. */
  private List<List<String>> table(List<String> varied) {
    List<String> head = new ArrayList<>(varied.stream().map(this::title).toList());
    String mean =
        ResultScale.of(pair()) == ResultScale.NUMBER ? "sweep.mean" : "sweep.share_of_yes";
    boolean hasFailures = sweep.hasFailures();
    head.addAll(
        List.of(
            words.say(mean, "A"),
            words.say(mean, "B"),
            words.say("page.mean_gap"),
            words.say("page.changed"),
            words.say("page.largest_gap")));
    if (hasFailures) {
      head.add(words.say("sweep.failed"));
    }
    List<List<String>> table = new ArrayList<>(List.of(head));
    sweep.rows().forEach((trial, finding) -> table.add(row(varied, trial, finding, hasFailures)));
    return table;
  }

  private List<String> row(
      List<String> varied, ParamTrial trial, RuleFinding finding, boolean withFailures) {
    ChangeTally tally = finding.tally();
    SummaryCells summary = SummaryCells.of(finding, words);
    List<String> row = new ArrayList<>(varied.stream().map(name -> value(trial, name)).toList());
    boolean none = tally.answered() == 0;
    row.add(none ? SummaryCells.NONE : words.amount(pair(), means(), tally.meanA(), tally.meanA()));
    row.add(none ? SummaryCells.NONE : words.amount(pair(), means(), tally.meanB(), tally.meanB()));
    row.add(summary.meanGap());
    row.add(summary.changed());
    row.add(summary.largestGap());
    if (withFailures) {
      row.add(words.number(String.valueOf(tally.failed())));
    }
    return row;
  }

  /** Two rules may each have a param of one title, and then only the names tell them apart. */
  private String title(String param) {
    String title = words.titles().param(param);
    return sweep.rows().keySet().iterator().next().params().keySet().stream()
            .anyMatch(other -> !other.equals(param) && words.titles().param(other).equals(title))
        ? param
        : title;
  }

  private String value(ParamTrial trial, String param) {
    Object value = read(trial, param);
    return value instanceof Num number
        ? words.value(number, Type.FRACTION)
        : words.say(value.toString());
  }

  private static Object read(ParamTrial trial, String param) {
    return ParamTrial.read(trial.value(param));
  }

  private ResultScale means() {
    ResultScale own = ResultScale.of(pair());
    return sweep.first().tally().points() > 1 ? own.ofMeans() : own;
  }

  private RulePair pair() {
    return sweep.first().pair();
  }
}
