package dev.houserules.internal.front.input;

import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.tree.Type;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that {@code 7}, {@code 1..6} and {@code 0..600:50} stand for, never stored. */
public final class ValueSeries extends AbstractList<Value> implements RandomAccess {
  private static final Pattern RANGE = Pattern.compile("(.+?)\\.\\.(?!\\.)(.+?)(?::(.+))?");

  private static final Pattern NOT_A_RANGE = Pattern.compile("\\d+ ?[-–] ?\\d+|\\d+, \\d[\\d, ]*");

  private record Run(Value first, Num step, int size) {
    Value get(int index) {
      return index == 0 ? first : ((Num) first).plus(step.times(Num.of(index)));
    }
  }

  private final List<Run> runs;
  private final int size;

  private ValueSeries(List<Run> runs) {
    this.runs = List.copyOf(runs);
    size = limited(Num.of(runs.stream().mapToLong(Run::size).sum()));
  }

  public static ValueSeries of(List<? extends Value> values) {
    return new ValueSeries(values.stream().map(value -> new Run(value, Num.ZERO, 1)).toList());
  }

  /** Every value of a bool or a choice; none for another type. */
  public static ValueSeries all(Type type) {
    int size = type.is(Type.Kind.CHOICE) ? type.values().values().size() : 2;
    boolean countable = type.is(Type.Kind.CHOICE) || type.is(Type.Kind.BOOL);
    return new ValueSeries(
        countable && size > 0 ? List.of(new Run(Num.ZERO, Num.ONE, size)) : List.of());
  }

  /** One value, or a range of numbers. Throws a fault where the text is neither. */
  public static ValueSeries parse(Type type, String text) {
    Matcher range = RANGE.matcher(text.strip().replace("…", ".."));
    if (type.isNumber() && NOT_A_RANGE.matcher(text.strip()).matches()) {
      throw new Fault(
          "'" + text.strip() + "' is not a number or a range",
          "write a range as 1..6; for several values, write [1, 2, 3] in a file, or repeat the name in a command");
    }
    if (!type.isNumber() || !range.matches()) {
      return of(List.of(InputValues.of(type, text)));
    }
    Num first = (Num) InputValues.of(type, range.group(1));
    Num last = (Num) InputValues.of(type, range.group(2));
    Num step = range.group(3) == null ? Num.ONE : (Num) InputValues.of(type, range.group(3));
    if (step.signum() <= 0 || last.compareTo(first) < 0) {
      throw new Fault(
          "the range " + text + " does not go up",
          "write low..high, or low..high:step with a step above 0");
    }
    int size = limited(last.minus(first).over(step).floor().plus(Num.ONE));
    return new ValueSeries(List.of(new Run(first, step, size)));
  }

  /** The values of each, one after the other. */
  public static ValueSeries join(List<ValueSeries> all) {
    List<Run> runs = new ArrayList<>();
    all.forEach(series -> runs.addAll(series.runs));
    return new ValueSeries(runs);
  }

  /** The first and last value of each run, which are enough to check a range. */
  public List<Value> ends() {
    List<Value> ends = new ArrayList<>();
    runs.forEach(run -> ends.addAll(List.of(run.first(), run.get(run.size() - 1))));
    return ends;
  }

  @Override
  public Value get(int index) {
    int rest = Objects.checkIndex(index, size);
    int run = 0;
    while (rest >= runs.get(run).size()) {
      rest -= runs.get(run++).size();
    }
    return runs.get(run).get(rest);
  }

  @Override
  public int size() {
    return size;
  }

  private static int limited(Num size) {
    if (size.compareTo(Num.of(Integer.MAX_VALUE)) > 0) {
      throw new Fault(
          "this range has more than " + Integer.MAX_VALUE + " values",
          "give it a step, as in 0..1e12:1e9");
    }
    return (int) size.numerator();
  }
}
