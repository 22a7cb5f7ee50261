package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import dev.houserules.internal.sets.load.LoadedSet;
import java.io.PrintWriter;
import java.util.List;

/** A comparison as Markdown, for players. */
public final class PatchNotes {
  private final PrintWriter out;
  private final ComparisonReport report;
  private final ReportWording words;
  private final ChangeSentences sentences;

  public PatchNotes(PrintWriter out, ComparisonReport report, String language) {
    this.out = out;
    this.report = report;
    words = new ReportWording(report.sets(), language);
    sentences = new ChangeSentences(words);
  }

  public void print() {
    out.println("# " + words.say("notes_title"));
    paragraph(words.say("from_to", report.a(), words.set(report.b(), report.trial().params())));
    if (report.cases() != null) {
      paragraph(String.join(" ", sentences.source(report.cases())));
    }
    if (report.findings().isEmpty()) {
      paragraph(sentences.nothing(report));
    }
    report.causesFirst().forEach(this::rule);
    lone("added", report.sets().b(), report.onlyInB());
    lone("removed", report.sets().a(), report.onlyInA());
    if (!report.unchanged().isEmpty()) {
      paragraph(words.say("unchanged", report.unchanged().size()));
    }
  }

  private void rule(ReportSection section) {
    RuleFinding finding = section.lead();
    out.println();
    out.println("## " + escaped(words.title(finding.pair().b())));
    String why = sentences.why(finding.pair());
    if (!why.isEmpty()) {
      paragraph(why);
    }
    if (!finding.changes().isEmpty()) {
      out.println();
    }
    for (RuleTextLine line : finding.changes()) {
      out.println("- " + change(new LineWording(words, finding.pair(), line)));
    }
    paragraph(String.join(" ", sentences.effects(finding)));
    if (section.findings().size() > 1) {
      out.println();
      sentences.otherValues(section).forEach(line -> out.println("- " + escaped(line)));
    }
  }

  private String change(LineWording line) {
    String title = escaped(line.titleOrName());
    if (line.line().kind() == RuleTextLine.LineKind.CALL) {
      return words.say("follows", title);
    }
    String change =
        line.a().isEmpty()
            ? words.say("now", shown(line, line.b()))
            : line.b().isEmpty()
                ? words.say("dropped", shown(line, line.a()))
                : shown(line, line.a()) + " → " + shown(line, line.b());
    return words.say("labelled", title, change);
  }

  private static String shown(LineWording line, String text) {
    return switch (line.line().kind()) {
      case PARAM, CELL -> "**" + text + "**";
      case RETURNS, INPUT -> escaped(text);
      case STEP, FORMULA, RESULT, CALL -> "`" + text.replace('`', '\'') + "`";
    };
  }

  private void lone(String heading, LoadedSet set, List<String> rules) {
    if (!rules.isEmpty()) {
      out.println();
      out.println("## " + words.say(heading));
      out.println();
      rules.forEach(rule -> out.println("- " + escaped(words.title(set.rule(rule)))));
    }
  }

  private void paragraph(String text) {
    out.println();
    out.println(escaped(text));
  }

  /** Text from a rule file stays text. An underscore inside a word marks nothing. */
  private static String escaped(String text) {
    return text.replaceAll("\\s*\\R\\s*", " ")
        .replaceAll("[\\\\`*\\[\\]<>&~|]|^[#+-]|(?<![\\p{L}\\d])_|_(?![\\p{L}\\d])", "\\\\$0");
  }
}
