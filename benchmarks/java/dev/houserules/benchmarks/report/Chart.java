package dev.houserules.benchmarks.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** An SVG with a row for each way of computing a rule, on a logarithmic scale of time. */
final class Chart {
  private static final int WIDTH = 820;
  private static final int LEFT = 250;
  private static final int RIGHT = 730;
  private static final int TOP = 70;
  private static final int ROW = 30;
  private static final int DECADES = 4;

  private record Way(String key, String title, boolean isOurs) {}

  private static final List<Way> WAYS =
      List.of(
          new Way("bound", "houserules, bound", true),
          new Way("live", "houserules, LiveRules", true),
          new Way("byName", "houserules, by name", true),
          new Way("byNameOnMvel", "houserules, by name on MVEL", true),
          new Way("java", "Hand-written Java", false),
          new Way("janino", "Janino", false),
          new Way("spel", "SpEL, compiled", false),
          new Way("mvel", "MVEL, with an object", false),
          new Way("mvelMap", "MVEL, with a map", false),
          new Way("aviator", "Aviator", false));

  private final StringBuilder svg = new StringBuilder();

  private Chart() {}

  static String of(Results results) {
    Chart chart = new Chart();
    int bottom = TOP + ROW * WAYS.size();
    chart.add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%1$d' height='%2$d' font-family='sans-serif' font-size='14' fill='#222'>",
        WIDTH, bottom + 36);
    chart.add("<rect width='100%%' height='100%%' fill='#fff'/>");
    chart.add(
        "<text x='16' y='28' font-size='17' font-weight='bold'>Time of one call: further left is faster</text>");
    chart.add(
        "<text x='16' y='50' fill='#555'>A small dot for each of %d rules; the large dot and the figure are their geometric mean.</text>",
        results.rules().size());
    for (int decade = 0; decade <= DECADES; decade++) {
      double time = Math.pow(10, decade);
      chart.add("<path d='M%.0f %dV%d' stroke='#ddd'/>", x(time), TOP, bottom);
      chart.add(
          "<text x='%.0f' y='%d' text-anchor='middle' fill='#555'>%,.0f ns</text>",
          x(time), bottom + 20, time);
    }
    int y = TOP + ROW / 2;
    for (Way way :
        WAYS.stream()
            .sorted(Comparator.comparingDouble(way -> results.meanTime(way.key())))
            .toList()) {
      chart.row(results, way, y);
      y += ROW;
    }
    return chart.svg + "</svg>\n";
  }

  private void row(Results results, Way way, int y) {
    double mean = results.meanTime(way.key());
    add("<g fill='%s'>", way.isOurs() ? "#0b62c4" : "#555");
    add("<text x='%d' y='%d' text-anchor='end'>%s</text>", LEFT - 12, y + 5, way.title());
    results
        .rules()
        .forEach(
            rule ->
                add(
                    "<circle cx='%.1f' cy='%d' r='3' opacity='.4'/>",
                    x(results.time(rule, way.key())), y));
    add("<circle cx='%.1f' cy='%d' r='7' stroke='#fff'/>", x(mean), y);
    add(
        "<text x='%d' y='%d' text-anchor='end'>%s ns</text></g>",
        WIDTH - 16, y + 5, Tables.time(mean));
  }

  private static double x(double time) {
    return LEFT + (RIGHT - LEFT) * Math.log10(time) / DECADES;
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
