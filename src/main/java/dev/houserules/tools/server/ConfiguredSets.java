package dev.houserules.tools.server;

import dev.houserules.internal.runtime.call.CompiledRuleCache;
import dev.houserules.internal.sets.config.ServerConfig;
import dev.houserules.internal.sets.live.CandidateSets;
import dev.houserules.internal.sets.live.FileSnapshot;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.RulesFolder;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.site.SetAncestry;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sets that a config asks for, with its params.
 *
 * @param variant the main set again, where there is no experiment
 */
record ConfiguredSets(ServerConfig config, FileSnapshot file, ServedSet main, ServedSet variant) {
  static ConfiguredSets load(Path file, ServerConfig config, CompiledRuleCache cache) {
    CandidateSets sets = CandidateSets.load(config, null, cache);
    SetLoader loader = new SetLoader(RulesFolder.at(config.rules()), cache);
    ServedSet main = new ServedSet(SetAncestry.of(sets.main(), loader), loader.folder());
    LoadedSet variant = sets.variant();
    return new ConfiguredSets(
        config,
        FileSnapshot.of(List.of(file)),
        main,
        variant == null ? main : new ServedSet(SetAncestry.of(variant, loader), loader.folder()));
  }

  boolean isCurrent(Path path) {
    RulesFolder folder = RulesFolder.at(config.rules());
    return file.equals(FileSnapshot.of(List.of(path)))
        && main.isCurrent(folder)
        && variant.isCurrent(folder);
  }

  ServedSet forKey(@Nullable String key) {
    ServerConfig.Experiment experiment = config.experiment();
    return key != null && experiment != null && experiment.takes(key) ? variant : main;
  }
}
