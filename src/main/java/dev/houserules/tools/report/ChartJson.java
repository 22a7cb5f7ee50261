package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ComparedPoint;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.SideAnswer;
import dev.houserules.internal.base.number.Num;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The pieces of one rule's charts, as charts.js reads them. */
record ChartJson(ReportWording words, RulePair pair) {
  private static final int HEAT_INPUTS = 6;
  private static final int MOST_BARS = 30;

  /** An input's title, with its unit. */
  String title(int input) {
    return withUnit(name(input), words.titles().text(pair.described(input).unit(), ""));
  }

  String name(int input) {
    InputText text = pair.described(input);
    return words.titles().text(text.title(), text.name());
  }

  /**
   * Takes "a", "b", and "x" for a curve or "labels" for bars.
   *
   * @param ofMeans whether each value is a mean over several points
   */
  JsonObject curve(String name, String title, boolean ofMeans, String note) {
    ResultScale own = ResultScale.of(pair);
    String result =
        switch (own) {
          case NUMBER -> ofMeans || pair.rollsDice() ? "chart.mean" : "chart.result";
          case YES_NO -> ofMeans ? "chart.share_of_yes" : "chart.result";
          case CHANCE -> "chart.chance_of_yes";
        };
    return new JsonObject()
        .with("name", name)
        .with("title", title)
        .with(
            "result", withUnit(words.say(result), words.unit(pair, ofMeans ? own.ofMeans() : own)))
        .with("yesNo", own == ResultScale.YES_NO && !ofMeans)
        .with("note", note);
  }

  @Nullable Num value(SideAnswer side) {
    return side.failed() ? null : ResultScale.of(pair).shown(side.value());
  }

  /** One for each two of the first inputs. */
  static <T> List<JsonObject> heatMaps(List<T> inputs, BiFunction<T, T, JsonObject> map) {
    List<JsonObject> maps = new ArrayList<>();
    int mapped = Math.min(inputs.size(), HEAT_INPUTS);
    for (int x = 0; x < mapped; x++) {
      for (int y = x + 1; y < mapped; y++) {
        maps.add(map.apply(inputs.get(x), inputs.get(y)));
      }
    }
    return maps;
  }

  /** Takes "cells", row by row. */
  JsonObject heatMap(int x, List<String> across, int y, List<String> down, String note) {
    return new JsonObject()
        .with("name", words.say("chart.and", name(x), name(y)))
        .with("x", new JsonObject().with("title", title(x)).with("labels", across))
        .with("y", new JsonObject().with("title", title(y)).with("labels", down))
        .with("note", note);
  }

  /** A null gap is of points that have no result. */
  JsonObject cell(ResultScale scale, @Nullable Num gap) {
    if (gap == null) {
      return new JsonObject().with("gap", null).with("text", "✕");
    }
    Num shown = scale.shown(gap);
    String text =
        scale != ResultScale.YES_NO
            ? (gap.signum() > 0 ? "+" : "") + words.figure(shown, shown)
            : gap.signum() == 0 ? "=" : "→ " + words.say(String.valueOf(gap.signum() > 0));
    return new JsonObject().with("gap", shown).with("text", text);
  }

  String heatCaption(String key, ResultScale scale) {
    String unit = words.unit(pair, scale);
    return scale == ResultScale.YES_NO
        ? words.say("chart.heat_yes_no")
        : words.say(key, unit.isEmpty() ? "" : ", " + unit);
  }

  /** The chance of each result at one point; null where it has no odds. */
  @Nullable JsonObject odds(ComparedPoint point) {
    List<ComparedPoint.Shift> shifts = point.shifts();
    if (shifts.isEmpty()) {
      return null;
    }
    int each = (shifts.size() + MOST_BARS - 1) / MOST_BARS;
    List<String> labels = new ArrayList<>();
    List<Double> a = new ArrayList<>();
    List<Double> b = new ArrayList<>();
    for (int first = 0; first < shifts.size(); first += each) {
      int last = Math.min(first + each, shifts.size()) - 1;
      List<ComparedPoint.Shift> group = shifts.subList(first, last + 1);
      labels.add(
          first == last
              ? outcome(shifts, first)
              : words.say("range", outcome(shifts, first), outcome(shifts, last)));
      a.add(100 * group.stream().mapToDouble(ComparedPoint.Shift::a).sum());
      b.add(100 * group.stream().mapToDouble(ComparedPoint.Shift::b).sum());
    }
    String unit = pair.outcomeType().isNumber() ? words.unit(pair, ResultScale.NUMBER) : "";
    return new JsonObject()
        .with("title", withUnit(words.say("chart.result"), unit))
        .with("result", words.say("chart.chance"))
        .with("note", words.say("chart.held", words.where(pair, point)))
        .with("labels", labels)
        .with("a", a)
        .with("b", b);
  }

  /** With the digits that tell it from both its neighbours. */
  private String outcome(List<ComparedPoint.Shift> shifts, int index) {
    Num own = shifts.get(index).outcome();
    String below = words.outcome(pair, own, shifts.get(Math.max(index - 1, 0)).outcome());
    String above =
        words.outcome(pair, own, shifts.get(Math.min(index + 1, shifts.size() - 1)).outcome());
    return below.length() > above.length() ? below : above;
  }

  private static String withUnit(String title, String unit) {
    return unit.isEmpty() ? title : title + " (" + unit + ")";
  }
}
