package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.GridPlanner;
import dev.houserules.internal.analysis.compare.InputAxis;
import dev.houserules.internal.analysis.compare.PointGrid;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.SideAnswer;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The numbers behind one rule's charts. Each is a slice through the point with the largest gap: one
 * or two inputs move, and the others stay as they are there.
 */
final class ChartData {
  private static final int CURVE_POINTS = 120;
  private static final int CURVE_POINTS_WITH_DICE = 25;
  private static final int HEAT_SIDE = 16;
  private static final int HEAT_SIDE_WITH_DICE = 8;
  private static final int HEAT_INPUTS = 6;
  private static final int MOST_BARS = 30;

  /** For each point of a chart, of which there are hundreds. */
  static final int MOST_CALLS = 1000;

  private record Curve(int input, List<ComparedPoint> points) {
    long changed() {
      return points.stream()
          .filter(point -> !point.a().value().equals(point.b().value()))
          .map(ComparedPoint::gap)
          .distinct()
          .count();
    }
  }

  private final ChangeSentences sentences;
  private final RulePair pair;
  private final ChangeTally tally;
  private final PointGrid grid;
  private final ComparedPoint centre;

  ChartData(RuleFinding finding, ChangeSentences sentences) {
    this.sentences = sentences;
    pair = finding.pair().withCallsAtMost(MOST_CALLS);
    tally = finding.tally();
    // One point, or cases from a file, has no axis to draw along: the typical values lend theirs.
    PointGrid own = finding.grid();
    grid = own == null || own.varying().isEmpty() ? GridPlanner.of(pair, Map.of()) : own;
    PointGrid tried = own == null ? grid : own;
    centre =
        tally
            .largestGap()
            .or(tally::firstFailure)
            .orElseGet(() -> finding.pair().at(tried.batch(tried.size() / 2, 1).get(0)));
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
    List<JsonObject> heat = new ArrayList<>();
    int mapped = Math.min(curves.size(), HEAT_INPUTS);
    for (int x = 0; x < mapped; x++) {
      for (int y = x + 1; y < mapped; y++) {
        heat.add(heatMap(curves.get(x).input(), curves.get(y).input()));
      }
    }
    return new JsonObject()
        .with("held", IntStream.range(0, pair.inputs().size()).mapToObj(this::held).toList())
        .with("curves", curves.stream().map(this::curve).toList())
        .with("heat", heat)
        .withAny(
            "odds",
            pair.rollsDice()
                ? bars(tally.largestShift().map(ChangeTally.LargestShift::point).orElse(centre))
                : null);
  }

  private String held(int input) {
    Value value = centre.inputs()[input];
    return value == null ? "" : sentences.input(pair, input, value);
  }

  private JsonObject curve(Curve curve) {
    List<Value> values =
        curve.points().stream()
            .map(point -> Objects.requireNonNull(point.inputs()[curve.input()]))
            .toList();
    return axis(curve.input(), values)
        .withAny("x", pair.inputs().get(curve.input()).type().isNumber() ? values : null)
        .with("a", curve.points().stream().map(point -> value(point.a())).toList())
        .with("b", curve.points().stream().map(point -> value(point.b())).toList());
  }

  private JsonObject heatMap(int x, int y) {
    int side = pair.rollsDice() ? HEAT_SIDE_WITH_DICE : HEAT_SIDE;
    List<Value> across = spread(grid.axes().get(x).values(), side);
    List<Value> down = spread(grid.axes().get(y).values(), side);
    List<Object> rows = new ArrayList<>();
    for (Value row : down) {
      rows.add(
          across.stream()
              .map(column -> at(x, column, y, row))
              .map(point -> point.failed() ? null : point.gap())
              .toList());
    }
    return new JsonObject().with("x", axis(x, across)).with("y", axis(y, down)).with("gaps", rows);
  }

  private @Nullable JsonObject bars(ComparedPoint point) {
    List<ComparedPoint.Shift> shifts = point.shifts();
    if (shifts.isEmpty()) {
      return null;
    }
    int each = (shifts.size() + MOST_BARS - 1) / MOST_BARS;
    List<String> labels = new ArrayList<>();
    List<Double> a = new ArrayList<>();
    List<Double> b = new ArrayList<>();
    for (int first = 0; first < shifts.size(); first += each) {
      List<ComparedPoint.Shift> group =
          shifts.subList(first, Math.min(first + each, shifts.size()));
      String low = sentences.wording().value(group.get(0).outcome(), pair.outcomeType());
      String high =
          sentences.wording().value(group.get(group.size() - 1).outcome(), pair.outcomeType());
      labels.add(group.size() == 1 ? low : sentences.wording().say("range", low, high));
      a.add(100 * group.stream().mapToDouble(ComparedPoint.Shift::a).sum());
      b.add(100 * group.stream().mapToDouble(ComparedPoint.Shift::b).sum());
    }
    return new JsonObject()
        .with("where", sentences.where(pair, point))
        .with("labels", labels)
        .with("a", a)
        .with("b", b);
  }

  private JsonObject axis(int index, List<Value> values) {
    InputText input = pair.described(index);
    Type type = pair.inputs().get(index).type();
    return new JsonObject()
        .with("input", index)
        .with("title", sentences.text(input.title(), input.name()))
        .with("unit", sentences.text(input.unit(), ""))
        .with(
            "labels",
            values.stream().map(value -> sentences.wording().value(value, type)).toList());
  }

  /**
   * Typical values are few, so the steps of a rounding or the corner of a cap need more between.
   */
  private List<Value> curveValues(int input) {
    InputAxis axis = grid.axes().get(input);
    List<Value> values =
        spread(axis.values(), pair.rollsDice() ? CURVE_POINTS_WITH_DICE : CURVE_POINTS);
    Type type = pair.inputs().get(input).type();
    if (!type.isNumber()) {
      return values;
    }
    TreeSet<Num> sorted = new TreeSet<>();
    values.forEach(value -> sorted.add((Num) value));
    if (axis.source() != InputAxis.AxisSource.GIVEN && !pair.rollsDice()) {
      Num low = sorted.first();
      Num step = sorted.last().minus(low).over(Num.of(100));
      for (int i = 1; i < 100; i++) {
        Num between = low.plus(step.times(Num.of(i)));
        sorted.add(type.is(Type.Kind.WHOLE) ? between.floor() : between);
      }
    }
    return List.copyOf(sorted);
  }

  /** At most that many, evenly taken, the first and the last among them. */
  private static List<Value> spread(List<Value> values, int most) {
    return values.size() <= most
        ? values
        : IntStream.range(0, most)
            .mapToObj(i -> values.get((int) ((values.size() - 1L) * i / (most - 1))))
            .toList();
  }

  private ComparedPoint at(int x, Value across, int y, Value down) {
    @Nullable Value[] inputs = centre.inputs().clone();
    inputs[x] = across;
    inputs[y] = down;
    return pair.at(inputs);
  }

  private static @Nullable Num value(SideAnswer side) {
    return side.failed() ? null : side.value();
  }
}
