package dev.houserules.benchmarks.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Rewrites the tables and the chart of docs/performance.md from JMH's JSON file. */
public final class Report {
  private static final Path PAGE = Path.of("docs/performance.md");
  private static final Path CHART = Path.of("docs/images/performance.svg");

  private Report() {}

  public static void main(String[] arguments) throws IOException {
    Results results = Results.read(Path.of(arguments[0]));
    String page = Files.readString(PAGE);
    for (Map.Entry<String, String> table : new Tables(results).all().entrySet()) {
      String mark = "<!-- " + table.getKey() + " -->\n";
      int start = page.indexOf(mark);
      int end = page.indexOf("<!-- end -->", start);
      if (start < 0 || end < 0) {
        throw new IllegalStateException(PAGE + " has no place marked " + mark);
      }
      page = page.substring(0, start) + mark + "\n" + table.getValue() + "\n" + page.substring(end);
    }
    Files.writeString(CHART, Chart.of(results));
    Files.writeString(PAGE, page);
  }
}
