package dev.houserules.benchmarks;

import java.util.random.RandomGenerator;

/** The same formulas in plain Java: ints and doubles, with no range or overflow check. */
final class HandWritten implements Combat {
  private static final int[][] SKILL = {
    {100, 95, 90, 90, 90, 90, 90, 90},
    {90, 90, 90, 90, 90, 90, 90, 90},
    {95, 100, 90, 90, 90, 90, 90, 90},
    {90, 90, 100, 95, 90, 90, 90, 90},
    {90, 95, 90, 100, 90, 90, 90, 90},
    {90, 90, 100, 90, 95, 90, 90, 90},
    {95, 90, 90, 90, 90, 90, 90, 100},
    {90, 90, 90, 90, 100, 90, 95, 90},
    {90, 90, 90, 95, 90, 100, 90, 90},
    {95, 90, 90, 100, 90, 90, 90, 90},
    {100, 95, 90, 90, 90, 90, 90, 90},
    {90, 90, 90, 90, 95, 90, 100, 90},
    {90, 90, 100, 90, 90, 90, 95, 90},
    {100, 90, 90, 90, 90, 90, 90, 95},
    {90, 90, 90, 100, 90, 95, 90, 90}
  };

  @Override
  public int rawDamage(int roll, int stat, int percentDamage, int fixedDamage) {
    return Math.max(
        roll * (100 + Math.max(stat, 0) + Math.max(percentDamage, 0)) / 100 + fixedDamage, 0);
  }

  @Override
  public int damageTaken(
      int raw, int percentResistance, int fixedResistance, int armour, boolean targetIsPlayer) {
    int resistance = targetIsPlayer ? Math.min(percentResistance, 50) : percentResistance;
    return Math.max(raw - Math.floorDiv(raw * resistance, 100) - armour - fixedResistance, 0);
  }

  @Override
  @SuppressWarnings("EnumOrdinal")
  public int weaponDamage(
      int base, CharacterClass characterClass, Weapon weapon, int mastery, int stat) {
    int roll = base * (100 + mastery) * SKILL[characterClass.ordinal()][weapon.ordinal()] / 10_000;
    return rawDamage(roll, stat, 0, 0);
  }

  @Override
  public int criticalRate(int base, int criticalBonus, int agility) {
    return base < 2
        ? 0
        : Math.max(
            2, (int) ((base - criticalBonus) * 2.9901 / StrictMath.log(Math.max(agility, 0) + 12)));
  }

  /** What most servers run. Its last digit may differ from one machine to the next. */
  int criticalRateOnMath(int base, int criticalBonus, int agility) {
    return base < 2
        ? 0
        : Math.max(
            2, (int) ((base - criticalBonus) * 2.9901 / Math.log(Math.max(agility, 0) + 12)));
  }

  @Override
  public double pointRemovalChance(int pointsLeft, int pointsMax, int wisdom, int dodge) {
    double share = (double) pointsLeft / Math.max(pointsMax, 1);
    return Math.min(Math.max(share * share * (wisdom / 4.0) / Math.max(dodge, 1) * 45, 0), 90);
  }

  @Override
  public int spellDamage(RandomGenerator dice, int minRoll, int maxRoll, int stat) {
    return rawDamage(dice.nextInt(minRoll, maxRoll + 1), stat, 0, 0);
  }
}
