package dev.houserules.benchmarks.report;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables of docs/performance.md. */
record Tables(Results results) {
  /** A column with a figure for each rule. */
  private record Column(String title, ToDoubleFunction<String> figure, boolean isRatio) {}

  /** Each table, by the name of its place in the page. */
  Map<String, String> all() {
    return Map.of(
        "everyday",
        everyday(),
        "bound",
        bound(),
        "fixed",
        fixed(),
        "stats",
        stats(),
        "by-name",
        byName(),
        "others",
        others(),
        "turn",
        turn(),
        "load",
        load(),
        "targets",
        targets());
  }

  static String time(double value) {
    return String.format(Locale.ROOT, value < 100 ? "%.1f" : "%,.0f", value);
  }

  private static String ratio(double value) {
    return String.format(Locale.ROOT, value < 10 ? "%.2f" : "%,.0f", value);
  }

  private String everyday() {
    StringBuilder table =
        new StringBuilder(
            header("Formula", "Plain Java", "Bound", "Bound ÷ plain Java", "Bytes a bound call"));
    double logs = 0;
    for (String formula : results.formulas()) {
      table.append(
          pair("`" + formula + "`", results.call(formula, "java"), results.call(formula, "bound")));
      logs += Math.log(results.time(formula, "bound") / results.time(formula, "java"));
    }
    return table
        + row(
            "Geometric mean",
            "",
            "",
            "**" + ratio(Math.exp(logs / results.formulas().size())) + "**",
            "");
  }

  private String fixed() {
    return byRule(
        times("Hand-written", "java-fixed"),
        times("Bound", "bound-fixed"),
        ratios("Bound ÷ hand-written", "bound-fixed", "java-fixed"));
  }

  private String stats() {
    return header("Stats come from", "Bound", "Looked up by hand")
        + row("Accessors", stat("accessors"), "")
        + row("A method keyed by an enum", stat("enumKey"), "")
        + row("A method keyed by a number", stat("numberKey"), "")
        + row("An `EnumMap`", stat("enumMap"), stat("enumMapByHand"))
        + row("A `HashMap` by name", stat("textMap"), stat("textMapByHand"));
  }

  private String stat(String benchmark) {
    return time(results.find("KeyedStatsBenchmark." + benchmark).time());
  }

  private String bound() {
    double onMedians =
        results.mean(
            rule -> results.call(rule, "bound").median() / results.call(rule, "java").median());
    return byRule(
            times("Hand-written", "java"),
            times("Bound", "bound"),
            ratios("Bound ÷ hand-written", "bound", "java"),
            times("`LiveRules`", "live"),
            times("Janino", "janino"),
            times("SpEL", "spel"),
            times("MVEL", "mvel"),
            times("Aviator", "aviator"))
        + String.format(
            Locale.ROOT,
            "\nThe loop alone takes %s ns of each figure. On median iterations, the mean ratio is %s.\n",
            time(results.find("Empty.call").time()),
            ratio(onMedians));
  }

  private String byName() {
    return byRule(
        times("MVEL with a map", "mvelMap"),
        times("`evaluate`", "byName"),
        ratios("MVEL ÷ `evaluate`", "mvelMap", "byName"),
        times("`evaluate` on `Engine.MVEL`", "byNameOnMvel"),
        ratios("That ÷ MVEL", "byNameOnMvel", "mvelMap"));
  }

  private String others() {
    return header("Case", "Hand-written", "Bound", "Bound ÷ hand-written", "Bytes a bound call")
        + pair("`critical_rate`, against `Math.log`", "critical_rate", "math")
        + pair("`siege_outcome`, against `Math.pow`", "siege_outcome", "math")
        + pair(
            "`raw_damage` with stats of 50,000 to 200,000, past the quick tier",
            "raw_damage_large",
            "java")
        + battle("travian/official")
        + battle("travian/house");
  }

  private String battle(String set) {
    return pair(
        "`battle` of `" + set + "`, from arrays to a record",
        results.find(".battle", set, "java"),
        results.find(".battle", set, "bound"));
  }

  private String pair(String title, String rule, String twin) {
    return pair(title, results.call(rule, twin), results.call(rule, "bound"));
  }

  private static String pair(String title, Results.Score java, Results.Score bound) {
    return row(
        title,
        time(java.time()),
        time(bound.time()),
        ratio(bound.time() / java.time()),
        String.format(Locale.ROOT, "%,.0f", bound.bytes()));
  }

  private String turn() {
    return header("Threads", "Hand-written", "Bound", "Bound ÷ hand-written", "`LiveRules`")
        + turn("1", "oneThread")
        + turn("2", "twoThreads");
  }

  private String turn(String threads, String benchmark) {
    double java = results.find(benchmark, "java").time();
    double bound = results.find(benchmark, "bound").time();
    return row(
        threads,
        time(java),
        time(bound),
        ratio(bound / java),
        time(results.find(benchmark, "live").time()));
  }

  private String load() {
    return header("Set", "Load, ms", "Reload after one rule has changed, ms")
        + row("`dofus/house`", "", time(results.find(".reload", "dofus/house").median()))
        + row(
            "500 rules",
            time(results.find(".load", "500").median()),
            time(results.find(".reload", "500").median()))
        + row(
            "5,000 rules",
            time(results.find(".load", "5000").median()),
            time(results.find(".reload", "5000").median()));
  }

  private String targets() {
    double loads = results.find(".load", "5000").median() / results.find(".load", "500").median();
    double reload = results.find(".reload", "dofus/house").median();
    return "| Figure | Goal | Measured | Rules that miss the goal |\n|---|---|--:|---|\n"
        + goal("Bound ÷ hand-written", "at most 1.0, and 1.3 for any rule", "bound", "java", 0, 1.3)
        + goal(
            "The same in a fixed order",
            "at most 1.0, and 1.3 for any rule",
            "bound-fixed",
            "java-fixed",
            0,
            1.3)
        + allocation()
        + goal("SpEL ÷ bound", "over 1", "spel", "bound", 1, Double.MAX_VALUE)
        + goal("MVEL ÷ bound", "at least 20", "mvel", "bound", 20, Double.MAX_VALUE)
        + goal("`LiveRules` ÷ bound", "at most 1.1", "live", "bound", 0, 1.1)
        + goal(
            "MVEL with a map ÷ `evaluate`", "at least 2", "mvelMap", "byName", 2, Double.MAX_VALUE)
        + goal("`Engine.MVEL` ÷ MVEL with a map", "at most 2", "byNameOnMvel", "mvelMap", 0, 2)
        + row("Reload of `dofus/house`, ms", "under 100", time(reload), "")
        + row(
            "Load of 5,000 rules ÷ 500",
            "at most 12",
            String.format(Locale.ROOT, "%.1f", loads),
            "");
  }

  private String allocation() {
    List<String> misses =
        results.rules().stream()
            .filter(rule -> results.call(rule, "bound").bytes() >= 0.5)
            .map(
                rule ->
                    String.format(
                        Locale.ROOT,
                        "`%s` %.0f, and %.0f by hand",
                        rule,
                        results.call(rule, "bound").bytes(),
                        results.call(rule, "java").bytes()))
            .toList();
    return row(
        "Bytes a bound call",
        "0",
        "0 on " + (results.rules().size() - misses.size()) + " rules",
        misses.isEmpty() ? "None" : String.join("; ", misses));
  }

  private String goal(
      String title, String goal, String way, String other, double least, double most) {
    ToDoubleFunction<String> figure = ratios(title, way, other).figure();
    String misses =
        results.rules().stream()
            .filter(rule -> figure.applyAsDouble(rule) < least || figure.applyAsDouble(rule) > most)
            .map(rule -> "`" + rule + "` " + ratio(figure.applyAsDouble(rule)))
            .collect(Collectors.joining(", "));
    return row(title, goal, ratio(results.mean(figure)), misses.isEmpty() ? "None" : misses);
  }

  private Column times(String title, String way) {
    return new Column(title, rule -> results.time(rule, way), false);
  }

  private Column ratios(String title, String way, String other) {
    return new Column(title, rule -> results.time(rule, way) / results.time(rule, other), true);
  }

  private String byRule(Column... columns) {
    StringBuilder table = new StringBuilder(header(cells("Rule", columns, Column::title)));
    for (String rule : results.rules()) {
      table.append(
          row(
              cells(
                  "`" + rule + "`",
                  columns,
                  column -> shown(column, column.figure().applyAsDouble(rule)))));
    }
    return table
        + row(
            cells(
                "Geometric mean",
                columns,
                column -> "**" + shown(column, results.mean(column.figure())) + "**"));
  }

  private static String shown(Column column, double figure) {
    return column.isRatio() ? ratio(figure) : time(figure);
  }

  private static String[] cells(String first, Column[] columns, Function<Column, String> text) {
    return Stream.concat(Stream.of(first), Arrays.stream(columns).map(text)).toArray(String[]::new);
  }

  private static String header(String... titles) {
    return row(titles) + "|---|" + "--:|".repeat(titles.length - 1) + "\n";
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
