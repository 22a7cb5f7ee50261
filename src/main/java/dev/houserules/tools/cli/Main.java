package dev.houserules.tools.cli;

import dev.houserules.RuleException;
import dev.houserules.internal.base.diagnostic.NameMatching;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.tools.terminal.StandardOutput;
import dev.houserules.tools.terminal.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Starts the command line, and turns whatever stops a command into a message and a status. */
public final class Main {
  static final int DONE = 0;
  static final int RULES_WRONG = 1;
  static final int CALL_WRONG = 2;

  private Main() {}

  public static void main(String[] arguments) {
    StandardOutput output = new StandardOutput();
    Terminal terminal = Terminal.system(output);
    int status = run(terminal, TypedWords.of(arguments));
    Optional<Refusal> lost =
        output
            .failure()
            .map(
                why ->
                    Refusal.ofCall(
                        "the output is not whole: " + why,
                        "make room for it, or send it elsewhere"));
    System.exit(lost.map(refusal -> report(terminal, refusal)).orElse(status));
  }

  /** Runs one command, and returns its exit status. */
  public static int run(Terminal terminal, String... arguments) {
    CommandLine commands =
        new Houserules(terminal)
            .commandLine(arguments.length == 0 ? "" : arguments[0])
            .setOut(terminal.out())
            .setErr(terminal.err())
            .setColorScheme(
                CommandLine.Help.defaultColorScheme(terminal.colourOut() ? Ansi.ON : Ansi.OFF))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .registerConverter(Path.class, FileNames::path)
            .setExpandAtFiles(false)
            .setExecutionStrategy(Main::execute)
            .setParameterExceptionHandler((mistake, typed) -> report(terminal, usage(mistake)))
            .setExecutionExceptionHandler((failure, command, parsed) -> report(terminal, failure));
    try {
      return commands.execute(arguments);
    } catch (OutOfMemoryError e) {
      return report(
          terminal,
          Refusal.ofCall("Java ran out of memory", "give it more, as in JAVA_OPTS=-Xmx2g"));
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  private static int execute(ParseResult parsed) {
    // There Java cannot even start its logger.
    if (System.getProperty("user.dir", "").indexOf('\ufffd') >= 0) {
      throw new CommandLine.ExecutionException(
          parsed.commandSpec().commandLine(),
          "",
          Refusal.ofCall(
              "Java cannot work in a folder whose name has accents under this locale",
              "run the houserules launcher, or set LC_ALL=C.UTF-8"));
    }
    if (parsed.hasSubcommand()
        && parsed.subcommand().commandSpec().userObject() instanceof Subcommand command
        && !command.prints(command.top.format)) {
      throw new ParameterException(
          parsed.subcommand().commandSpec().commandLine(), "this command prints text or json only");
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  static int status(Refusal refusal) {
    return refusal.blame() == Refusal.Blame.RULES ? RULES_WRONG : CALL_WRONG;
  }

  private static int report(Terminal terminal, Exception failure) {
    if (failure instanceof RuleException refused) {
      terminal.show(refused.diagnostics());
      return refused.blamesRules() ? RULES_WRONG : CALL_WRONG;
    }
    if (failure instanceof Refusal refusal) {
      terminal.report(refusal.problems());
      return status(refusal);
    }
    terminal.report(
        Refusal.ofCall(
                "houserules failed: " + failure,
                "report this as a bug, with the command and the rule files")
            .problems());
    return RULES_WRONG;
  }

  private static Refusal usage(ParameterException mistake) {
    CommandLine command = mistake.getCommandLine();
    String help = "see '" + command.getCommandSpec().qualifiedName() + " --help'";
    if (mistake instanceof UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      String word = unmatched.getUnmatched().get(0);
      if (command.getParent() == null && word.matches("help|version|-v")) {
        return Refusal.ofCall(
            "unknown command '" + word + "'",
            "write houserules --" + (word.equals("help") ? word : "version"));
      }
      if (word.startsWith("-")) {
        List<String> options =
            command.getCommandSpec().options().stream()
                .map(option -> option.longestName())
                .toList();
        return Refusal.ofCall(
            "unknown option '" + word + "'", NameMatching.suggest(word, options, "options"));
      }
      return command.getParent() == null
          ? Refusal.ofCall(
              "unknown command '" + word + "'",
              NameMatching.suggest(word, command.getSubcommands().keySet(), "commands"))
          : Refusal.ofCall("'" + word + "' is one argument too many", help);
    }
    return Refusal.ofCall(String.valueOf(mistake.getMessage()), help);
  }
}
