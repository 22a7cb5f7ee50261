package dev.houserules.benchmarks;

import java.util.random.RandomGenerator;

/**
 * The same formulas in plain Java: ints and doubles, with no range or overflow check. Janino
 * compiles this file too, so it keeps to the Java that Janino reads.
 */
public class HandWritten implements Dofus, Ogame, Travian {
  static final int[][] SKILL = {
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
      int base, Dofus.CharacterClass characterClass, Dofus.Weapon weapon, int mastery, int stat) {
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

  @Override
  public double pointRemovalChance(int pointsLeft, int pointsMax, int wisdom, int dodge) {
    double share = (double) pointsLeft / Math.max(pointsMax, 1);
    return Math.min(Math.max(share * share * (wisdom / 4.0) / Math.max(dodge, 1) * 45, 0), 90);
  }

  @Override
  public int spellDamage(RandomGenerator dice, int minRoll, int maxRoll, int stat) {
    return rawDamage(dice.nextInt(minRoll, maxRoll + 1), stat, 0, 0);
  }

  @Override
  @SuppressWarnings("StatementSwitchToExpressionSwitch")
  public int spellHit(Dofus.Element element, int roll, Dofus.Caster caster, Dofus.Target target) {
    int stat;
    int fixedDamage = caster.fixedDamage();
    int resistance = target.magicalResistance();
    switch (element) {
      case FIRE:
        stat = caster.intelligence();
        break;
      case WATER:
        stat = caster.chance();
        break;
      case AIR:
        stat = caster.agility();
        break;
      default:
        stat = caster.strength();
        fixedDamage += caster.physicalDamage();
        resistance = target.physicalResistance();
    }
    return damageTaken(
        rawDamage(roll, stat, caster.percentDamage(), fixedDamage),
        target.percentResistance(),
        target.fixedResistance() + resistance,
        target.armour(),
        target.isPlayer());
  }

  @Override
  public double dropChance(double rate, int prospecting, int stars, int challenges) {
    return Math.min(Math.min(rate, 100) * (100 + stars + challenges) * prospecting / 10_000, 100);
  }

  @Override
  public long debris(long shipValue) {
    return shipValue * 50 / 100;
  }

  @Override
  public double moonDestructionChance(
      int diameter, int deathstars, int acceleratorLevel, int protectionPercent) {
    double chance =
        100
            * Math.sqrt((double) deathstars / diameter)
            / ((1 + acceleratorLevel * 0.1) * (1 + protectionPercent * 0.01));
    return Math.min(chance, 100) / (diameter >= 10_000 ? 1.5 : 1);
  }

  @Override
  public double siegeOutcome(double attack, double defence, int totalUnits) {
    if (attack == 0 || defence == 0) {
      return attack == 0 ? 0 : 1;
    }
    double exponent =
        Math.min(Math.max(2 * (1.8592 - StrictMath.pow(totalUnits, 0.015)), 1.2578), 1.5);
    double ratio = attack / defence;
    return ratio > 1
        ? 1 - StrictMath.pow(ratio, -exponent) / 2
        : StrictMath.pow(ratio, exponent) / 2;
  }
}
