package dev.houserules.embed;

import dev.houserules.Engine;
import dev.houserules.LiveRules;
import dev.houserules.RuleSet;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.ToLongBiFunction;

/** A server's plugin, which EmbedJarIT loads apart from the tests' own class path. */
public final class Plugin implements ToLongBiFunction<Path, String> {
  interface Combat {
    int rawDamage(int roll, int stat);
  }

  /** The damage of the rolls below 5,000 at twice their value, by name and through two bindings. */
  @Override
  public long applyAsLong(Path config, String engine) {
    try (LiveRules live = LiveRules.open(config)) {
      RuleSet set = live.current().on(Engine.valueOf(engine));
      long total = 0;
      for (int roll = 0; roll < 5000; roll++) {
        total += set.evaluate("raw_damage", Map.of("roll", roll, "stat", 100)).asLong();
        total += set.bind(Combat.class).rawDamage(roll, 100);
        total += live.bind(Combat.class).rawDamage(roll, 100);
      }
      return live.reload().applied() ? total : -1;
    }
  }
}
