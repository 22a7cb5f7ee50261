package dev.houserules.benchmarks;

import dev.houserules.benchmarks.Combat.CharacterClass;
import dev.houserules.benchmarks.Combat.Weapon;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.random.RandomGenerator;

/** The numbers of one hit in a fight, drawn at random so that no branch is always taken. */
final class Hit {
  /** A power of two, and too many for a branch predictor to learn. */
  static final int COUNT = 8192;

  final int roll;
  final int stat;
  final int percent;
  final int fixed;
  final int raw;
  final int resistance;
  final boolean onPlayer;
  final CharacterClass characterClass;
  final Weapon weapon;
  final int criticalBase;
  final int pointsLeft;
  final int pointsMax;
  final int dodge;

  private Hit(Random random) {
    roll = random.nextInt(5, 60);
    stat = random.nextInt(-50, 900);
    percent = random.nextInt(0, 120);
    fixed = random.nextInt(0, 25);
    raw = random.nextInt(20, 900);
    resistance = random.nextInt(-10, 80);
    onPlayer = random.nextBoolean();
    characterClass = pick(CharacterClass.values(), random);
    weapon = pick(Weapon.values(), random);
    criticalBase = random.nextInt(30, 60);
    pointsMax = random.nextInt(6, 13);
    pointsLeft = random.nextInt(1, pointsMax + 1);
    dodge = random.nextInt(10, 200);
  }

  private static <T> T pick(T[] values, Random random) {
    return values[random.nextInt(values.length)];
  }

  static Hit[] draw() {
    Random random = new Random(1);
    Hit[] hits = new Hit[COUNT];
    Arrays.setAll(hits, i -> new Hit(random));
    return hits;
  }

  Map<String, Object> inputsOf(String rule) {
    return switch (rule) {
      case "raw_damage" ->
          Map.of("roll", roll, "stat", stat, "percent_damage", percent, "fixed_damage", fixed);
      case "damage_taken" ->
          Map.of(
              "raw",
              raw,
              "percent_resistance",
              resistance,
              "fixed_resistance",
              fixed,
              "armour",
              roll,
              "target_is_player",
              onPlayer);
      case "weapon_damage" ->
          Map.of(
              "base",
              roll,
              "character_class",
              characterClass,
              "weapon",
              weapon,
              "mastery",
              fixed,
              "stat",
              stat);
      case "critical_rate" ->
          Map.of("base", criticalBase, "critical_bonus", fixed, "agility", stat);
      case "point_removal_chance" ->
          Map.of(
              "points_left", pointsLeft, "points_max", pointsMax, "wisdom", stat, "dodge", dodge);
      default -> Map.of("min_roll", roll, "max_roll", roll + fixed, "stat", stat);
    };
  }

  int rawDamage(Combat combat) {
    return combat.rawDamage(roll, stat, percent, fixed);
  }

  int damageTaken(Combat combat) {
    return combat.damageTaken(raw, resistance, fixed, roll, onPlayer);
  }

  int weaponDamage(Combat combat) {
    return combat.weaponDamage(roll, characterClass, weapon, fixed, stat);
  }

  int criticalRate(Combat combat) {
    return combat.criticalRate(criticalBase, fixed, stat);
  }

  double pointRemovalChance(Combat combat) {
    return combat.pointRemovalChance(pointsLeft, pointsMax, stat, dodge);
  }

  int spellDamage(Combat combat, RandomGenerator dice) {
    return combat.spellDamage(dice, roll, roll + fixed, stat);
  }
}
