package dev.houserules.internal.front;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.RuleBook;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MechanicsTogetherTest {
  private static final String COSTS =
      """
      choices: {resource: [wood, clay]}
      tables: {cost: {default: 0, rows: {1: {wood: 10, clay: 20, time: 300}}}}
      rules:
        price: {version: 1, formula: "sum(cost[1][r] for r in resource)"}
      """;

  @TempDir Path folder;

  private RuleSet overlay(String yaml) {
    Sets.write(folder.resolve("house/set.yaml"), "format: 1\nextends: test\n" + yaml);
    return RuleBook.load(folder).set("house");
  }

  private static String value(RuleSet set, String rule) {
    return set.evaluate(rule, Map.of()).exact();
  }

  private RuleSet army(String defaults) {
    return Sets.of(
        folder,
        """
        choices: {unit: [spear, axe]}
        rules:
          size:
            version: 1
            inputs: {army: {type: int, per: unit, default: %s}}
            formula: army.spear * 10 + army.axe
        """
            .formatted(defaults));
  }

  @Test
  void anOverrideKeepsTheOtherCellsOfASetWideTableAndTheOtherRules() {
    Sets.of(
        folder,
        """
        tables: {bonus: {default: 5, rows: {1: 10, 2: 20}}}
        rules:
          a: {version: 1, formula: "bonus[1] + bonus[2] + bonus[3]"}
          b: {version: 1, formula: "bonus[2]"}
        """);
    RuleSet house = overlay("overrides: {a: {version: 1, tables: {bonus: {rows: {2: 200}}}}}");
    assertThat(value(house, "a")).isEqualTo("215");
    assertThat(value(house, "b")).isEqualTo("20");
  }

  @Test
  void anOverrideKeepsTheDefaultsThatItDoesNotName() {
    army("{spear: 1, axe: 2}");
    RuleSet house = overlay("overrides: {size: {version: 1, inputs: {army: {default: {axe: 7}}}}}");
    assertThat(value(house, "size")).isEqualTo("17");
  }

  @Test
  void anOverrideCannotTakeADefaultAway() {
    army("1");
    assertThatThrownBy(
            () -> overlay("overrides: {size: {version: 1, inputs: {army: {default: {axe: 7}}}}}"))
        .hasMessageContaining("leaves input 'army.spear' without the default");
  }

  @Test
  void aColumnReadByNameMayStandBesideThoseOfAChoice() {
    RuleSet set = Sets.of(folder, COSTS + "  wait: {version: 1, formula: \"cost[1].time\"}\n");
    assertThat(value(set, "price")).isEqualTo("30");
    assertThat(value(set, "wait")).isEqualTo("300");
    assertThat(set.explain("price", Map.of()).text(Locale.ENGLISH)).contains("cost[1][clay] = 20");
  }

  @Test
  void aColumnThatIsNeitherReadNorOfTheChoiceIsASlip() {
    assertThatThrownBy(() -> Sets.of(folder, COSTS))
        .hasMessageContaining("'time' is not a value of resource");
  }

  @Test
  void aChoicesValueMayHoldADot() {
    RuleSet set =
        Sets.of(
            folder,
            """
            choices: {tier: [mk.2, mk, 2]}
            rules:
              r:
                version: 1
                inputs: {n: {type: int, default: 1}}
                tables: {t: {rows: {mk.2: 5, mk: 6, 2: 7}}}
                results: {power: {per: tier, formula: "t[tier] * n"}}
            """);
    assertThat(value(set, "r.power.mk")).isEqualTo("6");
    assertThat(value(set, "r.power.mk.2")).isEqualTo("5");
    RuleSet house = overlay("overrides: {r: {version: 1, tables: {t: {rows: {mk.2: 905}}}}}");
    assertThat(set.compare(house, "r.power.mk.2", Map.of("n", List.of(1))).meanB()).isEqualTo(905);
  }

  @Test
  void aRuleNamedProductDoesNotHideTheTotal() {
    RuleSet set =
        Sets.of(
            folder,
            """
            rules:
              product: {version: 1, inputs: {n: int}, formula: n * 100}
              r: {version: 1, formula: product(k for k in 1..4) + product(2)}
            """);
    assertThat(value(set, "r")).isEqualTo("224");
  }

  @Test
  void anOverrideMayLeaveUnreadAStepThatHoldsResults() {
    Sets.of(
        folder,
        """
        rules:
          raid: {version: 1, results: {loot: 3, lost: 4}}
          gain: {version: 1, steps: {outcome: raid()}, formula: outcome.loot}
        """);
    assertThat(value(overlay("overrides: {gain: {version: 1, formula: 9}}"), "gain"))
        .isEqualTo("9");
  }

  private RuleSet stepsByChoice(String formula) {
    return Sets.of(
        folder,
        """
        choices: {unit: [spear, axe, axe.big]}
        tables: {damage: {rows: {spear: 2, axe: 5, axe.big: 8}}}
        rules:
          r:
            version: 1
            steps:
              hit: {per: unit, formula: "damage[unit]"}
              fight: {per: unit, repeat: 3, start: {dealt: 0}, next: {dealt: "dealt + hit[unit]"}}
            formula: %s
        """
            .formatted(formula));
  }

  @Test
  void aRepeatByChoiceGivesEachValuesParts() {
    assertThat(value(stepsByChoice("fight.axe.dealt * 100 + hit.axe.big"), "r")).isEqualTo("1508");
  }

  @Test
  void aPartThatAStepByChoiceLacksIsAnError() {
    assertThatThrownBy(() -> stepsByChoice("hit.spear.dealt"))
        .hasMessageContaining("'hit.spear' has no part 'dealt'");
    assertThatThrownBy(() -> stepsByChoice("fight.bow.dealt"))
        .hasMessageContaining("'bow.dealt' is not a value of unit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          units.axe.attack             | write units['axe'].attack
          units.attack                 | write units[key].attack
          max(0, k for k in 1..3)      | give the total its own brackets
          sum(k for k in (1..3))       | with no brackets around it
          sum(1..3)                    | write sum(n for n in 1..level)
          """)
  void aNearSpellingIsToldTheRightOne(String formula, String fix) {
    String yaml =
        """
        choices: {unit: [axe]}
        tables: {units: {rows: {axe: {attack: 6, speed: 2}}}}
        rules: {r: {version: 1, formula: "%s"}}
        """;
    assertThatThrownBy(() -> Sets.of(folder, yaml.formatted(formula))).hasMessageContaining(fix);
  }
}
