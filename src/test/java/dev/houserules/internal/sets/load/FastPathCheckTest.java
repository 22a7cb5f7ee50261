package dev.houserules.internal.sets.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.Diagnostic;
import dev.houserules.RuleBook;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FastPathCheckTest {
  @TempDir Path folder;

  @Test
  void namesTheStepWhoseWholeNumberOutgrowsALong() {
    List<Diagnostic> found =
        check("1..150", "steps: {metal: floor(60 * 1.5 ^ (level - 1))}\n    formula: metal + 1");

    assertThat(found)
        .singleElement()
        .satisfies(
            warning -> {
              assertThat(warning.isError()).isFalse();
              assertThat(warning.toString())
                  .contains(
                      "set.yaml:6:",
                      "times slower",
                      "passes 9.2e18",
                      "rule 'f' with level=100",
                      "cap it with min");
            });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "formula: floor(min(60 * 1.5 ^ (level - 1), 9e18))",
        "formula: 60 * 1.5 ^ (level - 1)",
        "formula: floor(60 * 1.1 ^ level)",
        "results: {cost: 1.5 ^ level, days: level}",
        "tables: {t: {rows: {1: 5}}}\n    formula: t[level]"
      })
  void saysNothingOfARuleThatStaysInBytecodeOrHasNoAnswer(String body) {
    assertThat(check("1..150", body)).noneMatch(each -> each.toString().contains("slower"));
  }

  @Test
  void saysNothingWhereFewTypicalValuesAreSlow() {
    assertThat(check("1..100", "formula: floor(60 * 1.5 ^ (level - 1))")).isEmpty();
  }

  @Test
  void advisesApproxForAFractionThatGrowsTooLong() {
    assertThat(check("1..4000", "formula: floor(1000 * 1.0001 ^ level)").toString())
        .contains("an exact fraction grows too long", "approx(x)");
    assertThat(check("1..4000", "formula: floor(1000 * approx(1.0001) ^ level)")).isEmpty();
  }

  private List<Diagnostic> check(String typical, String body) {
    Sets.of(
        folder,
        "rules:\n  f:\n    version: 1\n    inputs: {level: {type: int, typical: "
            + typical
            + "}}\n    "
            + body
            + "\n");
    return RuleBook.load(folder).check().diagnostics();
  }
}
