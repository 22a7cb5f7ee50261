package dev.houserules.tools.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.Diagnostic;
import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.ProblemText;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The command's three streams, which of them show colour, and whether progress bars are drawn. */
public record Terminal(
    InputStream in,
    PrintWriter out,
    PrintWriter err,
    boolean colourOut,
    boolean colourErr,
    boolean showsProgress) {

  /** Streams that are no terminal's. */
  public static Terminal plain(InputStream in, PrintWriter out, PrintWriter err) {
    return new Terminal(in, out, err, false, false, false);
  }

  /** Java cannot tell which stream is a terminal, so the launcher says, in a system property. */
  public static Terminal system(OutputStream out) {
    return of(
        out,
        System.getProperty("houserules.terminals", hasConsole() ? "out,err" : ""),
        System.getenv());
  }

  public static Terminal of(OutputStream out, String terminals, Map<String, String> environment) {
    boolean draws = !"dumb".equals(environment.get("TERM"));
    boolean colours = draws && environment.getOrDefault("NO_COLOR", "").isEmpty();
    return new Terminal(
        System.in,
        new PrintWriter(out, false, UTF_8),
        new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        colours && terminals.contains("out"),
        colours && terminals.contains("err"),
        draws && terminals.contains("err"));
  }

  public void report(Collection<Problem> problems) {
    print(problems.stream().map(ProblemText::render).toList());
  }

  public void show(List<Diagnostic> diagnostics) {
    print(diagnostics.stream().map(Diagnostic::toString).toList());
  }

  private void print(List<String> problems) {
    out.flush();
    for (String problem : problems) {
      err.println(colourErr ? coloured(problem) : problem);
      if (problems.size() > 1) {
        err.println();
      }
    }
  }

  /** Picks out the place, the severity, the caret and the fix. */
  private static String coloured(String problem) {
    Matcher head = Pattern.compile("(?s)(?:(.*?:) )??(error:|warning:)(.*)").matcher(problem);
    if (!head.matches()) {
      return problem;
    }
    String tint = head.group(2).equals("error:") ? "1;31" : "1;33";
    return (head.group(1) == null ? "" : painted("1", head.group(1)) + " ")
        + painted(tint, head.group(2))
        + head.group(3)
            .replaceFirst("(\n +\\| +)\\^", "$1" + painted(tint, "^"))
            .replace("\n  fix:", "\n  " + painted("1;32", "fix:"));
  }

  /** A word on the side, which scripts that read the result do not get. */
  public void remark(String text) {
    out.flush();
    err.println(text);
  }

  public String bold(String text) {
    return paint("1", text);
  }

  public String faint(String text) {
    return paint("2", text);
  }

  public String good(String text) {
    return paint("32", text);
  }

  public String bad(String text) {
    return paint("31", text);
  }

  public String accent(String text) {
    return paint("36", text);
  }

  private String paint(String code, String text) {
    return colourOut && !text.isEmpty() ? painted(code, text) : text;
  }

  private static String painted(String code, String text) {
    return "\u001b[" + code + "m" + text + "\u001b[0m";
  }

  /** From Java 22 a console can exist without a terminal. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException before22) {
      return true;
    }
  }
}
