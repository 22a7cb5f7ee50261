package dev.houserules.internal.sets.live;

import dev.houserules.internal.base.diagnostic.Problem;
import dev.houserules.internal.base.diagnostic.Problems;
import dev.houserules.internal.base.diagnostic.Refusal;
import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ConfigFile;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.load.FolderCheck;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Checks a server's config together with the sets of its rules folder. */
public final class ConfigCheck {
  private ConfigCheck() {}

  /** With no set named, those that the config uses. Throws a Refusal where it cannot be read. */
  public static FolderCheck of(Path file, List<String> named) {
    ServerConfig config = new ConfigFile(file).read();
    SetLoader loader = new SetLoader(RulesFolder.at(config.rules()), new CompiledRuleCache());
    FolderCheck folder = FolderCheck.of(loader, named, () -> setsOf(config, loader.folder()));
    Problems problems = new Problems();
    problems.addAll(folder.problems());
    problems.addAll(problemsOf(config, loader));
    return new FolderCheck(folder.sets(), problems.sorted());
  }

  /** One that does not exist is reported with the config's other mistakes. */
  private static List<String> setsOf(ServerConfig config, RulesFolder folder) {
    return Stream.of(
            Stream.of(config.use()),
            Stream.ofNullable(config.experiment()).map(ServerConfig.Experiment::variant),
            Stream.ofNullable(config.fallback()),
            config.calendar().events().stream().flatMap(event -> Stream.ofNullable(event.use())))
        .flatMap(names -> names)
        .map(name -> RulesFolder.normalised(name.text()))
        .filter(folder::has)
        .distinct()
        .toList();
  }

  private static List<Problem> problemsOf(ServerConfig config, SetLoader loader) {
    try {
      return CandidateSets.load(config, null, loader).warnings();
    } catch (Refusal refusal) {
      return refusal.problems();
    }
  }
}
