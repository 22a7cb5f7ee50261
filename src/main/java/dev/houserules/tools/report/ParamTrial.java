package dev.houserules.tools.report;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.internal.front.declare.BoolText;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.sets.live.GivenParams;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** One value for each {@code --param}, by RULE.NAME. */
public record ParamTrial(Map<String, String> params) {
  private static final int MOST = 1000;
  private static final String ORIGIN = "--param";

  /** Every combination of the values given; one empty trial where there are none. */
  public static List<ParamTrial> all(Map<String, List<String>> given) {
    List<ParamTrial> trials = List.of(new ParamTrial(Map.of()));
    for (Map.Entry<String, List<String>> param : given.entrySet()) {
      GivenParams.requireName(param.getKey());
      List<ParamTrial> longer = new ArrayList<>();
      for (ParamTrial trial : trials) {
        for (String text : param.getValue()) {
          values(text).forEach(value -> longer.add(trial.with(param.getKey(), value)));
          requireFew(longer.size());
        }
      }
      trials = longer;
    }
    return trials;
  }

  private static List<String> values(String text) {
    if (!text.contains("..")) {
      return List.of(text);
    }
    try {
      ValueSeries series = ValueSeries.parse(Type.FRACTION, text);
      requireFew(series.size());
      return series.stream().map(Type.FRACTION::typed).toList();
    } catch (Fault fault) {
      throw Refusal.ofCall(ORIGIN + ": " + fault.reason(), fault.fix());
    }
  }

  private static void requireFew(int count) {
    if (count > MOST) {
      throw Refusal.ofCall(
          ORIGIN + " asks for more than " + MOST + " rows",
          "give the range a larger step, as in 0..100:10");
    }
  }

  private ParamTrial with(String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(params);
    more.put(name, value);
    return new ParamTrial(more);
  }

  /** The set with these params. A mistake in them is the command's, and in no file. */
  public LoadedSet on(LoadedSet set) {
    return GivenParams.over(set, ORIGIN, params);
  }

  String value(String name) {
    return Objects.requireNonNull(params.get(name));
  }

  public String label(String set) {
    return params.isEmpty()
        ? set
        : params.entrySet().stream()
            .map(Object::toString)
            .collect(Collectors.joining(", ", set + " with ", ""));
  }

  /** A value that a set has accepted, as a number or a bool. */
  static Object read(String value) {
    try {
      return NumberText.parse(value);
    } catch (Fault bool) {
      return BoolText.parse(value);
    }
  }
}
