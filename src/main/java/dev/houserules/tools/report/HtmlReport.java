package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import dev.houserules.tools.json.JsonObject;
import dev.houserules.tools.resources.JarResources;
import java.util.ArrayList;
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
  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";
  private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

  private final String language;
  private final ChangeSentences sentences;
  private final ExplanationWording wording;

  public HtmlReport(String language) {
    this.language = language;
    sentences = new ChangeSentences(language);
    wording = sentences.wording();
  }

  public String of(ComparisonReport report) {
    return page(
        report, "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'");
  }

  /** For a server that adds a style and a script of its own. */
  public String served(ComparisonReport report) {
    return page(
        report,
        "default-src 'self'; style-src 'self' 'unsafe-inline'; script-src 'self' 'unsafe-inline'");
  }

  private String page(ComparisonReport report, String policy) {
    Map<String, String> blanks =
        Map.of(
            "policy",
            policy,
            "language",
            language,
            "title",
            wording.say("page.title"),
            "style",
            resource(UPLOT + "dist/uPlot.min.css") + resource("report.css"),
            "uplot",
            "/*\n"
                + resource(UPLOT + "LICENSE")
                + "*/\n"
                + resource(UPLOT + "dist/uPlot.iife.min.js").replaceFirst("^/\\*!.*?\\*/", ""),
            "data",
            data(report).script(),
            "script",
            resource("charts.js") + resource("report.js"));
    return BLANK
        .matcher(resource("report.html"))
        .replaceAll(
            blank -> Matcher.quoteReplacement(Objects.requireNonNull(blanks.get(blank.group(1)))));
  }

  private JsonObject data(ComparisonReport report) {
    JsonObject words = new JsonObject();
    wording.section("page.").forEach(words::with);
    return new JsonObject()
        .with("words", words)
        .with("a", report.a())
        .with("b", report.b())
        .with("rules", report.sections().stream().map(this::rule).toList())
        .with("unchanged", report.unchanged())
        .with("onlyInA", report.onlyInA().stream().map(ComparisonReport.Lone::title).toList())
        .with("onlyInB", report.onlyInB().stream().map(ComparisonReport.Lone::title).toList());
  }

  private JsonObject rule(ReportSection section) {
    RuleFinding finding = section.lead();
    RulePair pair = finding.pair();
    ChangeTally tally = finding.tally();
    List<JsonObject> lines =
        RuleTextLine.of(pair).stream()
            .filter(line -> line.differs() || isAlwaysShown(line.kind()))
            .map(this::line)
            .toList();
    List<String> effects = new ArrayList<>(sentences.effects(finding));
    effects.addAll(sentences.otherValues(section));
    if (pair.calls() > ChartData.MOST_CALLS) {
      effects.add(wording.say("chart_sample", ChartData.MOST_CALLS));
    }
    return new JsonObject()
        .with("name", pair.name())
        .with("title", sentences.title(pair))
        .with("unit", sentences.text(pair.prose().unit(), ""))
        .with("dice", pair.rollsDice())
        .with("why", sentences.why(pair))
        .with("points", tally.points())
        .with("up", tally.up())
        .with("down", tally.down())
        .with("failed", tally.failed())
        .with("changed", SummaryFigures.share(tally.changed(), tally.points()))
        .with("meanGap", wording.decimal(SummaryFigures.signed(tally.meanGap())))
        .with(
            "largestGap",
            tally
                .largestGap()
                .map(point -> wording.decimal(SummaryFigures.signed(point.gap())))
                .orElse(""))
        .with("effects", effects)
        .with(
            "error",
            tally
                .firstFailure()
                .map(point -> pair.print(point.b().failed() ? point.b() : point.a()))
                .orElse(""))
        .with("lines", lines)
        .with("charts", new ChartData(finding, sentences).json());
  }

  private static boolean isAlwaysShown(RuleTextLine.LineKind kind) {
    return kind == RuleTextLine.LineKind.PARAM
        || kind == RuleTextLine.LineKind.STEP
        || kind == RuleTextLine.LineKind.RESULT
        || kind == RuleTextLine.LineKind.FORMULA;
  }

  private JsonObject line(RuleTextLine line) {
    String title = sentences.text(line.title(), line.name());
    return new JsonObject()
        .with(
            "name", line.name().isEmpty() ? wording.say("kind." + line.kind().word()) : line.name())
        .with(
            "title",
            line.kind() == RuleTextLine.LineKind.CALL ? "" : sentences.text(line.title(), ""))
        .with(
            "note", line.kind() == RuleTextLine.LineKind.CALL ? wording.say("follows", title) : "")
        .with("a", line.a())
        .with("b", line.b())
        .with("differs", line.differs());
  }

  private static String resource(String name) {
    return JarResources.text(HtmlReport.class, name);
  }
}
