package dev.houserules.tools.cli;

import dev.houserules.internal.backend.mvel.MvelWriter;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.number.DeepStack;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.tools.json.RuleJson;
import dev.houserules.tools.terminal.RuleSheet;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "show",
    description = "Show one rule, its overrides merged in, with where each part comes from.")
final class ShowCommand extends RuleCommand {
  @Option(names = "--mvel", description = "Show the MVEL that the rule compiles to.")
  boolean mvel;

  @Override
  public Integer call() {
    Subject subject = subject(List.of());
    if (!subject.words().isEmpty()) {
      throw Refusal.ofCall(
          "'" + subject.words().get(0) + "' is one argument too many",
          "see 'houserules show --help'");
    }
    LoadedSet set = subject.set();
    CallableRule rule = set.rule(subject.rule());
    String listing = mvel ? DeepStack.call(() -> MvelWriter.write(rule.checked()).listing()) : "";
    if (top.json()) {
      new RuleJson(top.language()).details(set, rule).withAny("mvel", listing).print(out());
    } else if (mvel) {
      out().println(listing);
    } else {
      new RuleSheet(terminal(), top.language(), set, rule).print();
    }
    return Main.DONE;
  }
}
