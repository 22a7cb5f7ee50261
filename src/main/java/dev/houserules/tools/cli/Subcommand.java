package dev.houserules.tools.cli;

import dev.houserules.tools.terminal.Terminal;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.ParentCommand;

/**
 * A command under {@code houserules}. It returns its exit status, or throws a Refusal or a
 * RuleException.
 */
@SuppressWarnings("NullAway.Init") // picocli fills the field.
abstract class Subcommand implements Callable<Integer> {
  @ParentCommand Houserules top;

  Terminal terminal() {
    return top.terminal();
  }

  PrintWriter out() {
    return terminal().out();
  }

  boolean prints(Houserules.Format format) {
    return format == Houserules.Format.TEXT || format == Houserules.Format.JSON;
  }
}
