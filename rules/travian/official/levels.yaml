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
    guarantees:
      never_negative: result >= 0
      a_point_a_level: result >= level
      levels_cost_more: {never_falls_with: level}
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
        result_of: [catapult_points, ram_points]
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
    guarantees:
      never_builds: level > 20 || result <= level
      never_negative: level > 20 || result >= 0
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
      level: {typical: [10, 20], group: &building {en: The building, fr: Le bâtiment}}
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
    guarantees:
      more_catapults_never_leave_more: {never_rises_with: catapults}
    warnings:
      too_many_trapped:
        when: trapped > catapults
        text:
          en: More catapults are trapped than were sent.
          fr: Il y a plus de catapultes piégées qu'envoyées.
      wonder_elsewhere:
        when: target_is_wonder && !wonder_village
        text:
          en: The Wonder stands in a Wonder village. Tick that box too.
          fr: La Merveille se trouve dans un village de Merveille. Cochez aussi cette case.
    examples:
      - title: {en: Tribes make no difference here, fr: Les tribus ne changent rien ici}
        given: {level: 20, catapults: 100, attack: 2000, defence: 1000, siege_power: 6, building_resistance: 1.7}
        expect: 0
      - given: {level: 20, catapults: 30, attack: 1000, defence: 1000}
        expect: 17

  catapults_needed:
    version: 1
    title: {en: Catapults needed, fr: Catapultes nécessaires}
    description:
      en: >-
        The fewest catapults to send to bring a building down to a level. It is -1 when no number is enough, as with
        an attack of 0.
      fr: >-
        Le plus petit nombre de catapultes à envoyer pour ramener un bâtiment à un niveau. Il vaut -1 si aucun nombre
        ne suffit, par exemple avec une attaque nulle.
    returns: int
    source:
      en: The Travian community's model, as in Kirilloid's calculator.
      fr: Le modèle de la communauté Travian, celui du calculateur de Kirilloid.
    assumes:
      - en: The attack strength stays as given, whatever the number of catapults.
        fr: La force d'attaque reste celle qui est indiquée, quel que soit le nombre de catapultes.
      - en: More catapults never do less damage.
        fr: Un plus grand nombre de catapultes ne fait jamais moins de dégâts.
      - en: The result is -1 when the most catapults tried are not enough.
        fr: Le résultat vaut -1 si le plus grand nombre de catapultes essayé ne suffit pas.
    inputs:
      level: {typical: [10, 20], group: *building}
      target_level:
        title: {en: Level to reach, fr: Niveau à atteindre}
        description:
          en: The highest level that may be left. Give 0 to raze the building.
          fr: Le plus haut niveau qui peut rester. Indiquez 0 pour raser le bâtiment.
        type: int
        default: 0
        min: 0
        typical: [0, 5]
        group: *building
      trapped:
      targets: {typical: 1}
      attacker_population: {default: 1}
      defender_population: {default: 1}
      target_is_wonder:
      attack:
      defence:
      smithy_level: {default: 0}
      stonemason_level: {default: 0, typical: 0}
      artefact:
      siege_power:
      building_resistance:
      siege:
      wonder_village:
      total_units: {typical: 500}
    params:
      most_catapults:
        value: 1_000_000_000_000_000
        title: {en: Most catapults tried, fr: Plus grand nombre de catapultes essayé}
    steps:
      plenty:
        title:
          en: Catapults, doubled until they are enough
          fr: Catapultes, doublées jusqu'à suffire
        repeat: 100
        start: 1
        until: plenty >= most_catapults || level_after_catapults(level, plenty, ...) <= target_level
        next: min(plenty * 2, most_catapults)
      # The answer is always from low to high, and each round keeps the half that holds it.
      search:
        title: {en: Search by halves, fr: Recherche par dichotomie}
        repeat: 100
        start: {low: 0, high: plenty}
        until: low >= high
        steps:
          middle:
            title: {en: Middle, fr: Milieu}
            formula: floor((low + high) / 2)
          enough:
            title: {en: That is enough, fr: Cela suffit}
            formula: level_after_catapults(level, middle, ...) <= target_level
        next:
          low: if(enough, low, middle + 1)
          high: if(enough, middle, high)
    formula: if(level_after_catapults(level, plenty, ...) <= target_level, search.high, -1)
    warnings:
      wonder_elsewhere:
        when: target_is_wonder && !wonder_village
        text:
          en: The Wonder stands in a Wonder village. Tick that box too.
          fr: La Merveille se trouve dans un village de Merveille. Cochez aussi cette case.
      already_low:
        when: target_level > level
        text:
          en: The level to reach is above the level that the building has.
          fr: Le niveau à atteindre dépasse le niveau actuel du bâtiment.
      never_enough:
        when: result < 0
        text:
          en: No number of catapults is enough, which is what -1 stands for.
          fr: Aucun nombre de catapultes ne suffit, et c'est ce que signifie -1.
    examples:
      - given: {level: 20, attack: 2000, defence: 1000}
        expect: 64
      - given: {level: 20, target_level: 10, trapped: 20, targets: 2, attack: 1000, defence: 1000}
        expect: 176
      - title: {en: The building is low enough already, fr: Le bâtiment est déjà assez bas}
        given: {level: 5, target_level: 5, attack: 1000, defence: 1000}
        expect: 0
      - title: {en: No number is enough, fr: Aucun nombre ne suffit}
        given: {level: 20, attack: 0, defence: 1000}
        expect: -1
