package dev.houserules.promises;

import dev.houserules.LiveRules;
import dev.houserules.RuleSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * A game server that starts on a config, makes some calls and stops. It runs on every release, so
 * it may use only the API of the first.
 */
public final class HostProgram
    implements BiFunction<Path, List<Map<String, Object>>, Map<String, Object>> {
  @Override
  public Map<String, Object> apply(Path config, List<Map<String, Object>> calls) {
    try (LiveRules live = LiveRules.open(config)) {
      RuleSet set = live.current();
      return Map.of(
          "applied", live.lastReload().applied(),
          "set", set.name(),
          "fingerprint", set.fingerprint(),
          "results", calls.stream().map(call -> result(set, call)).toList(),
          "sides", IntStream.range(0, 50).mapToObj(i -> live.forKey("p" + i).name()).toList());
    }
  }

  @SuppressWarnings("unchecked")
  private static List<Object> result(RuleSet set, Map<String, Object> call) {
    var inputs = (Map<String, ?>) call.get("inputs");
    var result = set.evaluate((String) call.get("rule"), inputs, new SplittableRandom(1));
    return List.of(
        result.rule(), result.text(), result.definedIn(), result.version(), result.fingerprint());
  }
}
