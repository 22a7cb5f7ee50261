package dev.houserules.tools.report;

import dev.houserules.internal.analysis.compare.RuleFinding;
import dev.houserules.internal.analysis.compare.RuleTextLine;
import dev.houserules.internal.analysis.explain.ExplanationWording;
import java.io.PrintWriter;
import java.util.List;

/** A comparison as Markdown, for players. */
public final class PatchNotes {
  private final PrintWriter out;
  private final ChangeSentences sentences;
  private final ExplanationWording wording;

  public PatchNotes(PrintWriter out, String language) {
    this.out = out;
    sentences = new ChangeSentences(language);
    wording = sentences.wording();
  }

  public void print(ComparisonReport report) {
    out.println("# " + wording.say("notes_title"));
    paragraph(wording.say("from_to", report.a(), report.b()));
    report.sections().forEach(this::rule);
    lone("added", report.onlyInB());
    lone("removed", report.onlyInA());
    if (!report.unchanged().isEmpty()) {
      paragraph(wording.say("unchanged", report.unchanged().size()));
    }
  }

  private void rule(ReportSection section) {
    RuleFinding finding = section.lead();
    out.println();
    out.println("## " + escaped(sentences.title(finding.pair())));
    String why = sentences.why(finding.pair());
    if (!why.isEmpty()) {
      paragraph(why);
    }
    if (!finding.changes().isEmpty()) {
      out.println();
    }
    finding.changes().forEach(line -> out.println("- " + change(line)));
    paragraph(String.join(" ", sentences.effects(finding)));
    if (section.findings().size() > 1) {
      out.println();
      sentences.otherValues(section).forEach(line -> out.println("- " + escaped(line)));
    }
  }

  private String change(RuleTextLine line) {
    String title =
        escaped(
            sentences.text(
                line.title(),
                line.name().isEmpty() ? wording.say("kind." + line.kind().word()) : line.name()));
    if (line.kind() == RuleTextLine.LineKind.CALL) {
      return wording.say("follows", title);
    }
    String label =
        line.kind() == RuleTextLine.LineKind.CELL && !line.title().isEmpty()
            ? title + " (" + escaped(line.name()) + ")"
            : title;
    String change =
        line.a().isEmpty()
            ? wording.say("now", shown(line, line.b()))
            : line.b().isEmpty()
                ? wording.say("dropped", shown(line, line.a()))
                : shown(line, line.a()) + " → " + shown(line, line.b());
    return wording.say("labelled", label, change);
  }

  private String shown(RuleTextLine line, String text) {
    boolean number =
        line.kind() == RuleTextLine.LineKind.PARAM || line.kind() == RuleTextLine.LineKind.CELL;
    return number ? "**" + wording.decimal(text) + "**" : "`" + text.replace('`', '\'') + "`";
  }

  private void lone(String heading, List<ComparisonReport.Lone> rules) {
    if (!rules.isEmpty()) {
      out.println();
      out.println("## " + wording.say(heading));
      out.println();
      rules.forEach(rule -> out.println("- " + escaped(rule.title())));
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
