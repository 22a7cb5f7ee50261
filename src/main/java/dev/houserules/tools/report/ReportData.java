package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.CaseSample;
import dev.houserules.internal.analysis.compare.ChangeTally;
import dev.houserules.internal.analysis.compare.PointGrid;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.RuleProof;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import dev.houserules.internal.analysis.compare.RuleTextLine.LineKind;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.json.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a report's page says, in the form that report.js reads. */
final class ReportData {
  /** So many values of a param are listed. Of more, the first and the last are. */
  private static final int MOST_LISTED = 5;

  private final List<ComparisonReport> trials;
  private final ComparisonReport first;
  private final ReportWording words;
  private final ChangeSentences sentences;

  /** There is one comparison for each trial of the params. */
  ReportData(List<ComparisonReport> trials, ReportWording words) {
    this.trials = trials;
    this.words = words;
    first = trials.get(0);
    sentences = new ChangeSentences(words);
  }

  JsonObject json() {
    JsonObject said = new JsonObject();
    words.section("page.").forEach(said::with);
    boolean sweeps = trials.size() > 1;
    List<String> unchanged = sweeps ? List.of() : first.unchanged();
    return new JsonObject()
        .with("words", said)
        .with("a", first.a())
        .with("b", words.set(first.b(), params()))
        .withAny("cases", first.cases() == null ? null : cases(first.cases()))
        .with("scope", sweeps ? words.say("sweep.scope") : "")
        .with("nothing", sweeps ? words.say("sweep.nothing") : sentences.nothing(first))
        .with(
            "rules",
            sweeps
                ? ParamSweep.of(trials).stream().map(this::rule).toList()
                : first.causesFirst().stream().map(this::rule).toList())
        .with("unchanged", titles(first.sets().b(), unchanged))
        .with("onlyInA", titles(first.sets().a(), first.onlyInA()))
        .with("onlyInB", titles(first.sets().b(), first.onlyInB()));
  }

  private Map<String, String> params() {
    Map<String, String> params = new LinkedHashMap<>();
    for (String name : first.trial().params().keySet()) {
      List<String> values =
          trials.stream().map(report -> report.trial().value(name)).distinct().toList();
      params.put(
          name,
          values.size() <= MOST_LISTED
              ? String.join(" | ", values)
              : values.get(0) + " … " + values.get(values.size() - 1));
    }
    return params;
  }

  private List<String> titles(LoadedSet set, List<String> names) {
    return names.stream().map(name -> words.title(set.rule(name))).toList();
  }

  private JsonObject cases(ComparedCases cases) {
    return new JsonObject()
        .with("said", String.join(" ", sentences.source(cases)))
        .with("isAmiss", cases.unreadable() > 0 || cases.rows() == 0)
        .with(
            "problems",
            Stream.concat(cases.mistakes().stream(), cases.warnings().stream())
                .map(this::problem)
                .toList());
  }

  private JsonObject problem(Problem problem) {
    SourcePosition at = problem.position();
    return new JsonObject()
        .with("place", at == null ? "" : words.say("cases.line", String.valueOf(at.line())))
        .with("message", problem.message());
  }

  private JsonObject rule(ReportSection section) {
    RuleFinding finding = section.lead();
    ChangeTally tally = finding.tally();
    RuleProof proof = finding.proof();
    List<String> effects = new ArrayList<>(sentences.effects(finding));
    effects.addAll(sentences.otherValues(section));
    return rule(finding, SummaryCells.of(finding, words), List.of(finding))
        .with(
            "shares",
            new JsonObject()
                .with("points", tally.points())
                .with("lower", tally.down())
                .with("failed", tally.failed())
                .with("higher", tally.up()))
        .with("verdict", proof == null ? "" : verdict(proof))
        .with("effects", effects)
        .with(
            "lines", lines(finding.pair()).values().stream().map(line -> line(line, line)).toList())
        .withAny("charts", charts(finding));
  }

  private String verdict(RuleProof proof) {
    String verdict = proof.fails() != null ? "fails" : proof.verdict();
    return words.say(
        "verdict." + (verdict.equals("open") && proof.showsAChange() ? "differs" : verdict));
  }

  private @Nullable JsonObject charts(RuleFinding finding) {
    PointGrid grid = finding.grid();
    if (grid != null) {
      return new GridCharts(finding, grid, words).json();
    }
    CaseSample sample =
        first.cases() == null ? null : first.cases().samples().get(finding.pair().name());
    return sample == null ? null : new CaseCharts(finding, sample, words).json();
  }

  private JsonObject rule(ParamSweep sweep) {
    Map<String, LineWording> from = lines(sweep.first().pair());
    Map<String, LineWording> to = lines(sweep.last().pair());
    Map<String, LineWording> all = new LinkedHashMap<>(from);
    to.forEach(all::putIfAbsent);
    List<JsonObject> lines = new ArrayList<>();
    all.forEach((key, line) -> lines.add(line(line, to.getOrDefault(key, line))));
    return rule(sweep.first(), SummaryCells.of(sweep, words), List.copyOf(sweep.rows().values()))
        .with("verdict", "")
        .with("effects", sentences.effects(sweep))
        .with("lines", lines)
        .withAny(
            "charts",
            sweep.first().tally().points() == 0 ? null : new SweepCharts(sweep, words).json());
  }

  private JsonObject rule(RuleFinding lead, SummaryCells summary, List<RuleFinding> all) {
    RulePair pair = lead.pair();
    return new JsonObject()
        .with("name", pair.name())
        .with("title", words.title(pair.b()))
        .with("why", sentences.why(pair))
        .with("changed", summary.changed())
        .with("meanGap", summary.meanGap())
        .with("largestGap", summary.largestGap())
        .with(
            "error",
            all.stream()
                .flatMap(finding -> finding.tally().firstFailure().stream())
                .map(point -> pair.print(point.b().failed() ? point.b() : point.a()))
                .findFirst()
                .orElse(""));
  }

  private Map<String, LineWording> lines(RulePair pair) {
    Map<String, LineWording> lines = new LinkedHashMap<>();
    for (RuleTextLine line : RuleTextLine.of(pair)) {
      LineWording worded = new LineWording(words, pair, line);
      if (line.differs() || worded.isFormula() || line.kind() == LineKind.PARAM) {
        lines.put(line.kind() + line.name(), worded);
      }
    }
    return lines;
  }

  /** The two differ where a param runs over several values. */
  private JsonObject line(LineWording from, LineWording to) {
    boolean isCall = from.line().kind() == LineKind.CALL;
    return new JsonObject()
        .with("name", from.name())
        .with("title", isCall ? "" : from.title())
        .with("note", isCall ? words.say("follows", from.titleOrName()) : "")
        .with("a", from.a())
        .with("b", from.b().equals(to.b()) ? from.b() : from.b() + " … " + to.b())
        .with("differs", from.line().differs() || to.line().differs());
  }
}
