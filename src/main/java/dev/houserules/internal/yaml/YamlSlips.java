package dev.houserules.internal.yaml;

import dev.houserules.internal.diagnostic.Position;
import dev.houserules.internal.diagnostic.Problem;
import dev.houserules.internal.diagnostic.Refusal;
import dev.houserules.internal.diagnostic.SourceFile;
import dev.houserules.internal.number.Fault;
import dev.houserules.internal.number.NumberText;
import dev.houserules.internal.yaml.Node.Entry;
import dev.houserules.internal.yaml.Node.Scalar;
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
  private static final Pattern LAYOUT = Pattern.compile("(?m)(?:^|(?<=[:,-]))\\p{Zs}++");

  private YamlSlips() {}

  /** Reads a pasted non-breaking space as a space where YAML needs one. No offset moves. */
  static String withPlainSpaces(String text) {
    return text.chars()
            .noneMatch(c -> c != ' ' && Character.getType(c) == Character.SPACE_SEPARATOR)
        ? text
        : LAYOUT.matcher(text).replaceAll(gap -> " ".repeat(gap.group().length()));
  }

  static void refuseControlCharacters(SourceFile file) {
    String text = file.text();
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      if (!StreamReader.isPrintable(text.codePointAt(at))) {
        throw Refusal.ofRules(
            Problem.error(
                new Position(file, at),
                String.format(
                    "the invisible character U+%04X is not allowed", text.codePointAt(at)),
                "delete it; if the file is not plain text, save it again as UTF-8"));
      }
    }
  }

  /** The context is where the value that YAML could not finish began. */
  static Problem explain(MarkedYAMLException failure, Position at, Position context) {
    String problem = String.valueOf(failure.getProblem());
    String during = String.valueOf(failure.getContext());
    if (during.contains("simple key")) {
      return Problem.error(
          context,
          "this line is not of the form 'key: value'",
          "put a colon and a space after the key, or indent the line if it continues the one above");
    }
    if (during.contains("quoted scalar") && !problem.contains("escape")) {
      return Problem.error(context, "this quote is never closed", "add the closing quote");
    }
    String line = at.sourceLine();
    if (line.matches(" *+\t.*") || problem.contains("TAB")) {
      return Problem.error(at, "YAML does not allow a tab here", "use spaces, two for each level");
    }
    if (line.strip().startsWith("```")) {
      return Problem.error(at, "this line is a Markdown fence, copied with the rules", "delete it");
    }
    if (line.matches("[^:]*+:[^?]*+\\?.*:.*") || (line.contains("?") && problem.contains("?"))) {
      return Problem.error(
          at,
          "YAML reads the '?' and ':' of 'a ? b : c' as its own",
          "quote the formula, or write if(a, b, c)");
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

  static Problem tag(Position at) {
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
    if (joined.matches("[+-]?\\d+,\\d+")) {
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
            new Position(first.position().file(), first.end()),
            "inside { }, YAML ends the value of '" + previous.name() + "' at this comma",
            fix));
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
