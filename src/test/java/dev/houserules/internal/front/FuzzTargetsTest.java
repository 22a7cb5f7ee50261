package dev.houserules.internal.front;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the fuzz targets working between two runs of the fuzzer. */
class FuzzTargetsTest {
  @ParameterizedTest
  @ValueSource(strings = {"g(a, x = s) + t[e] * d", "b * b / (a - 7)", "c + 1", "((", "\0", ""})
  void aFormulaGivesAResultOrADiagnostic(String formula) {
    assertThatNoException()
        .isThrownBy(() -> FormulaTarget.fuzzerTestOneInput(formula.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"overlay.txt", "mods.txt", "loops.txt"})
  void aRuleFileGivesAResultOrADiagnostic(String seed) throws IOException {
    byte[] file = Files.readAllBytes(Path.of("src/test/resources/fuzz", seed));

    assertThatNoException().isThrownBy(() -> RuleFileTarget.fuzzerTestOneInput(file));
  }
}
