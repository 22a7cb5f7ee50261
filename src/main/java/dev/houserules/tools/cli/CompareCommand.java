package dev.houserules.tools.cli;

import dev.houserules.internal.analysis.compare.ComparisonRunner;
import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RulePair;
import dev.houserules.internal.analysis.compare.SetPair;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.AtomicFile;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.io.TextFile;
import dev.houserules.internal.front.input.Assignments;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.cli.Houserules.Format;
import dev.houserules.tools.report.ComparedCases;
import dev.houserules.tools.report.ComparisonReport;
import dev.houserules.tools.report.HtmlReport;
import dev.houserules.tools.report.ParamTrial;
import dev.houserules.tools.report.PatchNotes;
import dev.houserules.tools.report.ReportJson;
import dev.houserules.tools.terminal.ComparisonText;
import dev.houserules.tools.terminal.PointStream;
import dev.houserules.tools.terminal.TextColumns;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = "Show how two sets differ, and what that does to the results.",
    footer = {
      "",
      "Examples:",
      "  houserules compare A B --html report.html",
      "  houserules compare A B RULE level=1..20 bonus=0..100:25",
      "  houserules compare A A RULE level=10 --param RULE.base=40..50"
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompareCommand extends Subcommand {
  private static final int MOST_THREADS = 1024;

  @Parameters(index = "0", paramLabel = "A", description = "The set before: a set, or SET@N.")
  String nameA;

  @Parameters(index = "1", paramLabel = "B", description = "The set after.")
  String nameB;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "RULE",
      description = "One rule, or RULE.RESULT. Default: all, on their typical values.")
  @Nullable String ruleName;

  @Parameters(
      index = "3..*",
      paramLabel = "NAME=VALUES",
      description = "An input's values: 7, 1..6 or 0..600:50. Repeat the name for more.")
  List<String> assignments = List.of();

  @Option(
      names = "--param",
      paramLabel = "RULE.NAME=VALUES",
      description =
          "Try a param on B, with no file edited. Several values give one row each, and a curve with --html.")
  List<String> params = new ArrayList<>();

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description =
          "Compare the rule on the rows of a file, in place of a grid. - is standard input.")
  @Nullable String csv;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write a report with charts, which works offline.")
  @Nullable Path html;

  @Option(
      names = "--fail-on-change",
      description = "Exit with 1 if any point changes, or a rule is in one set only.")
  boolean failOnChange;

  @Option(
      names = "--prove",
      description =
          "Also settle each rule for every input: the same, never above, never below, or both ways.")
  boolean prove;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Default: one for each core. The results are the same.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Mixin SampleOptions sample = new SampleOptions();

  @Override
  boolean prints(Format format) {
    return true;
  }

  @Override
  public Integer call() {
    LoadedSet a = top.set(nameA);
    LoadedSet b = nameB.equals(nameA) ? a : top.set(nameB);
    List<ParamTrial> trials = ParamTrial.all(Assignments.grouped(params));
    refuseWhatCannotGoTogether(trials.size() > 1);
    PointStream stream = top.format == Format.CSV ? new PointStream(out(), layout(a, b)) : null;
    Map<ParamTrial, SetPair> pairs = new LinkedHashMap<>();
    trials.forEach(trial -> pairs.put(trial, new SetPair(a, trial.on(b))));
    List<String> rules = rulesToRun(pairs.values());
    List<ComparisonReport> reports = new ArrayList<>();
    // Values or cases that the user gave are all that the question is about.
    ComparisonProofs proofs =
        new ComparisonProofs(
            terminal(), prove, csv == null && assignments.isEmpty() && trials.size() == 1);
    int unreadable;
    try (ComparisonRunner runner = new ComparisonRunner(threads)) {
      ComparisonRun run =
          new ComparisonRun(
              terminal(),
              runner,
              sample.sampling(threads),
              Assignments.grouped(assignments),
              csv,
              stream,
              html != null && pairs.size() == 1);
      pairs.forEach(
          (trial, sets) -> {
            List<RuleFinding> findings =
                proofs.added(run.of(rules.stream().map(sets::rule).toList(), trial));
            reports.add(report(sets, trial, findings, run.cases(findings)));
          });
      unreadable = run.unreadableRows();
    }
    ComparisonReport first = reports.get(0);
    if (stream != null) {
      stream.finish(trials.get(0));
      new ComparisonText(terminal(), top.language()).remarkOnProofs(first);
      first.findings().stream()
          .filter(finding -> finding.showsAChange() && !stream.takes(finding.pair()))
          .map(finding -> RulePair.withoutValue(finding.pair().name()))
          .distinct()
          .forEach(result -> terminal().remark(result + " changes too; name it to get its points"));
    } else if (top.json()) {
      ReportJson.of(reports).with("unreadable_rows", unreadable).print(out());
    } else if (top.format == Format.MARKDOWN) {
      new PatchNotes(out(), first, top.language()).print();
    } else if (reports.size() > 1) {
      new ComparisonText(terminal(), top.language()).printSweep(reports);
    } else {
      new ComparisonText(terminal(), top.language()).print(first, ruleName != null);
    }
    if (html != null) {
      write(html, reports);
    }
    if (unreadable > 0) {
      terminal()
          .remark(
              TextColumns.counted(unreadable, "row")
                  + " could not be read, and "
                  + (unreadable == 1 ? "is" : "are")
                  + " not in these figures");
      return Main.CALL_WRONG;
    }
    return failOnChange && reports.stream().anyMatch(ComparisonReport::showsAChange)
        ? Main.RULES_WRONG
        : Main.DONE;
  }

  private void refuseWhatCannotGoTogether(boolean sweeps) {
    if (ruleName == null ? csv != null : ruleName.contains("=")) {
      throw Refusal.ofCall("values and cases are for one rule", "name the rule after the two sets");
    }
    if (sweeps && top.format == Format.MARKDOWN) {
      throw Refusal.ofCall(
          "patch notes are for one value of each --param",
          "find the value first, as with --html, then ask for the notes with it");
    }
    if (sweeps && prove) {
      throw Refusal.ofCall(
          "a proof is for one value of each --param",
          "find the value first, then ask for the proof with it");
    }
    if (sweeps
        && csv != null
        && (csv.equals("-")
            || (Files.exists(FileNames.path(csv)) && !Files.isRegularFile(FileNames.path(csv))))) {
      throw Refusal.ofCall(
          "each value of --param reads the cases again, which a pipe does not allow",
          "save them to a file");
    }
    if (html != null && csv != null && CaseFiles.isAt(csv, html)) {
      throw overwrites(html, "the cases");
    }
    if (html != null && isYaml(html)) {
      throw overwrites(html, "rules or a config, or be read as one");
    }
    if (threads < 1 || threads > MOST_THREADS) {
      throw Refusal.ofCall(
          "--threads must be from 1 to " + MOST_THREADS, "leave it out to use every core");
    }
  }

  private static boolean isYaml(Path file) {
    try {
      return FileNames.text(Files.exists(file) ? file.toRealPath() : file)
          .matches("(?is).*\\.(ya?ml|last-good)");
    } catch (IOException aPipe) {
      return false;
    }
  }

  private static Refusal overwrites(Path report, String what) {
    return Refusal.ofCall(
        "a report at " + FileNames.text(report) + " would overwrite " + what,
        "give --html another name, such as report.html");
  }

  private PointStream.RowsOf layout(LoadedSet a, LoadedSet b) {
    if (ruleName == null) {
      return PointStream.RowsOf.RULES;
    }
    if (Stream.of(a, b).anyMatch(set -> set.rule(ruleName).checked().type().is(Type.Kind.GROUP))) {
      return PointStream.RowsOf.RESULTS;
    }
    return ruleName.contains(".") ? PointStream.RowsOf.ONE_RESULT : PointStream.RowsOf.FORMULA;
  }

  /** Those that differ. Over several trials, those that the params reach. */
  private List<String> rulesToRun(Collection<SetPair> trials) {
    SetPair first = trials.iterator().next();
    if (ruleName != null) {
      return namedToRun(first.under(ruleName), trials);
    }
    Set<String> rules = new LinkedHashSet<>();
    for (SetPair trial : trials) {
      SetPair varied = trials.size() == 1 ? trial : new SetPair(first.b(), trial.b());
      varied.differing().stream().filter(first::isInA).forEach(pair -> rules.add(pair.name()));
    }
    return List.copyOf(rules);
  }

  /** The formula, and the results that differ. Where that is nothing, all the results. */
  private static List<String> namedToRun(List<RulePair> named, Collection<SetPair> trials) {
    List<RulePair> telling =
        named.stream()
            .filter(
                pair ->
                    !pair.isResult()
                        || trials.stream().anyMatch(sets -> !sets.rule(pair.name()).isSame()))
            .toList();
    return (telling.isEmpty() ? named : telling).stream().map(RulePair::name).toList();
  }

  private ComparisonReport report(
      SetPair sets, ParamTrial trial, List<RuleFinding> findings, @Nullable ComparedCases cases) {
    String named = ruleName;
    return new ComparisonReport(
        sets,
        trial,
        findings,
        named == null ? sets.unchanged() : List.of(),
        named == null ? sets.onlyInA() : sets.onlyInA(named),
        named == null ? sets.onlyInB() : sets.onlyInB(named),
        cases);
  }

  private void write(Path file, List<ComparisonReport> reports) {
    try {
      AtomicFile.replace(
          file, new HtmlReport(top.language()).of(reports).getBytes(StandardCharsets.UTF_8));
      terminal().remark("Wrote " + FileNames.text(file));
    } catch (IOException e) {
      throw Refusal.ofCall(
          "cannot write " + FileNames.text(file) + ": " + TextFile.why(e),
          "name a file in a folder that you can write to");
    }
  }
}
