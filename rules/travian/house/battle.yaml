# yaml-language-server: $schema=../../schemas/rules.schema.json
# Huge battles count for less, and a large attacker loses far more to morale.
overrides:
  outcome_exponent:
    version: 1
    why:
      en: An edge in strength should pay a little less in a huge battle.
      fr: Un avantage en force doit être un peu moins payant dans une bataille géante.
    source:
      en: A private Travian server's guide to catapults, which says that the exponent falls but gives no curve.
      fr: Le guide des catapultes d'un serveur privé Travian, qui indique que l'exposant baisse sans donner de courbe.
    assumes:
      en: The exponent follows the curve that Travian uses for troop losses.
      fr: L'exposant suit la courbe que Travian applique aux pertes de troupes.
    params:
      lowest_exponent:
        value: 1.2578
        title: {en: Lowest exponent, fr: Exposant minimal}
      curve_scale:
        value: 2
        title: {en: Scale of the curve, fr: Échelle de la courbe}
      curve_start:
        value: 1.8592
        title: {en: Start of the curve, fr: Origine de la courbe}
      curve_power:
        value: 0.015
        title: {en: Power of the number of units, fr: Puissance du nombre d'unités}
    steps:
      before_limits:
        title: {en: Exponent before limits, fr: Exposant avant les bornes}
        formula: curve_scale * (curve_start - total_units ^ curve_power)
    formula: clamp(before_limits, lowest_exponent, usual_exponent)
    warnings:
      assumed_curve:
        en: >-
          The server does not publish this curve, so in a battle of over 1,000 units the house figure is an estimate.
        fr: >-
          Le serveur ne publie pas cette courbe. Au-delà de 1 000 unités engagées, le chiffre maison est donc une
          estimation.
    examples:
      - given: {total_units: 800}
        expect: 1.5
      - given: {total_units: 50000}
        expect: 1.366
        within: 0.0001
      - given: {total_units: 5000000}
        expect: 1.2578

  catapult_morale:
    version: 1
    why:
      en: Small players need more protection from large ones. A Wonder gets none.
      fr: Les petits joueurs doivent être mieux protégés des grands. Une Merveille ne l'est pas du tout.
    source:
      en: A private Travian server's guide to catapults.
      fr: Le guide des catapultes d'un serveur privé Travian.
    params:
      max_divisor:
        value: 3
        title: {en: Highest morale divisor, fr: Diviseur de moral maximal}
    steps:
      divisor:
        title: {en: Morale divisor, fr: Diviseur de moral}
        formula: min(population_ratio ^ exponent, max_divisor)
    formula:
      - when: population_ratio <= 1 || target_is_wonder
        then: 1
      - else: 1 / (divisor * population_ratio)
    examples:
      - title: {en: An attacker twice the size, fr: Un attaquant deux fois plus peuplé}
        given: {attacker_population: 1000, defender_population: 500}
        expect: 0.41
        within: 0.005
      - given: {attacker_population: 1000, defender_population: 500, target_is_wonder: true}
        expect: 1

  ram_morale:
    version: 1
    why:
      en: A small player's wall is protected too, in proportion to the populations.
      fr: Le mur d'un petit joueur est protégé lui aussi, en proportion des populations.
    source:
      en: A private Travian server's guide to catapults.
      fr: Le guide des catapultes d'un serveur privé Travian.
    steps:
      population_ratio:
        title: {en: Population ratio, fr: Rapport des populations}
        formula: attacker_population / defender_population
    formula: 1 / max(population_ratio, 1)
    examples:
      - given: {attacker_population: 1000, defender_population: 500}
        expect: 0.5
      - given: {attacker_population: 300, defender_population: 500}
        expect: 1
