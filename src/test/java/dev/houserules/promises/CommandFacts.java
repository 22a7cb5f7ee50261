package dev.houserules.promises;

import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** What a script can type, read from picocli's model, one fact a line. */
final class CommandFacts {
  /** Stands for any number of values or positions. */
  private static final int MANY = 9;

  private final Set<String> facts = new TreeSet<>();

  private CommandFacts() {}

  static Set<String> of(CommandLine top) {
    CommandFacts all = new CommandFacts();
    all.addCommand(top.getCommandName(), top);
    return all.facts;
  }

  private void addCommand(String name, CommandLine command) {
    facts.add(name);
    command.getSubcommands().forEach((word, inner) -> addCommand(name + " " + word, inner));
    for (OptionSpec option : command.getCommandSpec().options()) {
      for (String flag : option.names()) {
        addOption(name + " " + flag, option);
      }
    }
    for (PositionalParamSpec argument : command.getCommandSpec().positionalParameters()) {
      for (int i = argument.index().min(); i <= Math.min(argument.index().max(), MANY); i++) {
        addValues(name + " argument " + (i + 1), argument);
      }
    }
  }

  private void addOption(String name, OptionSpec option) {
    addValues(name, option);
    for (String alias : option.names()) {
      facts.add(name + " means " + alias);
    }
    for (int n = option.arity().min(); n <= Math.min(option.arity().max(), MANY); n++) {
      facts.add(name + " takes " + n + " values");
    }
    if (option.isMultiValue()) {
      facts.add(name + " may be repeated");
    }
  }

  private void addValues(String name, ArgSpec argument) {
    facts.add(name);
    if (!argument.required()) {
      facts.add(name + " may be left out");
    }
    if (argument.completionCandidates() != null) {
      argument.completionCandidates().forEach(word -> facts.add(name + " may be " + typed(word)));
    }
    Object initial = argument.initialValue();
    if (initial != null && !(initial instanceof Collection)) {
      facts.add(name + " is by default '" + typed(initial) + "'");
    }
  }

  private static String typed(Object value) {
    return value.toString().toLowerCase(Locale.ROOT);
  }
}
