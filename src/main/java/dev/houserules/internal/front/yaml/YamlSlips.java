package dev.houserules.internal.front.yaml;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.diagnostic.SourceFile;
import dev.houserules.internal.base.diagnostic.SourcePosition;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.base.number.NumberText;
import dev.houserules.internal.front.yaml.YamlNode.Entry;
import dev.houserules.internal.front.yaml.YamlNode.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.StreamReader;

/** Recognises the usual ways in which YAML trips people, and says what to write instead. */
final class YamlSlips {
  private static final String QUOTE = "put the whole value in double quotes";
  private static final Pattern ODD_START =
      Pattern.compile("^[^:#]*+:\\s++(?!-\\S)(['\"\\[!*&%@`|>-])");
  private static final Pattern PLACEHOLDER =
      Pattern.compile("^[^:#]*+:\\s++(?:%|\\{++)([\\p{L}_][\\p{L}\\d_]*+)[%}]");
  private static final Pattern GAP = Pattern.compile("[\\p{Zs}\\t]++");

  private YamlSlips() {}

  /**
   * Reads a pasted non-breaking space, or a tab, as a space where YAML needs one. A tab that
   * indents stays, since its width is anybody's guess. No offset moves.
   */
  static String withPlainSpaces(String text) {
    if (text.chars().noneMatch(c -> c == '\t' || (c != ' ' && Character.isSpaceChar(c)))) {
      return text;
    }
    return GAP.matcher(text)
        .replaceAll(
            gap -> {
              char before = gap.start() == 0 ? '\n' : text.charAt(gap.start() - 1);
              char after = gap.end() == text.length() ? '\n' : text.charAt(gap.end());
              if ("\n#".indexOf(after) >= 0
                  || ":,-{[".indexOf(before) >= 0
                  || ",}]".indexOf(after) >= 0) {
                return " ".repeat(gap.group().length());
              }
              return before == '\n' ? gap.group().replaceAll("\\p{Zs}", " ") : gap.group();
            });
  }

  static void refuseControlCharacters(SourceFile file) {
    String text = file.text();
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      if (!StreamReader.isPrintable(text.codePointAt(at))) {
        throw Refusal.ofRules(
            Problem.error(
                new SourcePosition(file, at),
                String.format(
                    "the invisible character U+%04X is not allowed", text.codePointAt(at)),
                "delete it; if the file is not plain text, save it again as UTF-8"));
      }
    }
  }

  /** The context is where the value that YAML could not finish began. */
  static Problem explain(
      MarkedYAMLException failure, SourcePosition found, SourcePosition context) {
    String problem = String.valueOf(failure.getProblem());
    String during = String.valueOf(failure.getContext());
    for (SourcePosition near : List.of(context, found)) {
      if (near.sourceLine().strip().startsWith("//")) {
        return Problem.error(
            near, "YAML does not take // for a comment", "start it with # instead");
      }
    }
    if (during.contains("simple key")
        && !context.sourceLine().matches("(?:<{7}|={7}|>{7}|```).*")) {
      return Problem.error(
          context,
          "this line is not of the form 'key: value'",
          "put a colon and a space after the key, or indent the line if it continues the one above");
    }
    if (during.contains("quoted scalar") && !problem.contains("escape")) {
      return Problem.error(context, "this quote is never closed", "add the closing quote");
    }
    if (problem.contains("escape")) {
      return Problem.error(
          found,
          "in double quotes, YAML gives a backslash a meaning",
          "write / between folders, or use single quotes");
    }
    SourcePosition at = during.contains("simple key") ? context : found;
    String line = at.sourceLine();
    if (line.matches(" *+\t.*") || problem.contains("TAB")) {
      return Problem.error(at, "YAML does not allow a tab here", "use spaces, two for each level");
    }
    if (problem.contains("mapping values") && lineAbove(at).startsWith("//")) {
      return Problem.error(
          at, "YAML does not take the // line above for a comment", "start it with # instead");
    }
    if (line.strip().startsWith("```")) {
      return Problem.error(at, "this line is a Markdown fence, copied with the rules", "delete it");
    }
    if (line.matches("(?:<{7}|={7}|>{7}).*")) {
      return Problem.error(
          at, "this line is left from a merge conflict", "keep one side, and delete the marks");
    }
    if (line.matches("[^:]*+:\\s*+[“‘«„].*")) {
      return Problem.error(
          at, "YAML does not take typographic quotes for quotes", "write straight ones: \"...\"");
    }
    if (line.matches(" *+[?:] .*")
        || line.matches("[^:]*+:[^?]*+\\?.*:.*")
        || (line.contains("?") && problem.contains("?"))) {
      return Problem.error(
          at,
          "YAML reads the '?' and ':' of 'a ? b : c' as its own",
          "quote the formula, or write if(a, b, c)");
    }
    Optional<Problem> placeholder = placeholder(at);
    if (placeholder.isPresent()) {
      return placeholder.get();
    }
    Matcher start = ODD_START.matcher(line);
    if (start.find() && !during.contains("flow")) {
      return start.group(1).equals("!")
          ? tag(at)
          : Problem.error(
              at,
              "YAML gives a meaning of its own to a value that starts with " + start.group(1),
              QUOTE + (start.group(1).equals("[") ? ", and group with ( ) in a formula" : ""));
    }
    if (during.contains("flow")) {
      return Problem.error(
          at,
          "YAML cannot finish the { } or [ ] opened on line " + context.line(),
          "close it, and quote any value in it that holds , : ? [ or {");
    }
    if (problem.contains("mapping values")) {
      return Problem.error(
          at,
          "YAML did not expect a ':' here",
          "line this key up with its neighbours and check the line above for a missing ': '; if the"
              + " colon is part of a text, "
              + QUOTE);
    }
    if (problem.contains("block end") || problem.contains("not allowed here")) {
      return Problem.error(
          at, "this line is not lined up with those above", "indent it like its neighbours");
    }
    return Problem.error(at, "this is not valid YAML: " + problem, QUOTE);
  }

  /** A value that starts as %level% or {level} does, which YAML stops at. */
  static Optional<Problem> placeholder(SourcePosition at) {
    return PLACEHOLDER
        .matcher(at.sourceLine())
        .results()
        .findFirst()
        .map(
            name ->
                Problem.error(
                    at,
                    "YAML cannot read a value that starts with a placeholder",
                    "in a formula, write "
                        + name.group(1)
                        + " with no sign around it; in a text, "
                        + QUOTE));
  }

  private static String lineAbove(SourcePosition at) {
    String text = at.file().text();
    String above = text.substring(0, text.lastIndexOf('\n', at.offset() - 1) + 1).strip();
    return above.substring(above.lastIndexOf('\n') + 1).strip();
  }

  static Problem tag(SourcePosition at) {
    return at.sourceLine().contains("!!") || at.sourceLine().contains("!<")
        ? Problem.error(
            at,
            "YAML type tags are not allowed: formulas are arithmetic only, and nothing ran",
            "remove the tag")
        : Problem.error(
            at,
            "YAML takes a leading '!' for a tag and drops it",
            "quote the formula, or write if(test, false, true)");
  }

  /** Inside braces, a key with no colon after a text is the rest of that text, cut at a comma. */
  static Optional<Problem> split(@Nullable Entry previous, Entry entry) {
    Scalar rest = entry.key();
    if (previous == null
        || !(previous.value() instanceof Scalar first)
        || first.quoted()
        || first.isEmpty()
        || !entry.value().isEmpty()
        || rest.position().file().text().substring(rest.end(), endOfGap(rest)).contains(":")) {
      return Optional.empty();
    }
    String joined = first.text() + "," + rest.text();
    String fix = QUOTE + ", or move it to a line of its own";
    if (joined.matches("[+-]?\\d+,\\d+") && rest.position().offset() > first.end() + 1) {
      fix =
          "write a list in brackets, as in ["
              + first.text()
              + ", "
              + rest.text()
              + "], or a decimal with a point";
    } else if (joined.matches("[+-]?\\d+,\\d+")) {
      try {
        fix = "write " + NumberText.parse(joined);
      } catch (Fault ambiguous) {
        fix = ambiguous.fix();
      }
    } else if (first.text().contains("(")) {
      fix = "quote the formula, or move it to a line of its own";
    }
    return Optional.of(
        Problem.error(
            new SourcePosition(first.position().file(), first.end()),
            "inside { }, YAML ends the value of '" + previous.name() + "' at this comma",
            fix));
  }

  /** In {@code [0,5, 1,5]} or {@code [1,000]}, YAML sees more items than the writer does. */
  static Optional<Problem> tightComma(List<YamlNode> items) {
    Scalar suspect = null;
    boolean spaced = false;
    for (int i = 1; i < items.size(); i++) {
      if (items.get(i - 1) instanceof Scalar first && items.get(i) instanceof Scalar second) {
        boolean tight = second.position().offset() == first.end() + 1;
        spaced |= !tight || second.text().matches("0\\d+");
        if (suspect == null
            && tight
            && (first.text() + "," + second.text()).matches(".*\\d,\\d.*")
            && !first.quoted()
            && !second.quoted()) {
          suspect = first;
        }
      }
    }
    return suspect == null || !spaced
        ? Optional.empty()
        : Optional.of(
            Problem.warning(
                new SourcePosition(suspect.position().file(), suspect.end()),
                "this comma separates two items, but it looks like part of a number",
                "write one number as 1.5 or 1500, or put a space after the comma for two"));
  }

  private static int endOfGap(Scalar key) {
    String text = key.position().file().text();
    int at = key.end();
    while (at < text.length() && text.charAt(at) == ' ') {
      at++;
    }
    return Math.min(at + 1, text.length());
  }
}
