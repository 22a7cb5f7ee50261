package dev.houserules.tools.report;

import dev.houserules.tools.resources.JarResources;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A comparison as one page that needs nothing else. All that comes from rule files goes in as JSON,
 * which the page's script only ever writes out as text.
 */
public final class HtmlReport {
  public static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";
  private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

  private final String language;

  public HtmlReport(String language) {
    this.language = language;
  }

  /** With several trials of the params, it draws each rule along them. */
  public String of(List<ComparisonReport> trials) {
    return page(
        trials, "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'");
  }

  /** For a server that adds a style and a script of its own. */
  public String served(ComparisonReport report) {
    return page(
        List.of(report),
        "default-src 'self'; style-src 'self' 'unsafe-inline'; script-src 'self' 'unsafe-inline'");
  }

  private String page(List<ComparisonReport> trials, String policy) {
    ReportWording words = new ReportWording(trials.get(0).sets(), language);
    Map<String, String> blanks =
        Map.of(
            "policy",
            policy,
            "language",
            language,
            "title",
            words.say("page.title"),
            "needs_script",
            words.say("needs_script"),
            "style",
            resource(UPLOT + "dist/uPlot.min.css") + resource("report.css"),
            "uplot",
            "/*\n"
                + resource(UPLOT + "LICENSE")
                + "*/\n"
                + resource(UPLOT + "dist/uPlot.iife.min.js").replaceFirst("^/\\*!.*?\\*/", ""),
            "data",
            new ReportData(trials, words).json().script(),
            "script",
            resource("charts.js") + resource("report.js"));
    return BLANK
        .matcher(resource("report.html"))
        .replaceAll(
            blank -> Matcher.quoteReplacement(Objects.requireNonNull(blanks.get(blank.group(1)))));
  }

  private static String resource(String name) {
    return JarResources.text(HtmlReport.class, name);
  }
}
