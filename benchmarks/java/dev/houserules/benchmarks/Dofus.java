package dev.houserules.benchmarks;

import java.util.random.RandomGenerator;

/** The rules of dofus/house that are measured, as a server would declare them. */
public interface Dofus {
  enum CharacterClass {
    SADIDA,
    SACRIEUR,
    ENIRIPSA,
    IOP,
    XELOR,
    ECAFLIP,
    PANDAWA,
    SRAM,
    ENUTROF,
    OSAMODAS,
    FECA,
    CRA,
    ROUBLARD,
    ZOBAL,
    STEAMER
  }

  enum Weapon {
    STAFF,
    WAND,
    SWORD,
    HAMMER,
    DAGGER,
    SHOVEL,
    BOW,
    AXE
  }

  enum Element {
    NEUTRAL,
    EARTH,
    FIRE,
    WATER,
    AIR
  }

  record Caster(
      int strength,
      int intelligence,
      int chance,
      int agility,
      int percentDamage,
      int fixedDamage,
      int physicalDamage) {}

  record Target(
      int percentResistance,
      int fixedResistance,
      int physicalResistance,
      int magicalResistance,
      int armour,
      boolean isPlayer) {}

  int rawDamage(int roll, int stat, int percentDamage, int fixedDamage);

  int damageTaken(
      int raw, int percentResistance, int fixedResistance, int armour, boolean targetIsPlayer);

  int weaponDamage(int base, CharacterClass characterClass, Weapon weapon, int mastery, int stat);

  int criticalRate(int base, int criticalBonus, int agility);

  double pointRemovalChance(int pointsLeft, int pointsMax, int wisdom, int dodge);

  int spellDamage(RandomGenerator dice, int minRoll, int maxRoll, int stat);

  int spellHit(Element element, int roll, Caster caster, Target target);

  double dropChance(double rate, int prospecting, int stars, int challenges);
}
