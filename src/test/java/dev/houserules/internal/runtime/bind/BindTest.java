package dev.houserules.internal.runtime.bind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.houserules.Diagnostic;
import dev.houserules.Engine;
import dev.houserules.Input;
import dev.houserules.Rule;
import dev.houserules.RuleException;
import dev.houserules.RuleSet;
import dev.houserules.Sets;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BindTest {
  enum Element {
    AIR,
    FIRE,
    EARTH
  }

  interface Combat {
    int rawDamage(int roll, int stat, int percentDamage, int fixedDamage);

    @Rule("raw_damage")
    long wideDamage(@Input("roll") long base, Integer stat);

    @Rule("raw_damage")
    BigInteger hugeDamage(BigInteger roll);

    double pointRemovalChance(int pointsLeft, int pointsMax, int wisdom, int dodge);

    Double dropChance(BigDecimal rate, short prospecting);

    int spellDamage(RandomGenerator dice, int minRoll, int maxRoll);

    boolean isTackled(int agility, int tacklerAgility, SplittableRandom dice);

    int elementStat(Element element, int intelligence, int agility);

    int weaponClassPercent(String characterClass, String weapon);

    int combatXp(int level, int wisdom, int[] winnerLevels, int monsterLevels, int monsterXp);

    int combatXp(
        int level, int wisdom, List<Integer> winnerLevels, int monsterLevels, int monsterXp);

    int combatXp(
        int level, int wisdom, Iterable<Integer> winnerLevels, int monsterLevels, int monsterXp);

    default int plainDamage(int roll) {
      return rawDamage(roll, 0, 0, 0);
    }
  }

  @TempDir Path folder;

  private final RuleSet house = Sets.SHIPPED.set("dofus/house");

  @ParameterizedTest
  @EnumSource
  void methodsCallTheRulesOfTheirNames(Engine engine) {
    Combat combat = house.on(engine).bind(Combat.class);
    assertThat(combat.rawDamage(30, 200, 20, 15)).isEqualTo(111);
    assertThat(combat.wideDamage(3_000_000_000L, 100)).isEqualTo(6_000_000_000L);
    assertThat(combat.hugeDamage(BigInteger.TEN.pow(25))).isEqualTo(BigInteger.TEN.pow(25));
    assertThat(combat.pointRemovalChance(3, 6, 200, 100)).isEqualTo(5.625);
    assertThat(combat.dropChance(BigDecimal.TEN, (short) 150)).isEqualTo(15);
    assertThat(combat.isTackled(0, 10_000, new SplittableRandom(1))).isTrue();
    assertThat(combat.elementStat(Element.FIRE, 7, 9)).isEqualTo(7);
    assertThat(combat.weaponClassPercent("Crâ", "dagger")).isEqualTo(95);
    assertThat(combat.combatXp(100, 100, new int[] {100}, 60, 1000)).isEqualTo(2750);
    assertThat(combat.combatXp(100, 100, List.of(100), 60, 1000)).isEqualTo(2750);
    assertThat(combat.combatXp(100, 100, new ArrayDeque<>(List.of(100)), 60, 1000)).isEqualTo(2750);
    assertThat(combat.plainDamage(4)).isEqualTo(4);
  }

  @Test
  void bindingTwiceGivesTheSameObject() {
    assertThat(house.bind(Combat.class))
        .isSameAs(house.bind(Combat.class))
        .isSameAs(house.on(Engine.BYTECODE).bind(Combat.class));
    assertThat(house.on(Engine.MVEL).bind(Combat.class))
        .isSameAs(house.on(Engine.MVEL).bind(Combat.class));
  }

  @ParameterizedTest
  @EnumSource
  void aCallWithNoAnswerNamesTheRuleItsLineAndTheInputs(Engine engine) {
    Combat combat = house.on(engine).bind(Combat.class);
    assertThatThrownBy(() -> combat.rawDamage(Integer.MAX_VALUE, 100, 0, 0))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll(
            "damage.yaml:",
            "4294967294, is too large for an int",
            "'raw_damage' with roll=2147483647");
    assertThatThrownBy(() -> combat.rawDamage(-1, 0, 0, 0))
        .hasMessageContaining("roll is -1, and must be at least 0");
    assertThatThrownBy(() -> combat.weaponClassPercent("crab", "bow"))
        .hasMessageContaining("did you mean 'cra'?");
    assertThatThrownBy(() -> combat.elementStat(null, 1, 1)).isInstanceOf(RuleException.class);
    assertThatThrownBy(() -> combat.combatXp(1, 1, new int[0], 1, 1))
        .hasMessageContaining("winner_levels has 0 items");
    assertThatThrownBy(() -> combat.combatXp(1, 1, Arrays.asList(1, null), 1, 1))
        .isInstanceOf(RuleException.class);
  }

  interface Huge {
    long f(RandomGenerator dice, long a);
  }

  @Test
  void aCallThatOverflowsKeepsItsDice() {
    RuleSet set =
        Sets.of(
            folder,
            "rules:\n  f:\n    version: 1\n    returns: int\n    inputs: {a: int}\n    formula: random(1, 1000) + a * a - a * a + 1000 * random(1, 1000)\n");
    Huge rule = set.bind(Huge.class);
    for (long seed = 0; seed < 20; seed++) {
      long expected =
          set.on(Engine.MVEL).evaluate("f", Map.of("a", 1), new SplittableRandom(seed)).asLong();
      assertThat(rule.f(new SplittableRandom(seed), 1)).isEqualTo(expected);
      assertThat(rule.f(new SplittableRandom(seed), Long.MAX_VALUE)).isEqualTo(expected);
    }
    assertThat(set.fallbacks()).isEqualTo(20);
  }

  enum Odd {
    LIGHT,
    SHADOW
  }

  interface Wrong {
    int rawDamge(int roll);

    int heal(int roll, int inteligence);

    int zaapCost(int fromX, int fromY, int toX);

    int pointRemovalChance(int pointsLeft, int pointsMax, int wisdom, int dodge);

    int spellDamage(int minRoll, int maxRoll);

    int erosion(double damage);

    int elementStat(Odd element);
  }

  @Test
  void everyMismatchIsReportedAtBind() {
    RuleException failure =
        catchThrowableOfType(RuleException.class, () -> house.bind(Wrong.class));
    assertThat(failure.diagnostics())
        .extracting(Diagnostic::message)
        .containsExactly(
            "cannot bind Wrong.elementStat: no constant of Odd is a value of element",
            "cannot bind Wrong.erosion: damage is a double, but input 'damage' is a whole number",
            "cannot bind Wrong.heal: rule 'heal' has no input 'inteligence'",
            "cannot bind Wrong.pointRemovalChance: it returns int, but rule 'point_removal_chance' returns decimal",
            "cannot bind Wrong.rawDamge: dofus/house has no rule 'raw_damge'",
            "cannot bind Wrong.spellDamage: rule 'spell_damage' rolls dice",
            "cannot bind Wrong.zaapCost: nothing supplies to_y to rule 'zaap_cost'");
    assertThatThrownBy(() -> house.bind(String.class))
        .hasMessageContaining("not an open interface");
  }

  record Attacker(int strength, int intelligence, int percentDamage, int fixedDamage) {}

  interface Defender {
    int getPercentResistance();

    @Input("fixed_resistance")
    int flat();

    boolean isPlayer();
  }

  interface Spells {
    int spellHit(Element element, int roll, Attacker caster, Defender target);
  }

  @ParameterizedTest
  @EnumSource
  void objectsSupplyInputsFromTheirAccessors(Engine engine) {
    Defender player =
        new Defender() {
          @Override
          public int getPercentResistance() {
            return 80;
          }

          @Override
          public int flat() {
            return 10;
          }

          @Override
          public boolean isPlayer() {
            return true;
          }
        };
    // 111 raw, less 55 for a resistance capped at 50 %, less 10.
    assertThat(
            house
                .on(engine)
                .bind(Spells.class)
                .spellHit(Element.EARTH, 30, new Attacker(200, 0, 20, 15), player))
        .isEqualTo(46);
  }

  @ParameterizedTest
  @EnumSource
  void aNullGeneratorOrObjectIsRefusedByName(Engine engine) {
    RuleSet set = house.on(engine);
    assertThatThrownBy(() -> set.bind(Combat.class).spellDamage(null, 1, 6))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining(
            "the RandomGenerator passed to Combat.spellDamage as argument 1 is null, and rule 'spell_damage' rolls dice");
    assertThatThrownBy(
            () ->
                set.bind(Spells.class).spellHit(Element.EARTH, 30, new Attacker(1, 2, 3, 4), null))
        .isInstanceOf(RuleException.class)
        .hasMessageContaining(
            "the Defender passed to Spells.spellHit as argument 4 is null, and rule 'spell_hit' reads percent_resistance, fixed_resistance");
  }

  /** A server's own class, which notes what is fetched. */
  static final class Fighter {
    final List<String> fetched = new ArrayList<>();
    private final long level;

    Fighter(long level) {
      this.level = level;
    }

    public long getLevel() {
      fetched.add("level");
      return level;
    }

    public int luck() {
      fetched.add("luck");
      return 5;
    }
  }

  interface Duel {
    double f(Fighter caster, Fighter target);
  }

  @Test
  void onlyWhatTheRuleReadsIsFetchedAndOnlyOnce() {
    Fighter caster = new Fighter(1L << 40);
    Fighter target = new Fighter(7);
    String inputs =
        "caster_level: int, target_level: int, target_luck: int, unheard_of: {type: int, min: 3}";
    assertThat(
            Sets.formula(folder, inputs, "caster_level * caster_level")
                .bind(Duel.class)
                .f(caster, target))
        .isEqualTo(0x1p80);
    assertThat(caster.fetched).containsExactly("level");
    assertThat(target.fetched).isEmpty();
    assertThat(
            Sets.formula(folder, inputs, "target_level + target_luck")
                .bind(Duel.class)
                .f(caster, target))
        .isEqualTo(12);
  }

  @Test
  void anInputThatTwoObjectsOrNoneCouldSupplyIsRefused() {
    assertThatThrownBy(
            () -> Sets.formula(folder, "level: int, speed: int", "level + speed").bind(Duel.class))
        .hasMessageContainingAll(
            "could come from caster.getLevel(), target.getLevel()", "nothing supplies speed");
  }

  record Misspelt(int strenght) {}

  static final class Opaque {}

  record Wrapped(int value) {}

  interface Careless {
    int spellHit(Element element, int roll, Misspelt caster);

    int heal(int roll, Opaque caster);

    int rawDamage(int roll, Wrapped stat);
  }

  @Test
  void anObjectThatWouldLeaveAnInputAtItsDefaultByMistakeIsRefused() {
    assertThatThrownBy(() -> house.bind(Careless.class))
        .hasMessageContainingAll(
            "nothing supplies input 'strength', and caster.strenght() is close to it",
            "Opaque has no public accessor",
            "stat is a Wrapped, but input 'stat' is a whole number");
  }
}
