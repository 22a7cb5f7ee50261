# yaml-language-server: $schema=../../schemas/rules.schema.json
# How the battle and the two players' populations weigh on siege damage.
topic: {en: Battle and morale, fr: Combat et moral}
rules:
  outcome_exponent:
    version: 1
    title: {en: Exponent of the battle's outcome, fr: Exposant de l'issue du combat}
    description:
      en: The higher it is, the more an edge in strength pays.
      fr: Plus il est grand, plus un avantage en force est payant.
    source:
      en: The Travian community's model, as in Kirilloid's calculator.
      fr: Le modèle de la communauté Travian, celui du calculateur de Kirilloid.
    inputs:
      total_units: {typical: [100, 1000, 2000, 5000, 10000, 100000, 1000000, 5000000]}
    params:
      usual_exponent:
        value: 1.5
        title: {en: Usual exponent, fr: Exposant habituel}
    formula: usual_exponent
    examples:
      - given: {total_units: 800}
        expect: 1.5

  siege_outcome:
    version: 1
    title: {en: Outcome of the battle, fr: Issue du combat}
    description:
      en: The share of their full damage that siege engines deal, from 0 in a rout to 1 in a walkover.
      fr: >-
        La part de leurs dégâts que les engins de siège infligent, de 0 dans une déroute à 1 dans une victoire sans
        opposition.
    source:
      en: The Travian community's model, as in Kirilloid's calculator.
      fr: Le modèle de la communauté Travian, celui du calculateur de Kirilloid.
    assumes:
      en: With no attack the outcome is 0, even against no defence. Any attack against no defence gives 1.
      fr: Sans attaque, l'issue vaut 0, même sans défense. Toute attaque face à une défense nulle donne 1.
    inputs:
      attack: {typical: [0, 1000, 2500, 5000, 10000, 20000, 40000]}
      defence: {typical: [0, 5000, 10000]}
      total_units: {typical: [500, 10000, 1000000]}
    steps:
      strength_ratio:
        title: {en: Attack over defence, fr: Attaque sur défense}
        formula: attack / defence
      exponent:
        title: {en: Exponent, fr: Exposant}
        formula: outcome_exponent(total_units)
    formula:
      - when: attack == 0
        then: 0
      - when: defence == 0
        then: 1
      - when: strength_ratio > 1
        then: 1 - strength_ratio ^ (-exponent) / 2
      - else: strength_ratio ^ exponent / 2
    examples:
      - title: {en: Equal forces, fr: Forces égales}
        given: {attack: 1000, defence: 1000}
        expect: 0.5
      - title: {en: Twice the defence, fr: Le double de la défense}
        given: {attack: 2000, defence: 1000}
        expect: 0.82
        within: 0.005
      - given: {attack: 250, defence: 1000}
        expect: 0.0625
      - given: {attack: 1000, defence: 0}
        expect: 1
      - given: {attack: 0, defence: 0}
        expect: 0

  catapult_morale:
    version: 1
    title: {en: Morale factor for catapults, fr: Coefficient de moral des catapultes}
    description:
      en: Shields a small player from the catapults of a larger one.
      fr: Protège un petit joueur des catapultes d'un plus grand.
    source:
      en: The Travian community's model, as in Kirilloid's calculator.
      fr: Le modèle de la communauté Travian, celui du calculateur de Kirilloid.
    inputs:
      attacker_population: {typical: [250, 500, 1000, 2000, 5000, 10000, 25000]}
      defender_population: {typical: [500, 2000]}
      target_is_wonder:
    params:
      exponent:
        value: 0.3
        title: {en: Exponent of the population ratio, fr: Exposant du rapport des populations}
      minimum:
        value: 0.3333
        title: {en: Lowest factor, fr: Coefficient minimal}
    steps:
      population_ratio:
        title: {en: Population ratio, fr: Rapport des populations}
        formula: attacker_population / defender_population
    formula: clamp(population_ratio ^ (-exponent), minimum, 1)
    examples:
      - given: {attacker_population: 1000, defender_population: 500}
        expect: 0.8123
        within: 0.0001
      - title: {en: A smaller attacker gains nothing, fr: Un attaquant plus petit n'y gagne rien}
        given: {attacker_population: 300, defender_population: 500}
        expect: 1
      - given: {attacker_population: 25000, defender_population: 500}
        expect: 0.3333

  ram_morale:
    version: 1
    title: {en: Morale factor for rams, fr: Coefficient de moral des béliers}
    source:
      en: The Travian community's model, as in Kirilloid's calculator.
      fr: Le modèle de la communauté Travian, celui du calculateur de Kirilloid.
    inputs:
      attacker_population: {typical: [250, 500, 1000, 2000, 5000, 10000, 25000]}
      defender_population: {typical: [500, 2000]}
    formula: 1
    guarantees:
      a_share: result > 0 && result <= 1
    examples:
      - given: {attacker_population: 1000, defender_population: 500}
        expect: 1
