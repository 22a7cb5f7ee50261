package dev.houserules.internal.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.Comparison;
import dev.houserules.Difference;
import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import dev.houserules.tools.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsComparedTest {
  @TempDir Path folder;
  private RuleSet game;

  @BeforeEach
  void writeABattleOfThirtyUnits() {
    String units = IntStream.range(0, 30).mapToObj(i -> "u" + i).collect(Collectors.joining(", "));
    Sets.write(
        folder.resolve("game/set.yaml"),
        """
        format: 1
        choices: {unit: [%s]}
        rules:
          battle:
            version: 1
            inputs:
              ours: {type: int, per: unit, default: 0}
              theirs: {type: int, per: unit, default: 0}
            params: {rate: 1, bonus: 0}
            formula: sum(ours)
            results:
              enemies: sum(theirs) + bonus
              left: {per: unit, formula: "ours[unit] * rate"}
        """
            .formatted(units));
    game = RuleBook.load(folder).set("game");
  }

  @Test
  void onlyTheResultThatAChangeReachesDiffers() {
    Comparison comparison = game.compare(game.withParams(Map.of("battle.bonus", 1)));
    assertThat(comparison.unchanged()).isEmpty();
    assertThat(comparison.differences())
        .extracting(Difference::rule)
        .containsExactly("battle.enemies");
    Difference enemies = comparison.differences().get(0);
    assertThat(enemies.textChanges()).containsExactly("param bonus: 0 -> 1");
    assertThat(enemies.up()).isEqualTo(enemies.points()).isEqualTo(2_000);
  }

  @Test
  void aNameForSeveralResultsIsNoSingleDifference() {
    assertThatThrownBy(() -> game.compare(game, "battle.left", Map.of()))
        .hasMessageContaining("battle.left.u0");
  }

  @Test
  void aChangeThatAnEmptyArmyHidesFailsTheGateAndTakesOneSection() throws IOException {
    Path page = folder.resolve("report.html");
    Run run =
        Run.of(
            "compare",
            "game",
            "game",
            "--param",
            "battle.rate=2",
            "--fail-on-change",
            "--html",
            page.toString(),
            "--rules",
            folder.toString());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .containsOnlyOnce("param rate: 1 -> 2")
        .contains("u0", "u29", "1 rule differs");
    assertThat(Files.readString(page))
        .containsOnlyOnce("\"curves\":")
        .contains("battle.left.u0", "battle.left.u29");
  }
}
