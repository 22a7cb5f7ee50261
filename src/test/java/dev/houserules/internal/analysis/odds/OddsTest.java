package dev.houserules.internal.analysis.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.Engine;
import dev.houserules.Odds;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OddsTest {
  @TempDir Path folder;

  private static Map<String, Object> removal(int attempts) {
    return Map.of(
        "attempts", attempts, "points_left", 6, "points_max", 6, "wisdom", 200, "dodge", 100);
  }

  @ParameterizedTest
  @CsvSource({"dofus/official, 42.19, 44.48, 12.44, 0.89", "dofus/house, 46.55, 44.25, 8.85, 0.35"})
  void threeAttemptsRemoveUpToThreePoints(
      String set, double none, double one, double two, double three) {
    assertThat(
            Sets.SHIPPED.set(set).odds("points_removed", removal(3)).outcomes().stream()
                .mapToDouble(each -> 100 * each.probability())
                .toArray())
        .containsExactly(new double[] {none, one, two, three}, within(0.005));
  }

  @Test
  void aHundredAttemptsMergeIntoSevenStates() {
    List<Odds.Outcome> outcomes =
        Sets.SHIPPED.set("dofus/official").odds("points_removed", removal(100)).outcomes();
    assertThat(outcomes).hasSize(7);
    assertThat(outcomes.get(0).probability()).isCloseTo(Math.pow(0.75, 100), within(1e-27));
  }

  @Test
  void aStepIsOneDrawHoweverOftenItIsRead() {
    RuleSet set =
        Sets.of(
            folder,
            "rules:\n  f:\n    version: 1\n    steps:\n      d: random(1, 3)\n      e: d\n    formula: if(d > 1, d * e, random(0, 1))\n");
    assertThat(chances(set.odds("f", Map.of())))
        .isEqualTo(Map.of("0", 1 / 6.0, "1", 1 / 6.0, "4", 1 / 3.0, "9", 1 / 3.0));
  }

  @Test
  void stepsThatNothingWillReadAgainAreForgotten() {
    String steps =
        IntStream.range(0, 20)
            .mapToObj(i -> "      d" + i + ": random(1, 6)\n")
            .collect(Collectors.joining());
    String sum = IntStream.range(0, 20).mapToObj(i -> "d" + i).collect(Collectors.joining(" + "));
    Odds odds =
        Sets.of(
                folder,
                "rules:\n  f:\n    version: 1\n    steps:\n" + steps + "    formula: " + sum + "\n")
            .odds("f", Map.of());
    assertThat(odds.outcomes()).hasSize(101);
    assertThat(odds.mean()).isEqualTo(70);
  }

  @Test
  void aMeanOfZeroIsExactlyZero() {
    assertThat(
            Sets.formula(folder, "", "if(happens(100 / 3), 2, -1) * random(1, 7)")
                .odds("f", Map.of())
                .mean())
        .isZero();
  }

  @Test
  void whatCannotHappenIsNoOutcomeAndNoError() {
    assertThat(
            chances(
                Sets.formula(folder, "", "if(happens(0), 1 / 0, 0) == 0 && happens(250)")
                    .odds("f", Map.of())))
        .isEqualTo(Map.of("true", 1.0));
  }

  @Test
  void anErrorThatSomeDrawReachesIsRefused() {
    assertThatThrownBy(() -> Sets.formula(folder, "", "1 / random(0, 99)").odds("f", Map.of()))
        .hasMessageContaining("division by zero");
  }

  @Test
  void aMillionStatesFit() {
    Odds odds = Sets.formula(folder, "", "random(1, 1000000)").odds("f", Map.of());

    assertThat(odds.outcomes()).hasSize(1_000_000);
    assertThat(odds.mean()).isEqualTo(500_000.5);
  }

  @Test
  void largeNumbersCountAsSeveralStates() {
    assertThatThrownBy(
            () -> Sets.formula(folder, "", "2 ^ 60000 + random(1, 10000)").odds("f", Map.of()))
        .hasMessageContaining("1000000 states");
  }

  /** Both sides' HP are one number, and each takes a d12 a round until one is down. */
  private Odds fight(int hp, int rounds) {
    return Sets.of(
            folder,
            """
            rules:
              f:
                version: 1
                inputs: {hp: int, rounds: int}
                steps:
                  both:
                    repeat: rounds
                    start: hp * 10000 + hp
                    next: >-
                      if(both < 10000 || both % 10000 == 0, both,
                      both - min(random(1, 12), floor(both / 10000)) * 10000 - min(random(1, 12), both % 10000))
                formula: floor(both / 10000) - both % 10000
            """)
        .odds("f", Map.of("hp", hp, "rounds", rounds));
  }

  @Test
  void aFightThatKeepsGrowingIsRefusedEarlyByTheNameOfItsState() {
    assertThatThrownBy(() -> fight(1500, 300))
        .hasMessageContainingAll("at this pace", "in step 'both'", "of its 300 rounds")
        .hasMessageMatching("(?s).*grown to \\d+ states after \\d of.*")
        .hasMessageNotContaining("widest draw");
  }

  @Test
  void aShortFightIsAnsweredHoweverManyRoundsItIsAllowed() {
    // Neither side has the edge.
    assertThat(fight(20, 5000).mean()).isCloseTo(0, within(1e-12));
  }

  @Test
  void tooManyStatesNameTheWidestDraw() {
    assertThatThrownBy(
            () ->
                Sets.formula(folder, "", "random(1, 900) + 1000 * random(1, 2000)")
                    .odds("f", Map.of()))
        .hasMessageContainingAll("set.yaml:6:", "1000000 states", "random(1, 2000)");
  }

  @ParameterizedTest
  @EnumSource
  void sampledResultsFollowTheOdds(Engine engine) {
    RuleSet tangled =
        Sets.of(
            folder,
            """
            rules:
              coin:
                version: 1
                inputs: {bias: decimal}
                formula: happens(bias)
              f:
                version: 1
                inputs: {levels: list}
                steps:
                  luck: random(1, 4)
                  hits: count(each in levels if coin(each * luck))
                  walk:
                    repeat: random(0, 3)
                    start: hits
                    next: walk + if(coin(sqrt(900)), luck, -1)
                formula: if(happens(20), luck, walk)
            """);
    follows(tangled.on(engine), "f", Map.of("levels", List.of(5, 10, 20)));
    follows(Sets.SHIPPED.set("dofus/house").on(engine), "points_removed", removal(3));
    follows(
        Sets.SHIPPED.set("dofus/house").on(engine),
        "spell_damage",
        Map.of("min_roll", 11, "max_roll", 15, "stat", 50));
  }

  private static void follows(RuleSet set, String rule, Map<String, Object> inputs) {
    int samples = 20_000;
    SplittableRandom dice = new SplittableRandom(42);
    Map<String, Integer> counts = new HashMap<>();
    for (int i = 0; i < samples; i++) {
      counts.merge(set.evaluate(rule, inputs, dice).text(), 1, Integer::sum);
    }
    Map<String, Double> chances = chances(set.odds(rule, inputs));
    assertThat(chances.keySet()).containsAll(counts.keySet());
    chances.forEach(
        (value, p) ->
            assertThat((double) counts.getOrDefault(value, 0))
                .as("%s gives %s", rule, value)
                .isCloseTo(samples * p, within(1 + 4 * Math.sqrt(samples * p * (1 - p)))));
  }

  private static Map<String, Double> chances(Odds odds) {
    return odds.outcomes().stream()
        .collect(Collectors.toMap(each -> each.value().text(), Odds.Outcome::probability));
  }
}
