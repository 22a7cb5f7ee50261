package dev.houserules;

import java.nio.file.Path;
import java.util.Map;

/** A server's folder: the sets base and house, where a hit of 1 does 10 and 20. */
public record ServerFolder(Path folder) {
  public interface Combat {
    int hit(int roll);
  }

  public static final String BASE =
      """
      format: 1
      rules:
        hit:
          version: 1
          returns: int
          inputs: {roll: int, bonus: {type: int, default: 0}}
          params: {power: 10}
          formula: roll * power + bonus
          examples:
            - {given: {roll: 1}, expect: 10}
      """;

  public static String house(Object power) {
    return "format: 1\nextends: base\noverrides:\n  hit: {version: 1, params: {power: "
        + power
        + "}}\n";
  }

  public static int hit(RuleSet set) {
    return set.evaluate("hit", Map.of("roll", 1)).asInt();
  }

  /** Takes the looks that the watcher needs to see a change settle, without its pauses. */
  public static void letWatcherSettle(LiveRules live) {
    for (int look = 0; look < 3; look++) {
      live.reloader.poll();
    }
  }

  public ServerFolder create() {
    write("rules/base/set.yaml", BASE);
    setPower(20);
    return this;
  }

  public Path write(String file, String text) {
    return Sets.write(folder.resolve(file), text);
  }

  public Path setPower(Object power) {
    return write("rules/house/set.yaml", house(power));
  }

  public Path config(String text) {
    return write("houserules.yaml", text);
  }

  public LiveRules open(String config) {
    return LiveRules.open(config(config));
  }
}
