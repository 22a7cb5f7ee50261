package dev.houserules.tools.cli;

import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.internal.tree.RuleInput;
import dev.houserules.tools.start.BuiltInSets;
import dev.houserules.tools.terminal.StandardOutput;
import dev.houserules.tools.terminal.Terminal;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs the common commands once on the built-in sets. The launcher notes which classes that loads,
 * and archives them so that later commands start faster.
 */
final class StartupRehearsal {
  private StartupRehearsal() {}

  public static void main(String[] arguments) {
    SetLoader loader = new SetLoader(BuiltInSets.folder(), new CompiledRuleCache());
    LoadedSet set = loader.load(loader.folder().setNames().get(0));
    CallableRule rule = set.rules().values().iterator().next();
    List<String> eval =
        new ArrayList<>(List.of("eval", "--explain", set.name(), rule.checked().name()));
    for (RuleInput input : rule.checked().inputs()) {
      eval.add(input.assignment(input.anyValue()));
    }
    Terminal terminal = Terminal.system(new StandardOutput());
    Main.run(terminal, eval.toArray(String[]::new));
    Main.run(terminal, "check", set.name(), "--format", "json");
  }
}
