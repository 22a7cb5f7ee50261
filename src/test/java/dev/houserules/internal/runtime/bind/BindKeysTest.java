package dev.houserules.internal.runtime.bind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.Engine;
import dev.houserules.Keys;
import dev.houserules.Rule;
import dev.houserules.RuleException;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Stats that a server holds under keys. */
@Isolated
class BindKeysTest {
  enum Stat {
    STRENGTH,
    LUCK,
    AGILITY,
    PERCENT_DAMAGE,
    PERCENT_RESISTANCE,
    ARMOR
  }

  enum Element {
    EARTH,
    WATER,
    SHADOW
  }

  interface Stats {
    int get(Stat stat);
  }

  /** The right total is in getEffect. */
  record Sheet(Map<Integer, Integer> effects) {
    public int get(int id) {
      return -1;
    }

    public int getEffect(int id) {
      return effects.getOrDefault(id, 0);
    }
  }

  record Fighter(int strength, Stats stats) {
    public int get(Stat stat) {
      return stats.get(stat);
    }
  }

  private static final int FORCE = 118;
  private static final Map<Stat, Integer> HELD =
      Map.of(Stat.STRENGTH, 200, Stat.LUCK, 100, Stat.PERCENT_DAMAGE, 20);
  private static final Stats STATS = stat -> HELD.getOrDefault(stat, 0);

  private final RuleSet official = Sets.SHIPPED.set("dofus/official");
  private final Logger log = Logger.getLogger("dev.houserules");
  private final List<String> warnings = new ArrayList<>();

  @TempDir Path folder;

  @BeforeEach
  void listen() {
    Thread test = Thread.currentThread();
    log.setFilter(line -> Thread.currentThread().equals(test) && warnings.add(line.getMessage()));
  }

  @AfterEach
  void stopListening() {
    log.setFilter(null);
  }

  @Keys(
      value = {"chance=LUCK", "armour=ARMOR"},
      method = "getEffect")
  interface Spells {
    int spellHit(Element element, int roll, Stats caster);

    int spellHit(Element element, int roll, Fighter caster);

    int spellHit(Element element, int roll, EnumMap<Stat, Integer> caster);

    @Rule("spell_hit")
    int hit(Element element, int roll, ToIntFunction<Stat> caster);

    int rawDamage(int roll, @Keys({"stat=" + FORCE, "percentDamage = 138"}) Sheet caster);

    int rawDamage(int roll, @Keys("stat=118") Map<Integer, Long> caster);

    int damageTaken(int raw, Map<String, Object> target);

    int tackleEscape(Map<String, Integer> mover, Map<String, Integer> tackler, int agility);

    int tackleEscape(@Keys("agility=AGILITY") Stats mover, Stats tackler);
  }

  @ParameterizedTest
  @EnumSource
  void anEnumsConstantsSupplyTheInputsOfTheirNames(Engine engine) {
    Spells spells = official.on(engine).bind(Spells.class);
    // 30 × (100 + 200 + 20) / 100, and with 100 Chance 30 × 220 / 100.
    assertThat(spells.spellHit(Element.EARTH, 30, STATS)).isEqualTo(96);
    assertThat(spells.spellHit(Element.WATER, 30, STATS)).isEqualTo(66);
    assertThat(spells.spellHit(Element.WATER, 30, new EnumMap<>(HELD))).isEqualTo(66);
    assertThat(spells.hit(Element.WATER, 30, STATS::get)).isEqualTo(66);
    assertThat(spells.tackleEscape(stat -> 100, stat -> 50)).isEqualTo(87);
  }

  @Test
  void anAccessorComesBeforeAKey() {
    assertThat(official.bind(Spells.class).spellHit(Element.EARTH, 30, new Fighter(80, STATS)))
        .isEqualTo(60);
  }

  @ParameterizedTest
  @EnumSource
  void numbersAndTextsAreKeysToo(Engine engine) {
    Spells spells = official.on(engine).bind(Spells.class);
    assertThat(spells.rawDamage(30, new Sheet(Map.of(FORCE, 200, 138, 20)))).isEqualTo(96);
    assertThat(spells.rawDamage(30, Map.of(FORCE, 200L))).isEqualTo(90);
    assertThat(spells.rawDamage(30, Map.of())).isEqualTo(30);
    // 80 % is capped at 50 for a player, then 10 and 5 come off.
    assertThat(
            spells.damageTaken(
                200,
                Map.of(
                    "percentResistance",
                    80,
                    "FIXED_RESISTANCE",
                    10L,
                    "ARMOR",
                    5,
                    "is_player",
                    true)))
        .isEqualTo(85);
    assertThat(spells.tackleEscape(Map.of(), Map.of("agility", 50), 100)).isEqualTo(87);
  }

  @ParameterizedTest
  @EnumSource
  void aBadCallNamesItsCause(Engine engine) {
    Spells spells = official.on(engine).bind(Spells.class);
    assertThatThrownBy(() -> spells.spellHit(Element.SHADOW, 30, STATS))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining("'SHADOW' is not a value of element");
    assertThatThrownBy(() -> spells.tackleEscape(Map.of(), Map.of(), 100))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining(
            "tackler.get(\"agility\") is null in a call to Spells.tackleEscape, and input 'tackler_agility' needs it");
    assertThatThrownBy(() -> spells.damageTaken(1, Map.of("reflect", 1.5)))
        .hasMessageContaining("1.5 is not a whole number");
    assertThatThrownBy(() -> spells.spellHit(Element.EARTH, 30, (Stats) null))
        .hasMessageContaining("the Stats passed to Spells.spellHit as argument 3 is null");
  }

  interface Rated {
    double f(Map<Stat, Integer> stats);
  }

  @Test
  void aMissingKeyTakesADefaultThatItsMapCouldNotHold() {
    Rated rated =
        Sets.formula(folder, "luck: {type: decimal, default: 0.5}", "luck * 3").bind(Rated.class);
    assertThat(rated.f(Map.of())).isEqualTo(1.5);
    assertThat(rated.f(HELD)).isEqualTo(300);
  }

  interface Shares {
    double share(Stat stat);
  }

  @Keys(value = "intelligence=LUKC", method = "getEfect")
  interface Careless {
    int spellHit(Element element, int roll, Stats caster, Stats target);

    int heal(int roll, Stats healer);

    @Rule("raw_damage")
    int shared(int roll, Shares caster);

    int rawDamage(int roll, Sheet caster);

    int rawDamage(int roll, @Keys({"sttat=LUCK", "stat", "fixed_damage=7"}) Stats caster);

    int rawDamage(@Keys("stat=LUCK") int roll, @Keys(method = "total") Fighter caster);
  }

  interface Unsure {
    int rawDamage(int roll, @Keys("stat=118") Sheet caster);
  }

  @Test
  void bindReportsEveryMistakeInTheKeys() {
    assertThatThrownBy(() -> official.bind(Careless.class))
        .hasMessageContainingAll(
            "input 'strength' could come from caster.get(STRENGTH), target.get(STRENGTH)",
            "put @Keys(\"strength=STRENGTH\") on the parameter that has it",
            "@Keys gives 'intelligence' the key LUKC, which does not fit healer.get(Stat)",
            "did you mean 'LUCK'?",
            "caster.share(PERCENT_DAMAGE) is a double, but input 'percent_damage' is a whole number",
            "Sheet has no public method 'getEfect' from a key to a number",
            "@Keys names 'sttat', and the rule has no such input",
            "@Keys has \"stat\"",
            "@Keys gives 'fixed_damage' the key 7",
            "@Keys is on roll, which is one input",
            "Fighter has no public method 'total'");
    assertThatThrownBy(() -> official.bind(Unsure.class))
        .hasMessageContaining("could come from caster.get(118), caster.getEffect(118)");
  }

  interface Idle {
    int rawDamage(int roll, Sheet caster);
  }

  @Test
  void anObjectThatSuppliesNothingBindsWithAWarning() {
    assertThat(official.bind(Idle.class).rawDamage(30, new Sheet(Map.of(FORCE, 100))))
        .isEqualTo(30);
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains(
            "Idle.rawDamage: parameter 'caster' (Sheet) supplies no input to rule 'raw_damage'",
            "looked for an accessor or a key named stat, percent_damage, fixed_damage");
  }

  interface Sides {
    int damageTaken(int raw, Fighter caster, Fighter target, int fixedResistance);
  }

  @Test
  void objectsThatBindByTheirAccessorsAloneOnlyWarnOfTheirKeys() {
    Fighter resistant = new Fighter(0, stat -> 50);
    assertThat(official.bind(Sides.class).damageTaken(100, resistant, resistant, 0)).isEqualTo(100);
    assertThat(String.join("\n", warnings))
        .contains(
            "target.get(PERCENT_RESISTANCE), so it takes its default",
            "nothing supplies input 'armour', and target.get(ARMOR) is close to it");
  }

  interface Armies {
    double f(ToIntFunction<Element> army);

    double f(Map<Element, Integer> army);

    double f(Map<Element, Integer> troops, int size);
  }

  @Test
  void noPartOfAnInputByChoiceIsLostInSilence() {
    Armies armies =
        Sets.of(
                folder,
                """
                choices: {element: [earth, water]}
                rules:
                  f:
                    version: 1
                    inputs: {army: {type: int, per: element, default: 0}, size: {type: int, default: 1}}
                    formula: sum(army) * size
                """)
            .bind(Armies.class);
    assertThat(armies.f(Map.of(Element.WATER, 3))).isEqualTo(3);
    assertThatThrownBy(() -> armies.f(Map.of(Element.SHADOW, 3)))
        .hasMessageContaining("has the key 'SHADOW', which is not a value of element");
    assertThat(String.join("\n", warnings))
        .contains(
            "Armies.f never asks army for SHADOW", "if troops holds it, name that parameter army");
  }

  interface Shown {
    int heal(int roll, @Keys("intelligence=LUCK") Stats healer);
  }

  @Test
  void aBindingTellsWhereEachInputComesFrom() {
    assertThat(Sets.SHIPPED.set("dofus/araknemu").describeBinding(Shown.class))
        .isEqualTo(
            """
            Shown.heal calls heal
              roll          roll
              intelligence  healer.get(LUCK)
              heal_bonus    its default, 0
              melee         its default, false (not read)
              mastery       its default, 0 (not read)
            """);
    assertThat(warnings).isEmpty();
  }
}
