# yaml-language-server: $schema=../../schemas/rules.schema.json
# Damage that is not a plain hit: reflection, poison, erosion and pushing a target into an obstacle.
topic: {en: Indirect damage, fr: Dégâts indirects}
rules:
  reflected_damage:
    version: 1
    title: {en: Damage sent back to the attacker, fr: Dégâts renvoyés à l'attaquant}
    returns: int
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes:
      - en: Immunity counts in points, not in percent.
        fr: L'immunité se compte en points, et non en pourcentage.
      - en: Negative immunity counts as 0, and the result is never below 0.
        fr: Une immunité négative vaut 0, et le résultat ne descend jamais sous 0.
    inputs:
      raw:
      reflect: {typical: [0, 15, 40]}
      attacker_immunity:
        title: {en: Attacker's immunity, fr: Immunité de l'attaquant}
        description:
          en: The points of damage that the attacker's Immunity effect absorbs. No other defence counts.
          fr: Les points de dégâts qu'absorbe l'effet Immunité de l'attaquant. Aucune autre défense ne compte.
        type: int
        default: 0
        typical: [0, 10]
    steps:
      sent_back:
        title: {en: Part of the hit sent back, fr: Part du coup renvoyée}
        formula: min(raw, reflect)
    formula: max(sent_back - max(attacker_immunity, 0), 0)
    guarantees:
      never_negative: result >= 0
      at_most_the_hit: result <= raw
    examples:
      - given: {raw: 100, reflect: 30, attacker_immunity: 10}
        expect: 20
      - title: {en: No more than the hit itself, fr: Pas plus que le coup lui-même}
        given: {raw: 12, reflect: 30}
        expect: 12

  poison_damage:
    version: 1
    title: {en: Poison damage, fr: Dégâts de poison}
    description:
      en: Armour and fixed resistance are of no use against poison.
      fr: L'armure et la résistance fixe ne servent à rien contre un poison.
    returns: int
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes:
      en: Resistance is capped and rounded as for a hit, and the result is never below 0.
      fr: La résistance est plafonnée et arrondie comme pour un coup, et le résultat ne descend jamais sous 0.
    inputs:
      raw:
      percent_resistance: {default: 0}
      target_is_player:
    steps:
      resisted:
        title: {en: Damage resisted, fr: Dégâts absorbés par la résistance}
        formula: floor(raw / 100 * effective_resistance(percent_resistance, target_is_player))
    formula: max(raw - resisted, 0)
    guarantees:
      never_heals: result >= 0
      resistance_helps: {never_rises_with: percent_resistance}
    examples:
      - given: {raw: 45, percent_resistance: 30}
        expect: 32
      - given: {raw: 50, percent_resistance: 80, target_is_player: true}
        expect: 25

  erosion:
    version: 2
    title: {en: Maximum HP lost to erosion, fr: PV maximum perdus par érosion}
    unit: {en: HP, fr: PV}
    returns: int
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes: {en: The loss is rounded down on each hit., fr: La perte est arrondie à l'entier inférieur à chaque coup.}
    inputs:
      damage:
        title: {en: Damage taken, fr: Dégâts subis}
        description:
          en: The damage that the hit dealt, after the target's defences.
          fr: Les dégâts infligés par le coup, après les défenses de la cible.
        type: int
        min: 0
        typical: [9, 25, 68, 200, 500]
      erosion_rate:
        title: {en: Erosion rate, fr: Taux d'érosion}
        description:
          en: The target's whole erosion rate, the base included. Leave it out unless an effect changes it.
          fr: Le taux d'érosion total de la cible, base comprise. Omettez-le si aucun effet ne le modifie.
        type: decimal
        unit: "%"
        default: percent
        min: 0
    params:
      percent:
        value: 10
        title: {en: Erosion in percent, fr: Érosion en pourcentage}
    formula: floor(damage * erosion_rate / 100)
    guarantees:
      never_negative: result >= 0
    examples:
      - given: {damage: 68}
        expect: 6
      - given: {damage: 33, erosion_rate: 21}
        expect: 6
      - given: {damage: 200, erosion_rate: 12.5}
        expect: 25

  pushback_damage:
    version: 1
    title: {en: Pushback damage, fr: Dégâts de poussée}
    description:
      en: What a pushed target loses when something blocks its way.
      fr: Ce que perd une cible poussée lorsque quelque chose lui barre la route.
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    inputs:
      roll:
        title: {en: Die roll, fr: Jet de dé}
        description: {en: The result of one eight-sided die., fr: Le résultat d'un dé à huit faces.}
        type: int
        min: 1
        max: 8
        typical: 1..8
      level:
        title: {en: Pusher's level, fr: Niveau du pousseur}
        description:
          en: The level of whoever pushes. A summon pushes at its summoner's level.
          fr: Le niveau de celui qui pousse. Une invocation pousse au niveau de son invocateur.
        type: int
        min: 0
        typical: [1, 50, 100, 150, 200]
      cells:
        title: {en: Cells blocked, fr: Cases bloquées}
        description:
          en: How many more cells the target would have moved without the obstacle.
          fr: Le nombre de cases dont la cible aurait encore reculé sans l'obstacle.
        type: int
        min: 0
        typical: 1..4
      target_hp:
        title: {en: Target's HP, fr: PV de la cible}
        description: {en: The HP that the target has before the push., fr: Les PV de la cible avant la poussée.}
        type: int
        min: 0
        typical: [50, 1000]
    params:
      base_per_cell:
        value: 8
        title: {en: Base damage per cell, fr: Dégâts de base par case}
      level_divisor:
        value: 50
        title: {en: Divisor of the level, fr: Diviseur du niveau}
      minimum:
        value: 1
        title: {en: Least damage, fr: Dégâts minimaux}
    steps:
      per_cell:
        title: {en: Damage per cell, fr: Dégâts par case}
        formula: base_per_cell + floor(roll * level / level_divisor)
    formula: min(max(per_cell * cells, minimum), target_hp)
    guarantees:
      at_most_the_hp: result <= target_hp
    examples:
      - given: {roll: 4, level: 100, cells: 3, target_hp: 500}
        expect: 48
      - title: {en: No more than the target's HP, fr: Pas plus que les PV de la cible}
        given: {roll: 4, level: 100, cells: 3, target_hp: 20}
        expect: 20
