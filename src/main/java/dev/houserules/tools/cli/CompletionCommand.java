package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.tools.resources.JarResources;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "completion",
    description = "Print a script with which Tab completes commands, sets, rules and inputs.",
    footer = {"", "Put this line in ~/.bashrc: eval \"$(houserules completion bash)\""})
final class CompletionCommand extends Subcommand {
  enum Shell {
    BASH,
    ZSH
  }

  @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash or zsh.")
  @Nullable Shell shell;

  /** The scripts call back with the line typed so far, and get one candidate on each line. */
  @Option(names = "--line", hidden = true)
  @Nullable String line;

  @Override
  public Integer call() {
    if (line != null) {
      new CompletionCandidates(terminal(), ShellWords.of(line))
          .forLastWord()
          .forEach((word, meaning) -> out().print(word + "\t" + meaning + "\n"));
    } else if (shell != null) {
      out()
          .print(
              JarResources.text(getClass(), "completion." + shell.name().toLowerCase(Locale.ROOT)));
    } else {
      throw Refusal.ofCall("no shell is named", "write 'houserules completion bash', or zsh");
    }
    return Main.DONE;
  }
}
