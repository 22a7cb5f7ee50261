package dev.houserules.internal.sets.live;

import dev.houserules.internal.sets.config.ServerConfig;
import org.jspecify.annotations.Nullable;

/**
 * A config's sets, in the form that a host answers from.
 *
 * @param variant the main set again, where there is no experiment
 */
public record SetsInUse<S>(CandidateSets loaded, S main, S variant) {
  public S forKey(@Nullable String key) {
    ServerConfig config = loaded.config();
    ServerConfig.Experiment experiment = config == null ? null : config.experiment();
    return key != null && experiment != null && experiment.takes(key) ? variant : main;
  }
}
