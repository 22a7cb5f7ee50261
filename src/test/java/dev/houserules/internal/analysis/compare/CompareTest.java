package dev.houserules.internal.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.Comparison;
import dev.houserules.Difference;
import dev.houserules.RuleException;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import dev.houserules.tools.cli.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompareTest {
  @TempDir Path folder;

  private final RuleSet official = Sets.SHIPPED.set("dofus/official");
  private final RuleSet house = Sets.SHIPPED.set("dofus/house");

  private Difference between(
      String inputsA, String a, String inputsB, String b, Map<String, List<?>> values) {
    return Sets.formula(folder.resolve("a"), inputsA, a)
        .compare(Sets.formula(folder.resolve("b"), inputsB, b), "f", values);
  }

  @Test
  void theSampleShrinksWhereEachPointIsMuchWork() {
    String rule =
        "rules:\n  f: {version: 1, inputs: {a: {type: int, typical: 1..100000}}, steps: {n: {repeat: 100000, start: a, next: n + STEP}}, formula: n}\n";
    RuleSet ones = Sets.of(folder.resolve("a"), rule.replace("STEP", "1"));
    RuleSet twos = Sets.of(folder.resolve("b"), rule.replace("STEP", "2"));

    // 100 million steps, at two sides of 100,000 a point.
    assertThat(ones.compare(twos).differences().get(0).points()).isBetween(490L, 500L);
  }

  @Test
  void theHouseChangesNineDofusRules() {
    Comparison comparison = official.compare(house);
    assertThat(comparison.differences())
        .extracting(Difference::rule)
        .containsExactlyInAnyOrder(
            "heal",
            "flat_reduction",
            "point_removal_chance",
            "points_removed",
            "action_points",
            "movement_points",
            "initiative",
            "duel.winner",
            "duel.turns",
            "duel_sheet.flat_reduction",
            "duel_sheet.damage",
            "duel_sheet.erosion",
            "duel_sheet.heal",
            "duel_sheet.initiative",
            "duel_sheet.action_points",
            "duel_sheet.movement_points",
            "duel_sheet.tackle_ap_loss",
            "duel_sheet.tackle_mp_loss",
            "duel_sheet.removal_chance");
    assertThat(comparison.unchanged()).hasSize(29);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dofus/house", "dofus/araknemu", "travian/house", "ogame/house"})
  void theTypicalValuesExposeEveryShippedOverride(String overlay) {
    Comparison comparison =
        Sets.SHIPPED
            .set(overlay.replaceFirst("/.*", "/official"))
            .compare(Sets.SHIPPED.set(overlay));
    assertThat(comparison.differences())
        .isNotEmpty()
        .allMatch(rule -> rule.failed() == 0 && !rule.sampled());
    // Of several results, one that changes is enough: no typical army has every unit.
    assertThat(
            comparison.differences().stream()
                .collect(
                    Collectors.groupingBy(
                        rule -> rule.rule().replaceFirst("\\..*", ""),
                        Collectors.summingLong(Difference::changed))))
        .allSatisfy((rule, changed) -> assertThat(changed).as(rule).isPositive());
  }

  @Test
  void figuresAreThoseOfAPlainLoop() {
    long up = 0;
    long down = 0;
    double sum = 0;
    for (int x = 0; x <= 300; x += 3) {
      for (int y = 1; y <= 100; y++) {
        up += 50 * y > x * y ? 1 : 0;
        down += 50 * y < x * y ? 1 : 0;
        sum += x * y;
      }
    }
    Difference rule =
        between(
            "x: int, y: int",
            "x * y",
            "x: int, y: int",
            "50 * y",
            Map.of("x", List.of("0..300:3"), "y", List.of("1..99", 100)));
    assertThat(List.of(rule.points(), rule.up(), rule.down(), rule.changed()))
        .containsExactly(10_100L, up, down, up + down);
    assertThat(List.of(rule.meanA(), rule.meanB())).containsExactly(sum / 10_100, 2525.0);
    Difference.Sample gap = rule.largestGap().orElseThrow();
    assertThat(List.of(gap.inputs(), gap.a(), gap.b()))
        .containsExactly(Map.of("x", "300", "y", "100"), "30000", "5000");
  }

  @Test
  void aGapOfOneShowsBetweenHugeAmounts() {
    Difference rule =
        between(
            "x: int",
            "x",
            "x: int",
            "x + if(x > 1e25, 1, 0)",
            Map.of("x", List.of("1e25", "2e25", "1e400")));
    assertThat(List.of(rule.up(), rule.largestGap().orElseThrow().b()))
        .containsExactly(2L, "20000000000000000000000001");
  }

  @Test
  void diceAreComparedByTheirOddsEvenWhereTheMeansAgree() {
    Difference wider = between("", "random(2, 4)", "", "random(1, 5)", Map.of());
    assertThat(List.of(wider.changed(), wider.up(), wider.down())).containsExactly(1L, 0L, 0L);
    assertThat(wider.largestShift()).isCloseTo(0.2, within(1e-15));
    assertThat(
            between("", "random(0, 5)", "", "random(0, 1) * 3 + random(0, 2)", Map.of()).changed())
        .isZero();
  }

  @Test
  void aPointThatFailsIsCountedAndShown() {
    Difference rule =
        between("x: int", "x", "x: {type: int, max: 8}", "x * x / x", Map.of("x", List.of("0..9")));
    assertThat(List.of(rule.points(), rule.failed(), rule.changed())).containsExactly(10L, 2L, 2L);
    assertThat(rule.firstFailure().orElseThrow().b()).contains("set.yaml:6:", "division by zero");
  }

  @Test
  void eachSideTakesItsOwnDefault() {
    String a = "x: {type: int, default: 1, typical: 5..6}";
    Difference typical = between(a, "x", a.replace("default: 1", "default: 2"), "x", Map.of());
    assertThat(List.of(typical.points(), typical.changed())).containsExactly(3L, 1L);
    assertThat(typical.textChanges()).containsExactly("input x: int, default 1 -> int, default 2");
  }

  @Test
  void aDefaultThatChangesIsOnePointWhereThereAreNoTypicalValues() {
    Difference rule =
        between(
            "x: {type: int, default: 1}",
            "x * 10",
            "x: {type: int, default: 5}",
            "x * 10",
            Map.of());
    assertThat(List.of(rule.points(), rule.meanA(), rule.meanB())).containsExactly(1L, 10.0, 50.0);
  }

  @Test
  void theTypicalValuesOfBothSidesCountHoweverMany() {
    Difference rule =
        between(
            "x: {type: int, typical: 1..20000}",
            "x",
            "x: {type: int, typical: [50000, 60000]}",
            "min(x, 30000)",
            Map.of());
    assertThat(List.of(rule.points(), rule.down())).containsExactly(20_002L, 2L);
  }

  @Test
  void aGapTooLargeForADoubleIsStillCounted() {
    assertThat(
            between("x: int", "10 ^ 400 * x", "x: int", "sqrt(x)", Map.of("x", List.of("0..3")))
                .down())
        .isEqualTo(3);
  }

  @Test
  void choicesAreMatchedByNameAndNotByPosition() {
    String rules =
        "choices: {side: [%s]}\nrules:\n  f:\n    version: 1\n    inputs: {s: side}\n    formula: s == 'left'\n";
    Difference rule =
        Sets.of(folder.resolve("a"), rules.formatted("left, right"))
            .compare(
                Sets.of(folder.resolve("b"), rules.formatted("up, right, left")), "f", Map.of());
    assertThat(List.of(rule.points(), rule.up(), rule.down(), rule.failed()))
        .containsExactly(3L, 0L, 0L, 1L);
  }

  @Test
  void typicalValuesThatAreTooManyAreSampledAndAGivenGridIsNot() {
    String inputs = "x: {type: int, typical: 1..1000000}, y: {type: int, typical: 1..1000000}";
    Difference sampled = between(inputs, "x", inputs, "max(x, y)", Map.of());
    assertThat(List.of(sampled.sampled(), sampled.points())).containsExactly(true, 200_000L);
    assertThat(sampled.up())
        .isBetween(99_000L, 101_000L)
        .isEqualTo(between(inputs, "x", inputs, "max(x, y)", Map.of()).up());
    Difference given =
        between(
            inputs,
            "x",
            inputs,
            "max(x, y)",
            Map.of("x", List.of("1..600"), "y", List.of("1..600")));
    assertThat(List.of(given.sampled(), given.up())).containsExactly(false, 600L * 599 / 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"json", "csv"})
  void theOutputDoesNotDependOnTheThreads(String format) {
    String command =
        "compare travian/official travian/house catapult_morale attacker_population=1..200 defender_population=1..150 --format "
            + format
            + " --threads ";
    Run one = Run.of((command + 1).split(" ", -1));
    assertThat(one.status()).isZero();
    assertThat(Run.of((command + 7).split(" ", -1))).isEqualTo(one);
  }

  @Test
  void aWrongNameOrValueIsRefused() {
    assertThatThrownBy(
            () ->
                official.compare(
                    house, "heal", Map.of("rol", List.of(1), "melee", List.of("perhaps"))))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("did you mean 'roll'?", "neither true nor false");
  }
}
