package dev.houserules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.internal.base.number.Value;
import dev.houserules.internal.front.check.RuleDefinition;
import dev.houserules.internal.front.declare.Translations;
import dev.houserules.internal.front.input.ValueSeries;
import dev.houserules.internal.runtime.call.CallableRule;
import dev.houserules.internal.runtime.call.EngineChoice;
import dev.houserules.internal.sets.load.LoadedSet;
import dev.houserules.internal.sets.load.SetCheck;
import dev.houserules.internal.sets.load.SetLoader;
import dev.houserules.tools.cli.Run;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedRulesTest {
  private static final SetLoader LOADER = Sets.SHIPPED_LOADER;

  /** No other test's calls are among its fallbacks. */
  private static final SetLoader COUNTED = Sets.loader(Path.of("rules"));

  static List<String> sets() {
    return LOADER.folder().setNames();
  }

  @ParameterizedTest
  @MethodSource("sets")
  void aSetHasNoWarning(String set) {
    assertThat(SetCheck.of(LOADER, set).problems()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("sets")
  void eachRuleAndOverrideHasAnExampleAndBothLanguages(String set) {
    for (CallableRule callable : LOADER.load(set).rules().values()) {
      RuleDefinition rule = callable.definition();
      assertThat(rule.examples())
          .as(rule.name())
          .anyMatch(example -> example.text().origin().equals(rule.text().origin()));
      List<Translations> texts = new ArrayList<>(rule.text().prose().assumes());
      texts.add(rule.text().prose().title());
      rule.inputs().forEach(input -> texts.addAll(List.of(input.title(), input.description())));
      assertThat(texts)
          .as(rule.name())
          .allMatch(text -> text.byLanguage().keySet().containsAll(List.of("en", "fr")));
    }
  }

  @ParameterizedTest
  @MethodSource("sets")
  void aServerCanSwapASetForItsGamesOfficialOne(String name) {
    LoadedSet set = LOADER.load(name);
    LoadedSet official = LOADER.load(set.text().lineage().get(0));
    assertThat(set.rules().keySet()).isEqualTo(official.rules().keySet());
    for (String rule : set.rules().keySet()) {
      assertThat(set.rule(rule).checked().inputs())
          .zipSatisfy(
              official.rule(rule).checked().inputs(),
              (own, wanted) -> {
                assertThat(own).usingRecursiveComparison().ignoringFields("min").isEqualTo(wanted);
                assertThat(own.range().within(wanted.range())).isEqualTo(wanted.range());
              });
    }
  }

  @ParameterizedTest
  @MethodSource("sets")
  void bytecodeAnswersEveryTypicalPointAsMvelDoesWithNoFallback(String set) {
    for (CallableRule named : Sets.notAsInAParent(COUNTED, set)) {
      CallableRule rule = named.whole();
      List<ValueSeries> typical = named.definition().typical();
      int points = typical.stream().mapToInt(ValueSeries::size).reduce(1, Math::multiplyExact);
      assertThat(points).as(rule.checked().name()).isPositive();
      for (int point = 0; point < points; point++) {
        Value[] inputs = new Value[typical.size()];
        for (int i = 0, rest = point; i < inputs.length; rest /= typical.get(i++).size()) {
          inputs[i] = typical.get(i).get(rest % typical.get(i).size());
        }
        assertThat(rule.value(inputs, point, EngineChoice.BYTECODE))
            .as(() -> rule.checked().name() + Arrays.toString(inputs))
            .isEqualTo(rule.value(inputs, point, EngineChoice.MVEL));
      }
      assertThat(rule.fallbacks()).as(rule.checked().name()).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "travian/house,    20, 100, 2, 0, 17",
    "travian/official, 20, 100, 2, 0, 0",
    "travian/house,    11, 221, 1, 3, 3"
  })
  void teutonCatapultsLowerARomanBuilding(
      String set, int level, int catapults, int attack, int stonemason, int left) {
    Map<String, Object> inputs =
        Map.of(
            "level",
            level,
            "catapults",
            catapults,
            "attack",
            attack,
            "defence",
            1,
            "stonemason_level",
            stonemason,
            "siege_power",
            6,
            "building_resistance",
            1.7);
    for (Engine engine : Engine.values()) {
      assertThat(Sets.SHIPPED.set(set).on(engine).evaluate("level_after_catapults", inputs).asInt())
          .isEqualTo(left);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "travian/house, battle.attackers_lost.imperian attackers.imperian=30000 defenders.phalanx=20000, 8028",
    "ogame/house, battle_debris.metal ships_lost.light_fighter=100 ships_lost.cruiser=20, 350000",
    "ogame/house, moon_strike.ore diameter=8100 deathstars=2025 expansion_ore=100 --seed=3, 13",
    "ogame/house, moon_strike.hours diameter=8100 deathstars=2025 --seed=3, 29.1",
    "dofus/house, duel_sheet.removal_chance wisdom=200 target_wisdom=400, 22.5",
    "dofus/araknemu, hits_to_kill hp=78 min_roll=111 max_roll=111 percent_resistance=30 --seed=1, 2"
  })
  void houseRulesReachTheWholeMechanics(String set, String call, String expected) {
    assertThat(Run.of(("eval " + set + " " + call).split(" ", -1)).out().lines())
        .containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource({"100, 50", "479, 235", "-10, -20", "0, 25", "25, 0"})
  void araknemusTackleHoldsAsOftenAsItsChanceToEscapeSays(int agility, int tackler) {
    RuleSet set = Sets.SHIPPED.set("dofus/araknemu");
    Odds held = set.odds("is_tackled", Map.of("agility", agility, "tackler_agility", tackler));
    Result escape =
        set.evaluate(
            "escape_chance", Map.of("agility", agility, "tackler_agilities", List.of(tackler)));
    assertThat(100 * (1 - held.mean())).isCloseTo(escape.asDouble(), within(1e-9));
  }

  @Test
  void debrisOfHugeFleetsStaysExact() {
    for (Engine engine : Engine.values()) {
      Result debris =
          Sets.SHIPPED
              .set("ogame/official")
              .on(engine)
              .evaluate("debris", Map.of("ship_value", "10000000000000000000000010"));
      assertThat(debris.text()).isEqualTo("3000000000000000000000003");
    }
  }
}
