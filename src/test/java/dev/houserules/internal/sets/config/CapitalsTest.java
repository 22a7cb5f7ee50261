package dev.houserules.internal.sets.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.LiveRules;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CapitalsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[HOUSERULES]\nUSE=test\nPARAMS.F.RATE=3\n",
        "[SERVER]\nHOUSERULES.USE=test\nHOUSERULES.PARAMS.F.RATE=3\nRULES=none\nPORT=1\n"
      })
  void anIniAndATypeMayBeInCapitals(String ini) {
    Sets.of(
        folder.resolve("rules"),
        "rules: {f: {version: 1, inputs: {n: INT}, params: {rate: 1}, formula: n * rate}}\n");
    try (LiveRules live = LiveRules.open(Sets.write(folder.resolve("server.ini"), ini))) {
      assertThat(live.current().evaluate("f", Map.of("n", 2)).asInt()).isEqualTo(6);
    }
  }
}
