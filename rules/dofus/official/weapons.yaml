# yaml-language-server: $schema=../../schemas/rules.schema.json
# Weapons. Class and mastery adjust the weapon's roll, which then gets the same bonuses as a spell's.
topic: {en: Weapons, fr: Armes}
rules:
  weapon_class_percent:
    version: 1
    title: {en: A class's skill with a weapon, fr: Efficacité d'une classe avec une arme}
    unit: "%"
    returns: int
    source:
      en: A Dofus community guide to spell and weapon damage.
      fr: Un guide de la communauté Dofus sur les dégâts des sorts et des armes.
    inputs: [character_class, weapon]
    tables:
      skill:
        title: {en: Skill by class and weapon, fr: Efficacité par classe et par arme}
        default: 90 # every pair that is not listed, and so every weapon of a sacrieur
        rows:
          sadida: {staff: 100, wand: 95}
          eniripsa: {wand: 100, staff: 95}
          iop: {sword: 100, hammer: 95}
          xelor: {hammer: 100, wand: 95}
          ecaflip: {sword: 100, dagger: 95}
          pandawa: {axe: 100, staff: 95}
          sram: {dagger: 100, bow: 95}
          enutrof: {shovel: 100, hammer: 95}
          osamodas: {hammer: 100, staff: 95}
          feca: {staff: 100, wand: 95}
          cra: {bow: 100, dagger: 95}
          roublard: {sword: 100, bow: 95}
          zobal: {staff: 100, axe: 95}
          steamer: {hammer: 100, shovel: 95}
    formula: skill[character_class][weapon]
    examples:
      - given: {character_class: sacrieur, weapon: staff}
        expect: 90
      - given: {character_class: cra, weapon: bow}
        expect: 100
      - given: {character_class: iop, weapon: hammer}
        expect: 95

  weapon_base:
    version: 1
    title: {en: Weapon roll after class and mastery, fr: Jet de l'arme après classe et maîtrise}
    returns: int
    source:
      en: A Dofus community guide to spell and weapon damage.
      fr: Un guide de la communauté Dofus sur les dégâts des sorts et des armes.
    inputs:
      base:
        title: {en: Weapon roll, fr: Jet de l'arme}
        description:
          en: The number drawn in the weapon's damage range, before any bonus.
          fr: Le nombre tiré dans la fourchette de dégâts de l'arme, avant tout bonus.
        type: int
        min: 0
        typical: [16, 27]
      mastery:
      class_percent:
        title: {en: Class skill, fr: Efficacité de la classe}
        description:
          en: The class's skill with this weapon, from the table of classes and weapons.
          fr: L'efficacité de la classe avec cette arme, d'après le tableau des classes et des armes.
        type: int
        unit: "%"
        default: 100
        min: 0
        typical: [90, 95, 100]
      critical_bonus:
        title: {en: Weapon's critical bonus, fr: Bonus critique de l'arme}
        description:
          en: What the weapon adds to its roll on a critical hit. It is 0 for an ordinary hit.
          fr: Ce que l'arme ajoute à son jet sur un coup critique. Indiquez 0 pour un coup normal.
        type: int
        default: 0
        min: 0
        typical: [0, 5]
    steps:
      full_roll:
        title: {en: Roll with the critical bonus, fr: Jet avec le bonus critique}
        formula: base + critical_bonus
    formula: floor(full_roll * (100 + mastery) / 100 * class_percent / 100)
    examples:
      - given: {base: 16, mastery: 30, class_percent: 90}
        expect: 18
      - given: {base: 27, mastery: 30, class_percent: 90}
        expect: 31
      - title: {en: Lowest critical hit, fr: Coup critique le plus faible}
        given: {base: 16, critical_bonus: 5}
        expect: 21
      - title: {en: Highest critical hit, fr: Coup critique le plus fort}
        given: {base: 27, critical_bonus: 5}
        expect: 32

  weapon_damage:
    version: 1
    title: {en: Raw damage of a weapon, fr: Dégâts bruts d'une arme}
    description:
      en: A weapon hit before the target's defences. The rule for damage taken comes next.
      fr: Un coup d'arme avant les défenses de la cible. La règle des dégâts subis s'applique ensuite.
    returns: int
    source:
      en: A Dofus community guide to spell and weapon damage.
      fr: Un guide de la communauté Dofus sur les dégâts des sorts et des armes.
    inputs:
      base:
        title: {en: Weapon roll, fr: Jet de l'arme}
        description:
          en: The number drawn in the weapon's damage range, before any bonus.
          fr: Le nombre tiré dans la fourchette de dégâts de l'arme, avant tout bonus.
        type: int
        min: 0
        typical: [16, 27]
        group: &weapon {en: Your weapon, fr: Votre arme}
      character_class:
      weapon: {group: *weapon}
      mastery:
      critical:
        title: {en: Critical hit, fr: Coup critique}
        description: {en: Yes when this hit is critical., fr: Oui lorsque ce coup est critique.}
        type: bool
        default: false
        group: *weapon
      critical_bonus:
        title: {en: Weapon's critical bonus, fr: Bonus critique de l'arme}
        description:
          en: What the weapon adds to its roll on a critical hit. An ordinary hit ignores it.
          fr: Ce que l'arme ajoute à son jet sur un coup critique. Un coup normal n'en tient pas compte.
        type: int
        default: 0
        min: 0
        typical: 5
        group: *weapon
        same_as: weapon_base.critical_bonus
      stat: {typical: [100, 350]}
      percent_damage: {typical: 20}
      fixed_damage:
        description:
          en: The attacker's flat bonus to damage. On a neutral or earth weapon, include the physical damage bonus.
          fr: >-
            Le bonus fixe aux dommages de l'attaquant. Pour une arme neutre ou terre, comptez-y les dommages
            physiques.
        typical: 15
        same_as: fixed_damage
    steps:
      class_percent:
        title: {en: Class skill, fr: Efficacité de la classe}
        formula: weapon_class_percent(character_class, weapon)
      roll:
        title: {en: Roll after class and mastery, fr: Jet après classe et maîtrise}
        formula: weapon_base(base, mastery, class_percent, if(critical, critical_bonus, 0))
    formula: raw_damage(roll, stat, percent_damage, fixed_damage)
    guarantees:
      never_negative: result >= 0
    examples:
      - title: {en: A Sacrier's staff at its lowest, fr: Le bâton d'un Sacrieur au plus bas}
        given:
          base: 16
          character_class: sacrieur
          weapon: staff
          mastery: 30
          stat: 353
          percent_damage: 33
          fixed_damage: 16
        expect: 103
      - title: {en: The same staff at its highest, fr: Le même bâton au plus haut}
        given:
          base: 27
          character_class: sacrieur
          weapon: staff
          mastery: 30
          stat: 353
          percent_damage: 33
          fixed_damage: 16
        expect: 166
      - given: {base: 16, character_class: feca, weapon: staff, critical: true, critical_bonus: 5, stat: 100}
        expect: 42
      - given: {base: 16, character_class: feca, weapon: staff, critical: false, critical_bonus: 5, stat: 100}
        expect: 32
