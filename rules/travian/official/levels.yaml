# yaml-language-server: $schema=../../schemas/rules.schema.json
# From damage points to levels lost. Each level takes as many points as its number, from the top down.
topic: {en: Levels lost, fr: Niveaux perdus}
rules:
  points_to_destroy:
    version: 1
    title: {en: Points to raze a building, fr: Points pour raser un bâtiment}
    unit: points
    returns: int
    source:
      en: The Travian community's model, as in Kirilloid's calculator, and a private server's guide to catapults.
      fr: >-
        Le modèle de la communauté Travian, celui du calculateur de Kirilloid, et le guide des catapultes d'un
        serveur privé.
    inputs:
      level: {typical: 1..20}
    # The division is always even: floor only tells the checker that the result is whole.
    formula: floor(level * (level + 1) / 2)
    examples:
      - given: {level: 10}
        expect: 55
      - given: {level: 20}
        expect: 210

  level_after:
    version: 1
    title: {en: Level left after damage, fr: Niveau restant après les dégâts}
    description:
      en: Only whole levels fall. Spare points do nothing.
      fr: Seuls des niveaux entiers tombent. Les points restants sont sans effet.
    returns: int
    source:
      en: The Travian community's model, as in Kirilloid's calculator.
      fr: Le modèle de la communauté Travian, celui du calculateur de Kirilloid.
    inputs:
      level:
      points:
        title: {en: Damage points, fr: Points de dégâts}
        description:
          en: The points dealt, whether by catapults or by rams.
          fr: Les points infligés, par les catapultes ou par les béliers.
        type: decimal
        min: 0
        typical: 0..220:5
      durability:
        title: {en: Durability, fr: Solidité}
        description:
          en: >-
            Multiplies the points that each level takes, for a sturdy wall for instance. Leave out the stonemason
            and the artefact, which the points already allow for.
          fr: >-
            Multiplie les points que demande chaque niveau, pour un mur robuste par exemple. N'y comptez ni le
            tailleur de pierre ni l'artefact, déjà pris en compte dans les points.
        type: decimal
        default: 1
        above: 0
        typical: [1, 2]
    params:
      margin:
        value: 0.5
        title: {en: Points needed beyond the cost, fr: Points requis en plus du coût}
    steps:
      usable:
        title: {en: Points that count, fr: Points retenus}
        formula: points - margin
      full_cost:
        title:
          en: Points to raze it, before durability
          fr: Points pour le raser, hors solidité
        formula: points_to_destroy(level)
      # Go down one level at a time, for as long as the points pay for every level lost so far.
      standing:
        title: {en: Levels still standing, fr: Niveaux encore debout}
        repeat: level
        start: level
        next: if(durability * (full_cost - points_to_destroy(standing - 1)) <= usable, standing - 1, standing)
    formula: standing
    examples:
      - given: {level: 20, points: 58.1}
        expect: 17
      - title: {en: The exact cost is not enough, fr: Le coût exact ne suffit pas}
        given: {level: 10, points: 55}
        expect: 1
      - given: {level: 10, points: 55.5}
        expect: 0
      - given: {level: 10, points: 40, durability: 2}
        expect: 8

  level_after_catapults:
    version: 1
    title: {en: Level left after catapults, fr: Niveau restant après les catapultes}
    description:
      en: A whole catapult attack on one building, from the catapults sent to the level left.
      fr: Toute une attaque de catapultes sur un bâtiment, de l'envoi au niveau restant.
    returns: int
    source:
      en: The Travian community's model, as in Kirilloid's calculator.
      fr: Le modèle de la communauté Travian, celui du calculateur de Kirilloid.
    inputs:
      level: {typical: [10, 20]}
      catapults:
      trapped:
      targets: {typical: 1}
      attacker_population: {default: 1}
      defender_population: {default: 1}
      target_is_wonder:
      attack:
      defence:
      smithy_level: {default: 0}
      stonemason_level: {default: 0}
      artefact:
      siege_power:
      building_resistance:
      siege:
      wonder_village:
      total_units:
    steps:
      points:
        title: {en: Damage points, fr: Points de dégâts}
        formula: catapult_points(catapults, ...)
    formula: level_after(level, points)
    examples:
      - title: {en: Tribes make no difference here, fr: Les tribus ne changent rien ici}
        given: {level: 20, catapults: 100, attack: 2000, defence: 1000, siege_power: 6, building_resistance: 1.7}
        expect: 0
      - given: {level: 20, catapults: 30, attack: 1000, defence: 1000}
        expect: 17
