# The measured rules, in each peer's language. Where it saves work, a formula is rearranged to use each value once.
# MVEL's are fully parenthesised, since its arithmetic does not keep to precedence.
raw_damage:
  spel: T(Math).max(roll * (100 + T(Math).max(stat, 0) + T(Math).max(percentDamage, 0)) / 100 + fixedDamage, 0)
  mvel: Math.max(Math.floorDiv(roll * (100 + Math.max(stat, 0) + Math.max(percentDamage, 0)), 100) + fixedDamage, 0)
  aviator: max(roll * (100 + max(stat, 0) + max(percentDamage, 0)) / 100 + fixedDamage, 0)
damage_taken:
  spel: >-
    T(Math).max((raw * (100 - (targetIsPlayer ? T(Math).min(percentResistance, 50) : percentResistance)) + 99) / 100
    - armour - fixedResistance, 0)
  mvel: >-
    Math.max(Math.floorDiv((raw * (100 - (targetIsPlayer ? Math.min(percentResistance, 50) : percentResistance))) + 99, 100)
    - (armour + fixedResistance), 0)
  aviator: >-
    max((raw * (100 - (targetIsPlayer ? min(percentResistance, 50) : percentResistance)) + 99) / 100
    - armour - fixedResistance, 0)
weapon_damage:
  spel: >-
    T(Math).max(base * (100 + mastery) * skill[characterClass.ordinal() * 8 + weapon.ordinal()] / 10000
    * (100 + T(Math).max(stat, 0)) / 100, 0)
  mvel: >-
    Math.max(Math.floorDiv(Math.floorDiv(base * (100 + mastery) * skill[(characterClass.ordinal() * 8) + weapon.ordinal()], 10000)
    * (100 + Math.max(stat, 0)), 100), 0)
  aviator: max(base * (100 + mastery) * skill[characterClass * 8 + weapon] / 10000 * (100 + max(stat, 0)) / 100, 0)
critical_rate:
  spel: >-
    base < 2 ? 0.0 : T(Math).max(2.0, T(Math).floor((base - criticalBonus) * 2.9901
    / T(StrictMath).log(T(Math).max(agility, 0) + 12.0)))
  mvel: >-
    base < 2 ? 0 : Math.max(2, (int) (((base - criticalBonus) * 2.9901) / java.lang.StrictMath.log(Math.max(agility, 0) + 12.0)))
  aviator: "base < 2 ? 0 : max(2, long((base - criticalBonus) * 2.9901 / math.log(max(agility, 0) + 12)))"
point_removal_chance:
  spel: >-
    T(Math).min(T(Math).max(11.25 * pointsLeft * pointsLeft * wisdom
    / (T(Math).max(pointsMax * pointsMax, 1) * T(Math).max(dodge, 1)), 0.0), 90.0)
  mvel: >-
    Math.min(Math.max((11.25 * pointsLeft * pointsLeft * wisdom)
    / (Math.max(pointsMax * pointsMax, 1) * Math.max(dodge, 1)), 0.0), 90.0)
  aviator: min(max(11.25 * pointsLeft * pointsLeft * wisdom / (max(pointsMax * pointsMax, 1) * max(dodge, 1)), 0.0), 90.0)
spell_damage:
  spel: T(Math).max(dice.nextInt(minRoll, maxRoll + 1) * (100 + T(Math).max(stat, 0)) / 100, 0)
  mvel: Math.max(Math.floorDiv(dice.nextInt(minRoll, maxRoll + 1) * (100 + Math.max(stat, 0)), 100), 0)
  aviator: max(nextInt(dice, minRoll, maxRoll + 1) * (100 + max(stat, 0)) / 100, 0)
spell_hit:
  spel: >-
    T(Math).max((T(Math).max(roll * (100 + T(Math).max(element.ordinal() < 2 ? caster.strength
    : element.ordinal() == 2 ? caster.intelligence : element.ordinal() == 3 ? caster.chance : caster.agility, 0)
    + T(Math).max(caster.percentDamage, 0)) / 100 + caster.fixedDamage + (element.ordinal() < 2 ? caster.physicalDamage : 0), 0)
    * (100 - (target.isPlayer() ? T(Math).min(target.percentResistance, 50) : target.percentResistance)) + 99) / 100
    - target.armour - target.fixedResistance
    - (element.ordinal() < 2 ? target.physicalResistance : target.magicalResistance), 0)
  mvel: >-
    Math.max(Math.floorDiv((Math.max(Math.floorDiv(roll * (100 + Math.max((element.ordinal() < 2 ? caster.strength
    : (element.ordinal() == 2 ? caster.intelligence : (element.ordinal() == 3 ? caster.chance : caster.agility))), 0)
    + Math.max(caster.percentDamage, 0)), 100) + caster.fixedDamage + (element.ordinal() < 2 ? caster.physicalDamage : 0), 0)
    * (100 - (target.isPlayer() ? Math.min(target.percentResistance, 50) : target.percentResistance))) + 99, 100)
    - (target.armour + target.fixedResistance
    + (element.ordinal() < 2 ? target.physicalResistance : target.magicalResistance)), 0)
  aviator: >-
    max((max(roll * (100 + max(element < 2 ? strength : (element == 2 ? intelligence : (element == 3 ? chance : agility)), 0)
    + max(percentDamage, 0)) / 100 + fixedDamage + (element < 2 ? physicalDamage : 0), 0)
    * (100 - (targetIsPlayer ? min(percentResistance, 50) : percentResistance)) + 99) / 100
    - armour - fixedResistance - (element < 2 ? physicalResistance : magicalResistance), 0)
drop_chance:
  spel: T(Math).min(T(Math).min(rate, 100.0) * (100 + stars + challenges) * prospecting / 10000, 100.0)
  mvel: Math.min((Math.min(rate, 100.0) * (100 + stars + challenges) * prospecting) / 10000, 100.0)
  aviator: min(min(rate, 100.0) * (100 + stars + challenges) * prospecting / 10000, 100.0)
debris:
  spel: shipValue * 50 / 100
  mvel: (long) ((shipValue * 50) / 100)
  aviator: shipValue * 50 / 100
moon_destruction_chance:
  spel: >-
    T(Math).min(100 * T(Math).sqrt(1.0 * deathstars / diameter)
    / ((1 + acceleratorLevel * 0.1) * (1 + protectionPercent * 0.01)), 100.0) / (diameter >= 10000 ? 1.5 : 1.0)
  mvel: >-
    Math.min((100 * Math.sqrt((1.0 * deathstars) / diameter))
    / ((1 + (acceleratorLevel * 0.1)) * (1 + (protectionPercent * 0.01))), 100.0) / (diameter >= 10000 ? 1.5 : 1.0)
  aviator: >-
    min(100 * math.sqrt(1.0 * deathstars / diameter)
    / ((1 + acceleratorLevel * 0.1) * (1 + protectionPercent * 0.01)), 100.0) / (diameter >= 10000 ? 1.5 : 1.0)
# The two tests for zero are left out, as SpEL cannot compile a branch that it has not seen taken.
siege_outcome:
  spel: >-
    attack > defence
    ? 1 - T(StrictMath).pow(defence / attack,
    T(Math).min(T(Math).max(2 * (1.8592 - T(StrictMath).pow(1.0 * totalUnits, 0.015)), 1.2578), 1.5)) / 2
    : T(StrictMath).pow(attack / defence,
    T(Math).min(T(Math).max(2 * (1.8592 - T(StrictMath).pow(1.0 * totalUnits, 0.015)), 1.2578), 1.5)) / 2
  mvel: >-
    attack > defence
    ? (1 - (java.lang.StrictMath.pow(defence / attack,
    Math.min(Math.max(2 * (1.8592 - java.lang.StrictMath.pow(1.0 * totalUnits, 0.015)), 1.2578), 1.5)) / 2))
    : (java.lang.StrictMath.pow(attack / defence,
    Math.min(Math.max(2 * (1.8592 - java.lang.StrictMath.pow(1.0 * totalUnits, 0.015)), 1.2578), 1.5)) / 2)
  aviator: >-
    attack > defence
    ? 1 - math.pow(defence / attack, min(max(2 * (1.8592 - math.pow(1.0 * totalUnits, 0.015)), 1.2578), 1.5)) / 2
    : math.pow(attack / defence, min(max(2 * (1.8592 - math.pow(1.0 * totalUnits, 0.015)), 1.2578), 1.5)) / 2
