package dev.houserules.tools.server;

import dev.houserules.internal.config.Config;
import dev.houserules.internal.live.Candidate;
import dev.houserules.internal.live.Snapshot;
import dev.houserules.internal.load.LoadedSet;
import dev.houserules.internal.load.RulesFolder;
import dev.houserules.internal.load.SetLoader;
import dev.houserules.internal.run.CompiledRules;
import dev.houserules.tools.site.Ancestry;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sets that a config asks for, with its params.
 *
 * @param variant the main set again, where there is no experiment
 */
record Configured(Config config, Snapshot file, ServedSet main, ServedSet variant) {
  static Configured load(Path file, Config config, CompiledRules cache) {
    Candidate sets = Candidate.load(config, null, cache);
    SetLoader loader = new SetLoader(RulesFolder.at(config.rules()), cache);
    ServedSet main = new ServedSet(Ancestry.of(sets.main(), loader), loader.folder());
    LoadedSet variant = sets.variant();
    return new Configured(
        config,
        Snapshot.of(List.of(file)),
        main,
        variant == null ? main : new ServedSet(Ancestry.of(variant, loader), loader.folder()));
  }

  boolean isCurrent(Path path) {
    RulesFolder folder = RulesFolder.at(config.rules());
    return file.equals(Snapshot.of(List.of(path)))
        && main.isCurrent(folder)
        && variant.isCurrent(folder);
  }

  ServedSet forKey(@Nullable String key) {
    Config.Experiment experiment = config.experiment();
    return key != null && experiment != null && experiment.takes(key) ? variant : main;
  }
}
