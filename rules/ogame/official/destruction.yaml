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
      deathstars: &deathstars
        title: {en: Deathstars, fr: Étoiles de la mort}
        description:
          en: The number of Deathstars that strike the moon.
          fr: Le nombre d'Étoiles de la mort qui frappent la lune.
        type: int
        min: 0
        typical: [1, 5, 25, 100, 1000]
      accelerator_level: &accelerator_level
        title: {en: Particle accelerator's level, fr: Niveau de l'accélérateur de particules}
        description:
          en: The level of the moon's particle accelerator. It is 0 on a server that has no such building.
          fr: >-
            Le niveau de l'accélérateur de particules de la lune. Indiquez 0 sur un serveur où ce bâtiment n'existe
            pas.
        type: int
        default: 0
        min: 0
        typical: [0, 10]
      protection_percent: &protection_percent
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
    guarantees:
      a_percentage: result >= 0 && result <= 100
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

  moon_strike:
    version: 1
    title: {en: Strike on a moon, fr: Frappe sur une lune}
    description:
      en: >-
        One whole mission: what becomes of the moon and of the fleet, and the loot.
      fr: >-
        Une mission entière : le sort de la lune, celui de la flotte et le butin.
    source:
      en: The OGame community's model, and the Xterium server's guide to debris and moons.
      fr: Le modèle de la communauté OGame, et le guide du serveur Xterium sur les débris et les lunes.
    assumes:
      - en: The fleet's loss is a separate roll, made whether the strike succeeds or not.
        fr: La perte de la flotte est un tirage à part, que la frappe réussisse ou non.
      - en: A fleet that is lost brings no ore home. With no Deathstar, there is no fleet to lose.
        fr: Une flotte perdue ne rapporte aucun minerai. Sans Étoile de la mort, il n'y a pas de flotte à perdre.
    inputs:
      diameter: {typical: [4000, 6000, 8000, 10000], group: &moon {en: The moon, fr: La lune}}
      deathstars: {<<: *deathstars, typical: [5, 100, 1000], group: {en: Your fleet, fr: Votre flotte}}
      accelerator_level: {<<: *accelerator_level, group: *moon}
      protection_percent: {<<: *protection_percent, group: *moon}
      expansion_ore:
        title: {en: Ore in the latest expansion, fr: Minerai du dernier agrandissement}
        description:
          en: The stellar ore that the moon's latest expansion level cost, or 0.
          fr: Le minerai stellaire qu'a coûté le niveau d'agrandissement le plus récent de la lune, ou 0.
        type: int
        default: 0
        min: 0
        typical: 50
        group: *moon
    steps:
      succeeds:
        title: {en: The strike succeeds, fr: La frappe réussit}
        formula: happens(moon_destruction_chance(...))
      survives:
        title: {en: The moon can survive a strike, fr: La lune peut survivre à une frappe}
        formula: moon_survives_strike(diameter)
    results:
      moon_destroyed:
        title: {en: The moon is destroyed, fr: La lune est détruite}
        formula: succeeds && !survives
      moon_disabled:
        title: {en: The moon is out of action, fr: La lune est hors service}
        formula: succeeds && survives
      fleet_lost:
        title: {en: The Deathstars are lost, fr: Les Étoiles de la mort sont perdues}
        formula: deathstars > 0 && happens(deathstar_loss_chance(diameter))
      hours:
        title: {en: Time out of action, fr: Durée de mise hors service}
        unit: h
        formula: if(moon_disabled, moon_downtime_hours(diameter), 0)
      ore:
        title: {en: Stellar ore taken, fr: Minerai stellaire emporté}
        returns: int
        formula: if(moon_disabled && !fleet_lost, stellar_ore_loot(expansion_ore), 0)
    examples:
      - title: {en: A success, fr: Une réussite}
        given: {diameter: 8100, deathstars: 4, expansion_ore: 100}
        seed: 3
        expect: {moon_destroyed: true, moon_disabled: false, fleet_lost: false, hours: 0, ore: 0}
      - title: {en: A failure that costs the fleet, fr: Un échec qui coûte la flotte}
        given: {diameter: 8100, deathstars: 4}
        seed: 6
        expect: {moon_destroyed: false, moon_disabled: false, fleet_lost: true}
