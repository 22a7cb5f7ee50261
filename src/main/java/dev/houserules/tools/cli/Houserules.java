package dev.houserules.tools.cli;

import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.resources.JarResources;
import dev.houserules.tools.start.BuiltInSets;
import dev.houserules.tools.terminal.Terminal;
import dev.houserules.tools.terminal.TextColumns;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The top command, with the options that every other one takes. */
@Command(
    name = "houserules",
    description =
        "Runs, explains, checks and compares a game server's formulas, written as YAML rules.",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Houserules.Version.class,
    footer = {
      "",
      "Start with 'houserules list'. Every command has its own --help.",
      "Exit status: 0 done; 1 the rules are wrong or an example fails; 2 the call or its inputs are wrong."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Houserules implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON,
    CSV,
    MARKDOWN
  }

  enum Language {
    EN,
    FR
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {JarResources.text(Houserules.class, "version.txt").strip()};
    }
  }

  private static final List<Class<? extends Subcommand>> COMMANDS =
      List.of(
          EditCommand.class,
          ListCommand.class,
          ShowCommand.class,
          EvalCommand.class,
          OddsCommand.class,
          SolveCommand.class,
          CompareCommand.class,
          CheckCommand.class,
          ProveCommand.class,
          InitCommand.class,
          ReleaseCommand.class,
          HistoryCommand.class,
          UseCommand.class,
          PublishCommand.class,
          ExportCommand.class,
          ServeCommand.class,
          CompletionCommand.class);

  private static final Path DEFAULT_RULES = FileNames.path("rules");

  private final Terminal terminal;

  @Spec CommandSpec spec;

  @Option(
      names = "--rules",
      paramLabel = "DIR",
      scope = ScopeType.INHERIT,
      description =
          "The rules folder. Default: ./rules, or the built-in sets where that is absent.")
  @Nullable Path rules;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      scope = ScopeType.INHERIT,
      description = "text (the default) or json; for compare, also csv and markdown.")
  Format format = Format.TEXT;

  @Option(
      names = "--lang",
      paramLabel = "LANG",
      scope = ScopeType.INHERIT,
      description = "The language of titles and explanations: en (the default) or fr.")
  Language language = Language.EN;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Print the version.")
  boolean version;

  private @Nullable SetLoader loader;

  Houserules(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Where the first word names a command, only that one is built, which starts faster. */
  CommandLine commandLine(String firstWord) {
    List<Class<? extends Subcommand>> named =
        COMMANDS.stream()
            .filter(type -> type.getAnnotation(Command.class).name().equals(firstWord))
            .toList();
    CommandLine line = new CommandLine(this);
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    return line;
  }

  @Override
  public Integer call() {
    spec.commandLine().usage(terminal.out());
    return Main.CALL_WRONG;
  }

  Terminal terminal() {
    return terminal;
  }

  boolean json() {
    return format == Format.JSON;
  }

  String language() {
    return language.name().toLowerCase(Locale.ROOT);
  }

  /** Before the command's name, or after it. */
  boolean namesLanguage() {
    return spec.commandLine().getParseResult().asCommandLineList().stream()
        .anyMatch(command -> command.getParseResult().hasMatchedOption("--lang"));
  }

  boolean usesBuiltInSets() {
    return rules == null && !Files.isDirectory(DEFAULT_RULES);
  }

  Path rulesFolder() {
    return rules == null ? DEFAULT_RULES : rules;
  }

  SetLoader loader() {
    if (loader == null) {
      RulesFolder folder = usesBuiltInSets() ? BuiltInSets.folder() : RulesFolder.at(rulesFolder());
      loader = new SetLoader(folder, new CompiledRuleCache());
    }
    return loader;
  }

  /** The public API's view of the rules folder, for the commands that need no more. */
  RuleBook book() {
    return usesBuiltInSets() ? BuiltInSets.book() : RuleBook.load(rulesFolder());
  }

  RuleSet ruleSet(String name) {
    RuleSet set = book().set(name);
    mentionWarnings(set.name(), set.warnings().size(), set.name());
    return set;
  }

  LoadedSet set(String name) {
    LoadedSet set = loader().load(name);
    mentionWarnings(set.name(), set.warnings().size(), set.name());
    return set;
  }

  /** One of them may be why a change does nothing. */
  void mentionWarnings(String owner, int count, String checked) {
    if (count > 0) {
      terminal.remark(
          "%s has %s; see 'houserules check %s'"
              .formatted(owner, TextColumns.counted(count, "warning"), checked));
    }
  }
}
