package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.front.declare.InputText;
import dev.houserules.internal.front.declare.RulePart;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.tree.RuleResults;
import dev.houserules.internal.tree.Type;
import dev.houserules.tools.terminal.Terminal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What the last word of a half-typed command could be. An argument's label tells its kind. */
final class CompletionCandidates {
  /** Tells the script to let the shell complete a path. */
  private static final String FILES = ":files";

  private final Houserules top;
  private final List<String> positionals = new ArrayList<>();
  private final Map<String, String> found = new LinkedHashMap<>();
  private final String last;
  private CommandSpec command;
  private @Nullable OptionSpec awaitingValue;
  private @Nullable Path config;

  /** The first word is the program's name. */
  CompletionCandidates(Terminal terminal, List<String> words) {
    top = new Houserules(terminal);
    command = top.commandLine("").getCommandSpec();
    last = words.get(words.size() - 1);
    words.stream().limit(words.size() - 1L).skip(1).forEach(this::read);
  }

  private void read(String word) {
    String[] halves = word.split("=", 2);
    OptionSpec option = command.optionsMap().get(halves[0]);
    CommandLine subcommand = command.subcommands().get(word);
    if (awaitingValue != null) {
      note(awaitingValue, word);
      awaitingValue = null;
    } else if (option != null && halves.length == 2) {
      note(option, halves[1]);
    } else if (option != null) {
      awaitingValue = option.arity().max() > 0 ? option : null;
    } else if (subcommand != null) {
      command = subcommand.getCommandSpec();
    } else {
      positionals.add(word);
    }
  }

  private void note(OptionSpec option, String value) {
    if (option.longestName().equals("--rules")) {
      top.rules = path(value);
    } else if (option.longestName().equals("--config")
        && command.userObject() instanceof RuleCommand) {
      config = path(value);
    }
  }

  private static Path path(String typed) {
    return typed.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), typed.substring(2))
        : Path.of(typed);
  }

  /** Each candidate, with a few words on what it is. */
  Map<String, String> forLastWord() {
    try {
      search();
    } catch (Refusal unloadable) {
      // Running the command will say why; Tab only offers nothing.
      return Map.of();
    }
    return found;
  }

  private void search() {
    OptionSpec attached = command.optionsMap().get(last.split("=", 2)[0]);
    if (config != null
        && !last.startsWith("-")
        && (awaitingValue == null || awaitingValue.longestName().equals("--for"))) {
      ServerConfig read = new ConfigFile(config).read();
      top.rules = read.rules();
      positionals.add(0, read.use().text());
    }
    if (awaitingValue != null) {
      values("", awaitingValue);
    } else if (attached != null && last.contains("=")) {
      values(last.substring(0, last.indexOf('=') + 1), attached);
    } else if (last.startsWith("-")) {
      command.options().stream()
          .filter(option -> !option.hidden())
          .forEach(option -> offer(option.longestName(), String.join(" ", option.description())));
    } else if (command.parent() == null) {
      command
          .subcommands()
          .forEach(
              (name, each) -> offer(name, each.getCommandSpec().usageMessage().description()[0]));
    } else {
      command.positionalParameters().stream()
          .filter(each -> each.index().contains(positionals.size()))
          .forEach(each -> values("", each));
    }
  }

  private void values(String before, ArgSpec argument) {
    if (argument.completionCandidates() != null) {
      argument
          .completionCandidates()
          .forEach(value -> offer(before + value.toLowerCase(Locale.ROOT), ""));
    }
    switch (argument.paramLabel()) {
      case "DIR", "FILE" -> found.put(FILES, "");
      case "SET", "A", "B" -> sets(before);
      case "RULE" -> rules().values().forEach(this::ruleAndResults);
      case "NAME=VALUE", "NAME=VALUES" -> namedRule().ifPresent(this::inputs);
      case "RULE.NAME=VALUES" -> rules().values().forEach(rule -> params(before, rule));
      case "NAME=RANGE" -> searched(before);
      default -> {}
    }
  }

  private void sets(String before) {
    RulesFolder folder = top.loader().folder();
    for (String set : folder.setNames()) {
      offer(before + set, "");
      if (last.contains("@")) {
        folder.releasesOf(set).forEach(release -> offer(before + release, ""));
      }
    }
  }

  /** Those of the last set named. */
  private Map<String, CallableRule> rules() {
    return positionals.stream()
        .map(RulesFolder::normalised)
        .limit(2)
        .filter(top.loader().folder()::has)
        .reduce((first, second) -> second)
        .map(set -> top.loader().load(set).rules())
        .orElse(Map.of());
  }

  /** Results come once the dot is typed, so that a rule's name still completes whole. */
  private void ruleAndResults(CallableRule rule) {
    String name = rule.checked().name();
    offer(name, title(rule));
    RuleResults results = rule.definition().results();
    if (results != null && last.startsWith(name + ".")) {
      boolean byValue = last.indexOf('.', name.length() + 1) > 0;
      results.names().stream()
          .map(result -> byValue ? result : result.split("\\.", 2)[0])
          .distinct()
          .forEach(result -> offer(name + "." + result, title(rule.result(result))));
    }
  }

  private Optional<CallableRule> namedRule() {
    return positionals.stream()
        .map(word -> word.split("\\.", 2)[0])
        .filter(rules()::containsKey)
        .findFirst()
        .map(rules()::get);
  }

  private void searched(String before) {
    namedRule()
        .ifPresent(
            rule ->
                rule.definition()
                    .inputs()
                    .forEach(
                        input ->
                            offer(before + input.name() + "=", input.title().in(top.language()))));
    rules().values().forEach(rule -> params(before, rule));
  }

  private void inputs(CallableRule rule) {
    for (InputText text : rule.definition().inputs()) {
      String name = text.name() + "=";
      Type type = rule.checked().inputs().get(rule.checked().indexOf(text.name())).type();
      if (last.startsWith(name) && type.is(Type.Kind.CHOICE)) {
        type.values().values().forEach(value -> offer(name + value, ""));
      } else if (last.startsWith(name) && type.is(Type.Kind.BOOL)) {
        List.of("true", "false").forEach(value -> offer(name + value, ""));
      } else if (positionals.stream().noneMatch(word -> word.startsWith(name))) {
        offer(name, text.title().in(top.language()));
      }
    }
  }

  private void params(String before, CallableRule rule) {
    for (RulePart.ParamText param : rule.definition().text().all(RulePart.ParamText.class)) {
      boolean isShared = !rule.definition().owns(param);
      offer(
          before + (isShared ? "" : rule.checked().name() + ".") + param.name() + "=",
          param.title().in(top.language()));
    }
  }

  private String title(CallableRule rule) {
    return rule.definition().text().prose().title().in(top.language());
  }

  private void offer(String word, String meaning) {
    if (word.startsWith(last)) {
      found.put(word, meaning.replaceAll("\\s+", " "));
    }
  }
}
