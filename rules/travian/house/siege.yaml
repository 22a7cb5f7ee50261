# yaml-language-server: $schema=../../schemas/rules.schema.json
# The server's own damage formula, and what it takes to bring a level down.
overrides:
  smithy_factor:
    version: 1
    why:
      en: Every upgrade counts in full, with no rounding.
      fr: Chaque amélioration compte en entier, sans arrondi.
    source:
      en: A private Travian server's guide to catapults.
      fr: Le guide des catapultes d'un serveur privé Travian.
    formula: compounded
    examples:
      - given: {smithy_level: 1}
        expect: 1.0205
      - given: {smithy_level: 20}
        expect: 1.5
        within: 0.005

  siege_points:
    version: 1
    why:
      en: Damage depends on both tribes, rises in a siege and falls in a Wonder village.
      fr: Les dégâts dépendent des deux tribus, augmentent pendant un siège et diminuent dans un village de Merveille.
    source:
      en: A private Travian server's guide to catapults.
      fr: Le guide des catapultes d'un serveur privé Travian.
    assumes:
      en: A siege of a Wonder village gets both factors.
      fr: Le siège d'un village de Merveille cumule les deux coefficients.
    params:
      server_divisor:
        value: 5
        title: {en: Server's divisor, fr: Diviseur du serveur}
      siege_multiplier:
        value: 2
        title: {en: Multiplier in a siege, fr: Multiplicateur pendant un siège}
      wonder_divisor:
        value: 2
        title: {en: Divisor in a Wonder village, fr: Diviseur dans un village de Merveille}
    steps:
      firepower:
        title: {en: Attacker's firepower, fr: Puissance de feu de l'attaquant}
        formula: units * siege_power * if(siege, siege_multiplier, 1)
      resistance:
        title: {en: Village's resistance, fr: Résistance du village}
        formula: building_resistance * sturdiness * if(wonder_village, wonder_divisor, 1)
      base_points: firepower / (resistance * server_divisor)
    examples:
      - title: {en: Teutons against Romans, fr: Teutons contre Romains}
        given: {units: 100, attack: 2000, defence: 1000, siege_power: 6, building_resistance: 1.7}
        expect: 58.1
        within: 0.01
      - title: {en: Exactly enough to take a level 11 down to 3, fr: Juste de quoi ramener un niveau 11 à 3}
        given: {units: 221, attack: 1000, defence: 1000, stonemason_level: 3, siege_power: 6, building_resistance: 1.7}
        expect: 60
      - given: {units: 100, attack: 1000, defence: 1000, siege_power: 6, siege: true}
        expect: 120
      - given: {units: 100, attack: 1000, defence: 1000, siege_power: 6, wonder_village: true}
        expect: 30
      - given: {units: 100, attack: 1000, defence: 1000, siege_power: 6, siege: true, wonder_village: true}
        expect: 60

  level_after:
    version: 1
    why:
      en: A level falls as soon as the points reach its cost.
      fr: Un niveau tombe dès que les points atteignent son coût.
    source:
      en: A private Travian server's guide to catapults.
      fr: Le guide des catapultes d'un serveur privé Travian.
    params:
      margin: 0
    examples:
      - title: {en: The Teutons' attack on the Romans, fr: L'attaque des Teutons contre les Romains}
        given: {level: 20, points: 58.1}
        expect: 17
      - given: {level: 10, points: 55}
        expect: 0
      - given: {level: 11, points: 60}
        expect: 3

  # The formula is the parent's. The changes above reach it through the rules that it calls.
  catapults_needed:
    version: 1
    why:
      en: The count follows the server's own damage and morale.
      fr: Le nombre découle des dégâts et du moral propres au serveur.
    examples:
      - title: {en: Teutons raze a Roman level 20, fr: Des Teutons rasent un niveau 20 romain}
        given: {level: 20, attack: 2000, defence: 1000, siege_power: 6, building_resistance: 1.7}
        expect: 362
      - given:
          {level: 11, target_level: 3, attack: 1, defence: 1, stonemason_level: 3, siege_power: 6,
          building_resistance: 1.7}
        expect: 221
