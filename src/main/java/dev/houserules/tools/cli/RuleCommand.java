package dev.houserules.tools.cli;

import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.base.io.FileNames;
import dev.houserules.internal.base.number.Fault;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.EventCalendar;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.config.TypedTime;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.live.Fallback;
import dev.houserules.internal.sets.live.FallbackLog;
import dev.houserules.internal.sets.live.SetsInUse;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command about one rule of one set, which is named or is the one that a config gives. */
abstract class RuleCommand extends Subcommand {
  /** What the command is about. The words are those after the rule. */
  record Subject(LoadedSet set, Fallback fallback, String rule, List<String> words) {}

  /** The same as it was typed. With a config, the set is empty. */
  record SubjectNames(String set, String rule, List<String> words) {}

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "SET",
      description =
          "A set, as 'houserules list' names it; SET@N for a release. Left out with --config.")
  @Nullable String first;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "RULE",
      description = "A rule, as 'houserules list SET' names it; or RULE.RESULT.")
  @Nullable String second;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description =
          "In place of SET: what a server with this config runs, with its params and events.")
  @Nullable Path config;

  @Option(
      names = "--key",
      paramLabel = "KEY",
      description = "With --config: a player or an account, for their side of the experiment.")
  @Nullable String key;

  @Option(
      names = "--at",
      paramLabel = "TIME",
      description =
          "With --config: a time in its zone, as in \"2026-12-24 19:00\" or \"saturday 12:00\". Default: now.")
  @Nullable String at;

  /** Takes the arguments that follow the first two. */
  Subject subject(List<String> more) {
    return subject(named(more));
  }

  Subject subject(SubjectNames named) {
    return config == null
        ? new Subject(top.set(named.set()), Fallback.NONE, named.rule(), named.words())
        : configured(config, named.rule(), named.words());
  }

  SubjectNames named(List<String> more) {
    List<String> words =
        Stream.concat(Stream.of(first, second).filter(Objects::nonNull), more.stream()).toList();
    int rule = config == null ? 1 : 0;
    if (words.size() <= rule) {
      throw Refusal.ofCall(
          words.size() == rule
              ? "the command names no rule"
              : "the command names no set and no rule",
          "write SET RULE, or --config FILE RULE; 'houserules list' shows the sets, and 'houserules list SET' the rules");
    }
    if (config == null && (key != null || at != null)) {
      throw Refusal.ofCall(
          (key != null ? "--key" : "--at") + " needs a config",
          "write --config FILE in place of the set");
    }
    return new SubjectNames(
        config == null ? words.get(0) : "", words.get(rule), words.subList(rule + 1, words.size()));
  }

  private Subject configured(Path path, String rule, List<String> words) {
    String file = FileNames.text(path);
    ServerConfig read = ConfigOption.read(path, null, top);
    Instant when = instant(read.calendar());
    SetLoader loader = new SetLoader(RulesFolder.at(read.rules()), new CompiledRuleCache());
    if (!words.isEmpty() && !words.get(0).contains("=") && loader.folder().has(rule)) {
      throw Refusal.ofCall(
          "--config takes the place of a set", "leave out '" + rule + "', or --config");
    }
    CandidateSets loaded = CandidateSets.load(read, null, loader);
    top.mentionWarnings(file, loaded.warnings().size(), "--config " + file);
    SetsInUse<LoadedSet> sets = SetsInUse.of(loaded, (set, active) -> set).at(when);
    LoadedSet set = sets.forKey(key);
    EventCalendar calendar = read.calendar();
    if (!calendar.events().isEmpty()) {
      terminal().remark("on " + calendar.shown(when) + ": " + sets.active());
    }
    if (!set.equals(sets.main())) {
      terminal().remark(key + " is on the experiment's variant, " + set.name());
    }
    if (key == null) {
      sets.experiment()
          .ifPresent(
              experiment ->
                  terminal()
                      .remark(
                          "the experiment %s puts %s %% of the players on %s; --key gives a player's side"
                              .formatted(
                                  experiment.name(), experiment.percent(), sets.variant().name())));
    }
    FallbackLog log = new FallbackLog(problem -> terminal().report(List.of(problem)));
    return new Subject(set, new Fallback(sets.active().fallbacks(), log), rule, words);
  }

  private Instant instant(EventCalendar calendar) {
    try {
      return at == null
          ? Instant.now()
          : TypedTime.parse(at).instant(calendar.zone(), Instant.now());
    } catch (Fault fault) {
      throw Refusal.ofCall("--at: " + fault.reason(), fault.fix());
    }
  }
}
