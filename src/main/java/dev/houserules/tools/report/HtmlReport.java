package dev.houserules.tools.report;

import dev.houserules.internal.compare.Finding;
import dev.houserules.internal.compare.RulePair;
import dev.houserules.internal.compare.Tally;
import dev.houserules.internal.compare.TextLine;
import dev.houserules.internal.explain.Wording;
import dev.houserules.tools.json.Json;
import dev.houserules.tools.resources.Resources;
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
  private final Sentences sentences;
  private final Wording wording;

  public HtmlReport(String language) {
    this.language = language;
    sentences = new Sentences(language);
    wording = sentences.wording();
  }

  public String of(Report report) {
    Map<String, String> blanks =
        Map.of(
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

  private Json data(Report report) {
    Json words = new Json();
    wording.section("page.").forEach(words::with);
    return new Json()
        .with("words", words)
        .with("a", report.a())
        .with("b", report.b())
        .with("rules", report.findings().stream().map(this::rule).toList())
        .with("unchanged", report.unchanged())
        .with("onlyInA", report.onlyInA().stream().map(Report.Lone::title).toList())
        .with("onlyInB", report.onlyInB().stream().map(Report.Lone::title).toList());
  }

  private Json rule(Finding finding) {
    RulePair pair = finding.pair();
    Tally tally = finding.tally();
    List<Json> lines =
        TextLine.of(pair).stream()
            .filter(line -> line.differs() || isAlwaysShown(line.kind()))
            .map(this::line)
            .toList();
    return new Json()
        .with("name", pair.name())
        .with("title", sentences.title(pair))
        .with("unit", sentences.text(pair.prose().unit(), ""))
        .with("dice", pair.rollsDice())
        .with("why", sentences.why(pair))
        .with("points", tally.points())
        .with("up", tally.up())
        .with("down", tally.down())
        .with("failed", tally.failed())
        .with("changed", Figures.share(tally.changed(), tally.points()))
        .with("meanGap", wording.decimal(Figures.signed(tally.meanGap())))
        .with(
            "largestGap",
            tally
                .largestGap()
                .map(point -> wording.decimal(Figures.signed(point.gap())))
                .orElse(""))
        .with("effects", sentences.effects(finding))
        .with(
            "error",
            tally
                .firstFailure()
                .map(point -> pair.print(point.b().failed() ? point.b() : point.a()))
                .orElse(""))
        .with("lines", lines)
        .with("charts", new Charts(finding, sentences).json());
  }

  private static boolean isAlwaysShown(TextLine.Kind kind) {
    return kind == TextLine.Kind.PARAM
        || kind == TextLine.Kind.STEP
        || kind == TextLine.Kind.FORMULA;
  }

  private Json line(TextLine line) {
    String title = sentences.text(line.title(), line.name());
    return new Json()
        .with(
            "name", line.name().isEmpty() ? wording.say("kind." + line.kind().word()) : line.name())
        .with("title", line.kind() == TextLine.Kind.CALL ? "" : sentences.text(line.title(), ""))
        .with("note", line.kind() == TextLine.Kind.CALL ? wording.say("follows", title) : "")
        .with("a", line.a())
        .with("b", line.b())
        .with("differs", line.differs());
  }

  private static String resource(String name) {
    return Resources.text(HtmlReport.class, name);
  }
}
