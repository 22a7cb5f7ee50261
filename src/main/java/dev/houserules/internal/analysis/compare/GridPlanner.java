package dev.houserules.internal.analysis.compare;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.NumList;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.input.InputValues;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the values that a pair of rules is compared on. */
public final class GridPlanner {
  private static final long MOST_TYPICAL_POINTS = 200_000;

  /** Each takes two exact distributions. */
  private static final long MOST_TYPICAL_POINTS_WITH_DICE = 2_000;

  /** Where an input by choice varies, the grid is vast, and more points would say no more. */
  private static final long MOST_POINTS_BY_CHOICE = 2_000;

  private static final int FEWEST_POINTS = 8;

  /** Steps and states, over all the points of one rule and both sides. */
  private static final long MOST_EFFORT = 100_000_000;

  private static final List<Integer> ROUND_NUMBERS =
      List.of(0, 1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000);

  /** Tried beside the default of an input by choice, which is most often an empty army. */
  private static final List<Num> AMOUNTS = List.of(Num.of(10), Num.of(100));

  private GridPlanner() {}

  /**
   * With no value given, each input's typical values, sampled if there are too many. Otherwise the
   * whole grid of those given, where the other inputs take their default, or else their typical
   * values. Throws a Refusal where a name or a value is wrong.
   *
   * @param typed for some inputs, their values; a text may be a range
   */
  public static PointGrid of(RulePair pair, Map<String, ? extends List<?>> typed) {
    Map<String, List<Object>> given = new HashMap<>();
    new TreeMap<>(typed)
        .forEach(
            (name, values) ->
                given.computeIfAbsent(pair.spelt(name), key -> new ArrayList<>()).addAll(values));
    List<Problem> problems = new ArrayList<>();
    List<String> names = pair.inputs().stream().map(RuleInput::name).toList();
    new TreeSet<>(given.keySet())
        .stream()
            .filter(name -> !names.contains(name))
            .forEach(name -> problems.add(pair.b().errors().unknownInput(name)));
    List<InputAxis> axes = new ArrayList<>();
    for (RuleInput input : pair.inputs()) {
      List<?> values = given.get(input.name());
      try {
        if (values != null) {
          axes.add(new InputAxis(series(input.type(), values), false, InputAxis.AxisSource.GIVEN));
        } else {
          axes.add(
              given.isEmpty() || input.fallback() == null
                  ? typical(pair, input).oneOf(input.fallback() == null ? 1 : input.width())
                  : new InputAxis(List.of(), true, InputAxis.AxisSource.DEFAULT));
        }
      } catch (Fault fault) {
        problems.add(
            Problem.error(
                null,
                "input '" + input.name() + "' of rule '" + pair.name() + "': " + fault.reason(),
                fault.fix()));
      }
    }
    if (!problems.isEmpty()) {
      throw new Refusal(Refusal.Blame.CALL, problems);
    }
    return given.isEmpty() || variesByChoice(pair, axes)
        ? PointGrid.atMost(axes, affordablePoints(pair, axes))
        : PointGrid.full(axes);
  }

  private static boolean variesByChoice(RulePair pair, List<InputAxis> axes) {
    return IntStream.range(0, axes.size())
        .anyMatch(
            i ->
                pair.inputs().get(i).per() != null
                    && axes.get(i).size() > 1
                    && axes.get(i).source() != InputAxis.AxisSource.GIVEN);
  }

  /** Fewer where each is much work, as counted on a few: a clock would make the sample vary. */
  private static long affordablePoints(RulePair pair, List<InputAxis> axes) {
    long most = pair.rollsDice() ? MOST_TYPICAL_POINTS_WITH_DICE : MOST_TYPICAL_POINTS;
    most = Math.max(FEWEST_POINTS, most / pair.width());
    if (variesByChoice(pair, axes)) {
      most = Math.min(most, MOST_POINTS_BY_CHOICE);
    }
    PointGrid probe = PointGrid.atMost(axes, FEWEST_POINTS);
    if (!probe.isSampled()) {
      return most;
    }
    List<@Nullable Value[]> points = probe.batch(0, FEWEST_POINTS);
    long effort = 1;
    int tried = 0;
    while (tried < points.size() && effort < MOST_EFFORT / FEWEST_POINTS) {
      effort += pair.effort(points.get(tried++));
    }
    return Math.max(FEWEST_POINTS, Math.min(most, MOST_EFFORT / pair.width() * tried / effort));
  }

  private static ValueSeries series(Type type, List<?> values) {
    if (values.isEmpty()) {
      throw new Fault("no value is given", "give at least one, or leave the input out");
    }
    return ValueSeries.join(
        values.stream()
            .map(
                value ->
                    value instanceof String text
                        ? ValueSeries.parse(type, text)
                        : ValueSeries.of(List.of(InputValues.of(type, value))))
            .toList());
  }

  /**
   * Those of both sides. Where the two defaults differ, leaving the input out is one more value.
   */
  private static InputAxis typical(RulePair pair, RuleInput shared) {
    List<RuleInput> sides = new ArrayList<>();
    List<ValueSeries> described = new ArrayList<>();
    for (CallableRule rule : List.of(pair.a(), pair.b())) {
      int index = rule.checked().indexOf(shared.name());
      if (index >= 0) {
        RuleInput own = rule.checked().inputs().get(index);
        sides.add(own);
        boolean alike =
            own.type().equals(shared.type()) || (own.type().isNumber() && shared.type().isNumber());
        if (alike && rule.definition().inputs().get(index).settings().containsKey("typical")) {
          described.add(rule.definition().typical().get(index));
        }
      }
    }
    boolean twoDefaults =
        sides.stream()
                .filter(own -> own.fallback() != null)
                .map(own -> own.type().typed(Objects.requireNonNull(own.fallback())))
                .distinct()
                .count()
            > 1;
    ValueSeries all = ValueSeries.all(shared.type());
    boolean hasTypical = !described.stream().allMatch(List::isEmpty);
    if (!all.isEmpty() || hasTypical) {
      // Each value of an input by choice is an axis, so trying them all multiplies the grid.
      boolean narrowed = hasTypical && (all.isEmpty() || shared.per() != null);
      return new InputAxis(
          narrowed ? union(described, shared.type()) : all,
          twoDefaults,
          InputAxis.AxisSource.TYPICAL);
    }
    if (shared.fallback() != null && shared.per() != null && !hasTypicalValues(pair, shared)) {
      List<Value> amounts =
          Stream.concat(
                  AMOUNTS.stream(), sides.stream().flatMap(own -> Stream.ofNullable(own.max())))
              .filter(
                  amount ->
                      !amount.equals(shared.fallback())
                          && sides.stream().allMatch(own -> fits(own, amount)))
              .distinct()
              .limit(AMOUNTS.size())
              .map(Value.class::cast)
              .toList();
      if (!amounts.isEmpty()) {
        return new InputAxis(amounts, true, InputAxis.AxisSource.GUESSED);
      }
    }
    if (shared.fallback() != null) {
      return new InputAxis(List.of(), true, InputAxis.AxisSource.DEFAULT);
    }
    return new InputAxis(
        union(
            sides.stream().map(own -> ValueSeries.of(guesses(own, shared.type()))).toList(),
            shared.type()),
        false,
        InputAxis.AxisSource.GUESSED);
  }

  /** Whether either side gives some for any value of this input by choice. */
  private static boolean hasTypicalValues(RulePair pair, RuleInput input) {
    return Stream.of(pair.a(), pair.b())
        .flatMap(rule -> rule.definition().inputs().stream())
        .anyMatch(
            text ->
                text.name().startsWith(input.declaredName() + ".")
                    && text.settings().containsKey("typical"));
  }

  /** Values too many to go through are only put end to end, so some may come twice. */
  private static List<Value> union(List<ValueSeries> sides, Type type) {
    if (sides.stream().anyMatch(series -> series.size() > InputAxis.MOST_STORED)) {
      ValueSeries first = sides.get(0);
      ValueSeries last = sides.get(sides.size() - 1);
      return first.size() == last.size() && first.ends().equals(last.ends())
          ? first
          : ValueSeries.join(sides);
    }
    Stream<Value> values = sides.stream().flatMap(List::stream).distinct();
    return (type.isNumber() ? values.sorted(Comparator.comparing(Num.class::cast)) : values)
        .toList();
  }

  private static List<Value> guesses(RuleInput input, Type shared) {

    List<Value> guesses = new ArrayList<>();
    Stream.concat(
            ROUND_NUMBERS.stream().map(Num::of),
            Stream.of(input.min(), input.max()).flatMap(Stream::ofNullable))
        .forEach(
            number ->
                guesses.add(
                    shared.is(Type.Kind.LIST)
                        ? new NumList(
                            Collections.nCopies(
                                Math.min(Math.max(input.minItems(), 2), 1000), number))
                        : number));
    guesses.removeIf(value -> !fits(input, value));
    return guesses.isEmpty() ? List.of(input.anyValue()) : guesses;
  }

  private static boolean fits(RuleInput input, Value value) {
    try {
      input.require(value);
      return true;
    } catch (Fault outside) {
      return false;
    }
  }
}
