package dev.houserules.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes a large set. Each rule has inputs, params, steps and an example, and most call another.
 */
final class MadeUpSet {
  static final String NAME = "large";

  private static final int RULES_A_FILE = 50;
  private static final String RULE =
      """
        rule_%d:
          version: 1
          title: A made-up rule
          returns: int
          inputs:
            level: {type: int, min: 0, typical: 1..20}
            bonus: {type: int, default: 0}
          params: {rate: %d, cap: %d}
          steps:
            boosted: floor(%s * (100 + max(bonus, 0) * rate) / 100)
          formula: min(boosted, cap)
          examples:
            - {given: {level: 7}, expect: 7}
      """;

  private MadeUpSet() {}

  static void write(Path folder, int rules) throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve(NAME)).resolve("set.yaml"), "format: 1\n");
    for (int file = 0; file < rules / RULES_A_FILE; file++) {
      writeFile(folder, file, 0);
    }
  }

  /** The edit raises the cap of the file's last rule. */
  static void writeFile(Path folder, int file, int edit) throws IOException {
    StringBuilder text = new StringBuilder("rules:\n");
    for (int i = 0; i < RULES_A_FILE; i++) {
      int rule = file * RULES_A_FILE + i;
      String level = i % 5 == 0 ? "level" : "rule_" + (rule - 1) + "(level)";
      text.append(RULE.formatted(rule, rule + 1, 1000 + (i == RULES_A_FILE - 1 ? edit : 0), level));
    }
    Files.writeString(folder.resolve(NAME).resolve("rules-" + file + ".yaml"), text);
  }
}
