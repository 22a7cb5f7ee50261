package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.CaseSample;
import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.json.JsonObject;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The charts of a rule that was run on a file's cases. They show those cases and nothing else. */
final class CaseCharts {
  private static final int NUMBER_GROUPS = 8;

  /** An input's values in groups of neighbours. A choice's values are each a group. */
  private record Grouping(int input, List<String> labels, Map<Value, Integer> groupOf) {}

  private final ReportWording words;
  private final ChartJson json;
  private final RulePair pair;
  private final ChangeTally tally;
  private final List<ComparedPoint> cases;
  private final ResultScale means;
  private final List<@Nullable Value> defaults;

  CaseCharts(RuleFinding finding, CaseSample sample, ReportWording words) {
    this.words = words;
    pair = finding.pair();
    tally = finding.tally();
    cases = sample.points();
    json = new ChartJson(words, pair);
    means = ResultScale.of(pair).ofMeans();
    defaults = new ArrayList<>();
    for (RuleInput input : pair.inputs()) {
      defaults.add(pair.defaultsDiffer(input) ? null : input.fallback());
    }
  }

  /** The inputs that the gap depends on most come first, so that the page opens on them. */
  JsonObject json() {
    Map<Grouping, Double> weights = new HashMap<>();
    List<Grouping> inputs =
        IntStream.range(0, pair.inputs().size())
            .mapToObj(this::grouping)
            .filter(input -> input.labels().size() > 1)
            .sorted(Comparator.comparing(input -> -weights.computeIfAbsent(input, this::weight)))
            .toList();
    return new JsonObject()
        .with("along", words.say("chart.cases_along"))
        .with(
            "curves",
            inputs.stream()
                .map(input -> type(input.input()).isNumber() ? dots(input.input()) : bars(input))
                .toList())
        .with("over", json.heatCaption("chart.cases_heat", means))
        .with("heat", ChartJson.heatMaps(inputs, this::heatMap))
        .withAny("odds", tally.largestShift().map(most -> json.odds(most.point())).orElse(null))
        .with(
            "remarks",
            cases.size() < tally.points()
                ? List.of(words.say("chart.some_cases", cases.size(), tally.points()))
                : List.of());
  }

  /** The case with the largest gap is there even if the draw missed it. */
  private JsonObject dots(int input) {
    List<List<@Nullable Num>> dots =
        Stream.concat(cases.stream(), tally.largestGap().stream())
            .filter(point -> value(point, input) != null)
            .map(
                point ->
                    Arrays.<@Nullable Num>asList(
                        (Num) value(point, input), json.value(point.a()), json.value(point.b())))
            .distinct()
            .sorted(Comparator.comparing(dot -> Objects.requireNonNull(dot.get(0))))
            .toList();
    return json.curve(json.name(input), json.title(input), false, words.say("chart.dots"))
        .with("dots", true)
        .with("x", dots.stream().map(dot -> dot.get(0)).toList())
        .with("a", dots.stream().map(dot -> dot.get(1)).toList())
        .with("b", dots.stream().map(dot -> dot.get(2)).toList());
  }

  private JsonObject bars(Grouping by) {
    List<List<ComparedPoint>> groups = split(cases, by);
    return json.curve(json.name(by.input()), json.title(by.input()), true, words.say("chart.bars"))
        .with("labels", by.labels())
        .with("a", groups.stream().map(group -> shown(group, point -> point.a().value())).toList())
        .with("b", groups.stream().map(group -> shown(group, point -> point.b().value())).toList());
  }

  private JsonObject heatMap(Grouping x, Grouping y) {
    List<Object> rows = new ArrayList<>();
    for (List<ComparedPoint> row : split(cases, y)) {
      rows.add(split(row, x).stream().map(this::cell).toList());
    }
    return json.heatMap(x.input(), x.labels(), y.input(), y.labels(), words.say("chart.cells"))
        .with("cells", rows);
  }

  private JsonObject cell(List<ComparedPoint> group) {
    return group.isEmpty()
        ? new JsonObject().with("gap", 0).with("text", "")
        : json.cell(means, mean(group, ComparedPoint::gap))
            .with("hint", words.say("chart.count", group.size()));
  }

  private Grouping grouping(int input) {
    Stream<Value> found =
        cases.stream().flatMap(point -> Stream.ofNullable(value(point, input))).distinct();
    Type type = type(input);
    List<Value> values =
        (type.is(Type.Kind.LIST)
                ? found.sorted(Comparator.comparing(type::typed))
                : found.sorted(Comparator.comparing(Num.class::cast)))
            .toList();
    boolean isRanged = type.isNumber() || type.is(Type.Kind.LIST);
    int count = isRanged ? Math.min(values.size(), NUMBER_GROUPS) : values.size();
    List<String> labels = new ArrayList<>();
    Map<Value, Integer> groupOf = new HashMap<>();
    for (int group = 0; group < count; group++) {
      List<Value> own =
          values.subList(group * values.size() / count, (group + 1) * values.size() / count);
      String low = words.value(own.get(0), type);
      labels.add(
          own.size() == 1
              ? low
              : words.say("range", low, words.value(own.get(own.size() - 1), type)));
      for (Value value : own) {
        groupOf.put(value, group);
      }
    }
    return new Grouping(input, labels, groupOf);
  }

  private List<List<ComparedPoint>> split(List<ComparedPoint> points, Grouping by) {
    List<List<ComparedPoint>> groups = new ArrayList<>();
    by.labels().forEach(label -> groups.add(new ArrayList<>()));
    for (ComparedPoint point : points) {
      Integer group = by.groupOf().get(value(point, by.input()));
      if (group != null) {
        groups.get(group).add(point);
      }
    }
    return groups;
  }

  /** Larger where the groups' mean gaps lie further apart. */
  private double weight(Grouping by) {
    double weight = 0;
    for (List<ComparedPoint> group : split(cases, by)) {
      Num gap = mean(group, ComparedPoint::gap);
      weight +=
          gap == null
              ? 0
              : group.size() * Math.pow(gap.toBigDecimal(MathContext.DECIMAL64).doubleValue(), 2);
    }
    return weight;
  }

  private @Nullable Num shown(List<ComparedPoint> group, Function<ComparedPoint, Num> of) {
    Num mean = mean(group, of);
    return mean == null ? null : means.shown(mean);
  }

  /** Over the cases that both sides answer, as every mean is; null where there is none. */
  private static @Nullable Num mean(List<ComparedPoint> group, Function<ComparedPoint, Num> of) {
    MathContext digits = MathContext.DECIMAL128;
    List<BigDecimal> values =
        group.stream()
            .filter(point -> !point.failed())
            .map(point -> of.apply(point).toBigDecimal(digits))
            .toList();
    return values.stream()
        .reduce((sum, next) -> sum.add(next, digits))
        .map(sum -> Num.of(sum.divide(BigDecimal.valueOf(values.size()), digits)))
        .orElse(null);
  }

  /** Null where the case leaves it out, and the two sides have different defaults. */
  private @Nullable Value value(ComparedPoint point, int input) {
    Value given = point.inputs()[input];
    return given == null ? defaults.get(input) : given;
  }

  private Type type(int input) {
    return pair.inputs().get(input).type();
  }
}
