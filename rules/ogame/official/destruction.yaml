# yaml-language-server: $schema=../../schemas/rules.schema.json
# Deathstars against a moon: the odds for each side.
topic: {en: Moon destruction, fr: Destruction de lune}
rules:
  moon_destruction_chance:
    version: 1
    title: {en: Chance that a strike on a moon succeeds, fr: Chance de réussir une frappe sur une lune}
    unit: "%"
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    inputs:
      diameter:
      deathstars:
        title: {en: Deathstars, fr: Étoiles de la mort}
        description:
          en: The number of Deathstars that strike the moon.
          fr: Le nombre d'Étoiles de la mort qui frappent la lune.
        type: int
        min: 0
        typical: [1, 5, 25, 100, 1000]
      accelerator_level:
        title: {en: Particle accelerator, fr: Accélérateur de particules}
        description:
          en: The level of the moon's particle accelerator. It is 0 on a server that has no such building.
          fr: >-
            Le niveau de l'accélérateur de particules de la lune. Indiquez 0 sur un serveur où ce bâtiment n'existe
            pas.
        type: int
        default: 0
        min: 0
        typical: [0, 10]
      protection_percent:
        title: {en: Moon protection, fr: Protection de la lune}
        description:
          en: >-
            The defender's alliance and senator bonuses against moon destruction, added up. It is 0 when there are
            none.
          fr: >-
            Les bonus d'alliance et de sénateur du défenseur contre la destruction de lune, additionnés. Indiquez 0
            s'il n'y en a pas.
        type: int
        unit: "%"
        default: 0
        min: 0
        typical: [0, 25]
    params:
      base:
        value: 100
        title: {en: Base chance, fr: Chance de base}
      cap:
        value: 100
        title: {en: Highest chance, fr: Chance maximale}
    steps:
      for_one_deathstar:
        title: {en: Chance for one Deathstar, fr: Chance pour une Étoile de la mort}
        formula: base - sqrt(diameter)
    formula: clamp(for_one_deathstar * sqrt(deathstars), 0, cap)
    examples:
      - given: {diameter: 8100, deathstars: 4}
        expect: 20
      - given: {diameter: 4900, deathstars: 25}
        expect: 100

  deathstar_loss_chance:
    version: 1
    title: {en: Chance of losing the Deathstars, fr: Risque de perdre les Étoiles de la mort}
    description:
      en: The risk to the attacking fleet, which grows with the moon.
      fr: Le risque que court la flotte attaquante, qui croît avec la taille de la lune.
    unit: "%"
    source:
      en: The OGame community's model. The Xterium server's guide to moons gives the same formula.
      fr: Le modèle de la communauté OGame. Le guide du serveur Xterium sur les lunes donne la même formule.
    assumes:
      en: The chance stops at 100%, however large the moon.
      fr: Le risque s'arrête à 100 %, quelle que soit la taille de la lune.
    inputs: [diameter]
    params:
      divisor:
        value: 2
        title: {en: Divisor of the diameter's square root, fr: Diviseur de la racine du diamètre}
      cap:
        value: 100
        title: {en: Highest chance, fr: Risque maximal}
    formula: min(sqrt(diameter) / divisor, cap)
    examples:
      - given: {diameter: 10000}
        expect: 50
      - given: {diameter: 6400}
        expect: 40
