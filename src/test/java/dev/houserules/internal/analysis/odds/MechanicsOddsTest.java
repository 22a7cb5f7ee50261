package dev.houserules.internal.analysis.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.Engine;
import dev.houserules.Odds;
import dev.houserules.Result;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import dev.houserules.internal.base.number.Dice;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the odds of rounds and totals to a count of every way that their dice can fall. */
class MechanicsOddsTest {
  private static final String RULES =
      """
    rules:
      fight:
        version: 1
        inputs: {hp: int}
        steps:
          luck: random(0, 1)
          f:
            repeat: 4
            index: turn
            start: {hp: hp, eroded: 0}
            until: hp <= 0 || hit == 4
            steps:
              hit: random(1, 3) + luck
              twice: hit * 2 + turn
            next: {hp: hp - hit, eroded: eroded + twice}
        results:
          score: f.eroded * 10 + f.turn + luck * 1000
          turns: f.turn
      volley:
        version: 1
        steps: {luck: "random(0, 1)"}
        formula: sum(random(1, 3) + luck for k in 1..random(1, 3) if k != luck) + luck * 100
    """;

  @TempDir Path folder;

  /** The work takes the luck and four dice from 1 to 3. */
  private static Map<Long, Double> counted(BiFunction<Integer, int[], Integer> work) {
    Map<Long, Double> chances = new TreeMap<>();
    for (int way = 0; way < 162; way++) {
      chances.merge(
          (long)
              work.apply(
                  way / 81,
                  new int[] {way % 3 + 1, way / 3 % 3 + 1, way / 9 % 3 + 1, way / 27 % 3 + 1}),
          1.0 / 162,
          Double::sum);
    }
    return chances;
  }

  private static int score(int luck, int[] dice) {
    int hp = 7;
    int eroded = 0;
    int turn = 0;
    while (turn < 4 && hp > 0 && dice[turn] + luck != 4) {
      int hit = dice[turn++] + luck;
      hp -= hit;
      eroded += hit * 2 + turn;
    }
    return eroded * 10 + turn + luck * 1000;
  }

  private void assertOdds(String rule, Map<String, ?> inputs, Map<Long, Double> wanted) {
    List<Odds.Outcome> outcomes = Sets.of(folder, RULES).odds(rule, inputs).outcomes();
    assertThat(outcomes)
        .extracting(each -> each.value().asLong())
        .containsExactlyElementsOf(wanted.keySet());
    outcomes.forEach(
        each ->
            assertThat(each.probability())
                .isCloseTo(wanted.get(each.value().asLong()), within(1e-12)));
  }

  @Test
  void aRoundsStepIsRolledOnceARoundAndAnOuterOneOnceInAll() {
    assertOdds("fight.score", Map.of("hp", 7), counted(MechanicsOddsTest::score));
  }

  @Test
  void aLaterResultHasItsOwnOdds() {
    assertOdds("fight.turns", Map.of("hp", 7), counted((luck, dice) -> score(luck, dice) % 10));
  }

  @Test
  void aTotalRollsItsRangeAndEachItem() {
    assertOdds(
        "volley",
        Map.of(),
        counted(
            (luck, dice) ->
                IntStream.rangeClosed(1, dice[0])
                        .filter(k -> k != luck)
                        .map(k -> dice[k] + luck)
                        .sum()
                    + luck * 100));
  }

  @Test
  void aSeedGivesAResultTheSameValueAloneAndAmongTheOthers() {
    RuleSet set =
        Sets.of(
            folder,
            RULES
                + """
      two:
        version: 1
        formula: random(1, 1000)
        results: {a: "random(1, 1000)", b: "random(1, 1000)"}
    """);
    for (Engine engine : Engine.values()) {
      for (long seed = 0; seed < 20; seed++) {
        SplittableRandom dice = new SplittableRandom(seed);
        Result all = set.on(engine).evaluate("two", Map.of(), seed);
        List<Long> faces =
            LongStream.range(0, 3).mapToObj(i -> 1 + Dice.face(dice.nextLong(), 1000)).toList();
        assertThat(List.of(all.asLong(), all.get("a").asLong(), all.get("b").asLong()))
            .isEqualTo(faces);
        assertThat(set.on(engine).evaluate("two.b", Map.of(), seed).asLong())
            .isEqualTo(faces.get(2));
      }
    }
  }
}
