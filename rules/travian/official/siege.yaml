# yaml-language-server: $schema=../../schemas/rules.schema.json
# The damage points that catapults and rams deal. levels.yaml turns points into levels lost.
# Keep exact factors ahead of approximate ones (smithy, outcome): a total one hair short of 60 costs a level.
topic: {en: Catapults and rams, fr: Catapultes et béliers}
rules:
  siege_points:
    version: 1
    title: {en: Damage points of siege engines, fr: Points de dégâts des engins de siège}
    description:
      en: The part that catapults and rams have in common, before morale.
      fr: Le calcul commun aux catapultes et aux béliers, avant le moral.
    unit: points
    source:
      en: The Travian community's model, as in Kirilloid's calculator.
      fr: Le modèle de la communauté Travian, celui du calculateur de Kirilloid.
    inputs:
      units:
        title: {en: Engines that fire, fr: Engins qui frappent}
        description:
          en: The catapults or rams that strike this target, even those that die. It need not be whole.
          fr: >-
            Les catapultes ou béliers qui frappent cette cible, même ceux qui sont détruits. Ce nombre peut ne pas
            être entier.
        type: decimal
        min: 0
        typical: [20, 100]
        group: &attacker {en: The attacker, fr: L'attaquant}
      attack:
      defence:
      smithy_level: {default: 0}
      stonemason_level: {default: 0}
      artefact: {typical: [1, 4]}
      siege_power:
      building_resistance:
      siege:
      wonder_village:
      total_units: {typical: [500, 10000, 1000000]}
    params:
      points_per_unit:
        value: 4
        title: {en: Points for each engine, fr: Points par engin}
    steps:
      sturdiness:
        title: {en: Stonemason and artefact, fr: Tailleur de pierre et artefact}
        formula: stonemason_factor(stonemason_level) * artefact
      base_points:
        title: {en: Points before smithy and outcome, fr: Points avant la forge et l'issue}
        formula: points_per_unit * floor(units / sturdiness)
      smithy:
        title: {en: Smithy factor, fr: Coefficient de la forge}
        formula: smithy_factor(smithy_level)
      outcome:
        title: {en: Outcome of the battle, fr: Issue du combat}
        formula: siege_outcome(attack, defence, total_units)
    formula: base_points * smithy * outcome
    examples:
      - given: {units: 30, attack: 1000, defence: 1000}
        expect: 60
      - given: {units: 100, attack: 4000, defence: 1000, smithy_level: 20, stonemason_level: 20}
        expect: 185.625

  catapult_points:
    version: 1
    title: {en: Damage points of catapults, fr: Points de dégâts des catapultes}
    description: {en: The points that one target takes., fr: Les points que reçoit une cible.}
    unit: points
    source:
      en: >-
        The Travian community's model, as in Kirilloid's calculator. Traps and double targets follow a private
        server's guide to catapults.
      fr: >-
        Le modèle de la communauté Travian, celui du calculateur de Kirilloid. Les pièges et la double cible suivent
        le guide des catapultes d'un serveur privé.
    assumes:
      - en: With more trapped than sent, no catapult fires.
        fr: S'il y a plus de catapultes piégées qu'envoyées, aucune ne tire.
      - en: Two targets get exactly half each, even of an odd number.
        fr: Deux cibles en reçoivent exactement la moitié chacune, même pour un nombre impair.
    inputs:
      catapults:
      trapped:
      targets:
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
      firing:
        title: {en: Catapults on this target, fr: Catapultes sur cette cible}
        formula: max(catapults - trapped, 0) / targets
      before_morale:
        title: {en: Points before morale, fr: Points avant le moral}
        formula: siege_points(firing, ...)
      morale:
        title: {en: Morale factor, fr: Coefficient de moral}
        formula: catapult_morale(attacker_population, defender_population, target_is_wonder)
    formula: before_morale * morale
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
      - given: {catapults: 100, attack: 2000, defence: 1000}
        expect: 329.2893
        within: 0.0001
      - given: {catapults: 100, trapped: 20, targets: 2, attack: 1000, defence: 1000}
        expect: 80
      - title: {en: An attacker twice the size, fr: Un attaquant deux fois plus peuplé}
        given: {catapults: 100, attacker_population: 1000, defender_population: 500, attack: 1000, defence: 1000}
        expect: 162.4505
        within: 0.0001

  ram_points:
    version: 1
    title: {en: Damage points of rams, fr: Points de dégâts des béliers}
    description:
      en: The points that the wall takes. They decide the level that is left.
      fr: Les points que reçoit le mur. Ils décident du niveau restant.
    unit: points
    source:
      en: >-
        The Travian community's model, as in Kirilloid's calculator. Traps follow a private server's guide to
        catapults.
      fr: >-
        Le modèle de la communauté Travian, celui du calculateur de Kirilloid. Les pièges suivent le guide des
        catapultes d'un serveur privé.
    assumes:
      en: With more trapped than sent, no ram strikes.
      fr: S'il y a plus de béliers piégés qu'envoyés, aucun ne frappe.
    inputs:
      rams:
        title: {en: Rams, fr: Béliers}
        description:
          en: >-
            Every ram that reaches the village, trapped ones included. Do not take losses off: a ram strikes even if
            it dies.
          fr: >-
            Tous les béliers qui atteignent le village, y compris ceux pris au piège. Ne déduisez pas les pertes :
            un bélier frappe même s'il est détruit.
        type: int
        min: 0
        typical: [20, 100]
        group: *attacker
      trapped:
        description:
          en: How many rams fell into traps. They do no damage.
          fr: Le nombre de béliers tombés dans des pièges. Ils ne font aucun dégât.
        typical: [0, 10]
      attacker_population: {default: 1}
      defender_population: {default: 1}
      attack:
      defence:
      smithy_level:
        description:
          en: The upgrade level of the rams. It is not the level of the building.
          fr: Le niveau d'amélioration des béliers, et non le niveau du bâtiment.
        default: 0
      stonemason_level: {default: 0}
      artefact:
      siege_power:
      building_resistance:
      siege:
      wonder_village:
      total_units:
    steps:
      striking:
        title: {en: Rams that strike, fr: Béliers qui frappent}
        formula: max(rams - trapped, 0)
      morale:
        title: {en: Morale factor, fr: Coefficient de moral}
        formula: ram_morale(attacker_population, defender_population)
    # A ram's morale is an exact fraction, so it goes in with the rams, ahead of the approximate factors.
    formula: siege_points(striking * morale, ...)
    warnings:
      too_many_trapped:
        when: trapped > rams
        text:
          en: More rams are trapped than were sent.
          fr: Il y a plus de béliers piégés qu'envoyés.
    examples:
      - given: {rams: 50, trapped: 10, attack: 1000, defence: 1000}
        expect: 80
