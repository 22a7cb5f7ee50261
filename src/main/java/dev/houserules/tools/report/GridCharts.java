package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.GridPlanner;
import dev.houserules.internal.analysis.compare.InputAxis;
import dev.houserules.internal.analysis.compare.PointGrid;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The charts of a rule that was run on a grid. Each is a slice through the point with the largest
 * gap, or else through the prover's example: one or two inputs move, and the others stay.
 */
final class GridCharts {
  private static final int CURVE_POINTS = 120;
  private static final int CURVE_POINTS_WITH_DICE = 25;
  private static final int HEAT_SIDE = 16;
  private static final int HEAT_SIDE_WITH_DICE = 8;

  /** For each point of a chart, of which there are hundreds. */
  private static final int MOST_CALLS = 1000;

  private record Curve(int input, List<ComparedPoint> points) {
    long changed() {
      return points.stream()
          .filter(point -> !point.a().value().equals(point.b().value()))
          .map(ComparedPoint::gap)
          .distinct()
          .count();
    }
  }

  private final ReportWording words;
  private final ChartJson json;
  private final RuleFinding finding;
  private final RulePair pair;
  private final PointGrid grid;
  private final boolean isOnePoint;
  private final ComparedPoint centre;

  /** Charts cross at the centre's lines, and a point of a fight can take seconds. */
  private final Map<List<@Nullable Value>, ComparedPoint> known = new HashMap<>();

  private Num largestDrawn = Num.ZERO;

  GridCharts(RuleFinding finding, PointGrid own, ReportWording words) {
    this.words = words;
    this.finding = finding;
    pair = finding.pair().withCallsAtMost(MOST_CALLS);
    json = new ChartJson(words, pair);
    // One point has no axis to draw along: the typical values lend theirs.
    isOnePoint = own.varying().isEmpty();
    grid = isOnePoint ? GridPlanner.of(pair, Map.of()) : own;
    centre =
        finding
            .tally()
            .largestGap()
            .or(this::proversExample)
            .or(finding.tally()::firstFailure)
            .orElseGet(() -> finding.pair().at(own.batch(own.size() / 2, 1).get(0)));
  }

  /** Values that the user gave are what the charts are about, whatever happens elsewhere. */
  private Optional<ComparedPoint> proversExample() {
    return Stream.ofNullable(finding.proof())
        .filter(proof -> finding.inputsFrom(InputAxis.AxisSource.GIVEN).isEmpty())
        .flatMap(proof -> Stream.of(proof.up(), proof.down(), proof.fails()))
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** The inputs that the gap depends on most come first, so that the page opens on them. */
  JsonObject json() {
    List<Curve> curves =
        grid.varying().stream()
            .map(
                input ->
                    new Curve(
                        input,
                        curveValues(input).stream()
                            .map(value -> at(input, value, input, value))
                            .toList()))
            .sorted(Comparator.comparing(Curve::changed).reversed())
            .toList();
    List<JsonObject> heat = ChartJson.heatMaps(curves, (x, y) -> heatMap(x.input(), y.input()));
    return new JsonObject()
        .with("along", words.say("chart.along"))
        .with("curves", curves.stream().map(this::curve).toList())
        .with("over", json.heatCaption("chart.heat", ResultScale.of(pair)))
        .with("heat", heat)
        .withAny(
            "odds",
            json.odds(
                finding.tally().largestShift().map(ChangeTally.LargestShift::point).orElse(centre)))
        .with("remarks", curves.isEmpty() ? List.of() : remarks());
  }

  /** Why the charts may not match the figures above them. */
  private List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    Num largest = finding.tally().largestGap().map(point -> point.gap().abs()).orElse(Num.ZERO);
    boolean isRougher = finding.pair().calls() > MOST_CALLS;
    if (isOnePoint) {
      remarks.add(words.say("chart.around_one"));
    } else if (largestDrawn.compareTo(largest) > 0) {
      remarks.add(words.say(isRougher ? "chart.noisier" : "chart.beyond"));
    }
    if (isRougher) {
      remarks.add(words.say("chart.sample", MOST_CALLS));
    }
    return remarks;
  }

  private String held(int x, int y) {
    List<String> held = new ArrayList<>();
    for (int input = 0; input < centre.inputs().length; input++) {
      Value value = centre.inputs()[input];
      if (value != null && input != x && input != y) {
        held.add(words.input(pair, input, value));
      }
    }
    return held.isEmpty() ? "" : words.say("chart.held", String.join(" · ", held));
  }

  private JsonObject curve(Curve curve) {
    int input = curve.input();
    List<Value> values =
        curve.points().stream()
            .map(point -> Objects.requireNonNull(point.inputs()[input]))
            .toList();
    boolean isNumber = pair.inputs().get(input).type().isNumber();
    return json.curve(json.name(input), json.title(input), false, held(input, input))
        .with(isNumber ? "x" : "labels", isNumber ? values : labels(input, values))
        .with("a", curve.points().stream().map(point -> json.value(point.a())).toList())
        .with("b", curve.points().stream().map(point -> json.value(point.b())).toList());
  }

  private JsonObject heatMap(int x, int y) {
    int side = pair.rollsDice() ? HEAT_SIDE_WITH_DICE : HEAT_SIDE;
    List<Value> across = values(x, side);
    List<Value> down = values(y, side);
    List<Object> rows = new ArrayList<>();
    for (Value row : down) {
      rows.add(
          across.stream()
              .map(column -> at(x, column, y, row))
              .map(point -> json.cell(ResultScale.of(pair), point.failed() ? null : point.gap()))
              .toList());
    }
    return json.heatMap(x, labels(x, across), y, labels(y, down), held(x, y)).with("cells", rows);
  }

  private List<String> labels(int input, List<Value> values) {
    return values.stream()
        .map(value -> words.value(value, pair.inputs().get(input).type()))
        .toList();
  }

  /**
   * Typical values are few, so the steps of a rounding or the corner of a cap need more between.
   */
  private List<Value> curveValues(int input) {
    List<Value> values = values(input, pair.rollsDice() ? CURVE_POINTS_WITH_DICE : CURVE_POINTS);
    Type type = pair.inputs().get(input).type();
    if (!type.isNumber()
        || pair.rollsDice()
        || grid.axes().get(input).source() == InputAxis.AxisSource.GIVEN) {
      return values;
    }
    TreeSet<Num> sorted = new TreeSet<>();
    values.forEach(value -> sorted.add((Num) value));
    Num low = sorted.first();
    Num step = sorted.last().minus(low).over(Num.of(100));
    for (int i = 1; i < 100; i++) {
      Num between = low.plus(step.times(Num.of(i)));
      sorted.add(type.is(Type.Kind.WHOLE) ? between.floor() : between);
    }
    return List.copyOf(sorted);
  }

  /** About that many, evenly taken: the first, the last and the centre's are among them. */
  private List<Value> values(int input, int most) {
    List<Value> all = grid.axes().get(input).values();
    Stream<Value> spread =
        all.size() <= most
            ? all.stream()
            : IntStream.range(0, most)
                .mapToObj(i -> all.get((int) ((all.size() - 1L) * i / (most - 1))));
    Stream<Value> values =
        Stream.concat(spread, Stream.ofNullable(centre.inputs()[input])).distinct();
    return (pair.inputs().get(input).type().isNumber()
            ? values.sorted(Comparator.comparing(Num.class::cast))
            : values)
        .toList();
  }

  private ComparedPoint at(int x, Value across, int y, Value down) {
    @Nullable Value[] inputs = centre.inputs().clone();
    inputs[x] = across;
    inputs[y] = down;
    ComparedPoint point =
        known.computeIfAbsent(Arrays.asList(inputs), key -> pair.at(inputs).withoutOdds());
    if (!point.failed() && point.gap().abs().compareTo(largestDrawn) > 0) {
      largestDrawn = point.gap().abs();
    }
    return point;
  }
}
