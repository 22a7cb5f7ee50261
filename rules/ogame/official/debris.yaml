# yaml-language-server: $schema=../../schemas/rules.schema.json
# What a battle leaves in orbit, and the moon that may form from it.
topic: {en: Debris and moons, fr: Débris et lunes}
rules:
  debris:
    version: 1
    title: {en: Debris from a battle, fr: Débris d'une bataille}
    description:
      en: The game works out metal and crystal apart. For the size of the whole field, enter both added together.
      fr: Le jeu calcule le métal et le cristal séparément. Pour la taille du champ entier, saisissez leur somme.
    returns: int
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    inputs:
      ship_value:
        title: {en: Value of the fleet destroyed, fr: Valeur de la flotte détruite}
        description:
          en: What the ships that both sides lost cost to build, in metal or crystal. It is not a number of ships.
          fr: Le coût, en métal ou en cristal, des vaisseaux perdus par les deux camps, et non leur nombre.
        type: int
        min: 0
        typical: [3000, 20000, 100000, 1000000, 5000000]
      defence_value:
        title: {en: Value of the defences destroyed, fr: Valeur des défenses détruites}
        description:
          en: What the destroyed defences cost to build, in the same resource.
          fr: Le coût de construction des défenses détruites, dans la même ressource.
        type: int
        default: 0
        min: 0
        typical: [0, 100000]
    params:
      ship_percent:
        value: 30
        title: {en: Percent of ships left as debris, fr: Pourcentage des vaisseaux en débris}
      defence_percent:
        value: 0
        title: {en: Percent of defences left as debris, fr: Pourcentage des défenses en débris}
    formula: floor((ship_value * ship_percent + defence_value * defence_percent) / 100)
    guarantees:
      never_negative: result >= 0
      losses_add_debris: {never_falls_with: ship_value}
    examples:
      - given: {ship_value: 40000}
        expect: 12000
      - title: {en: Defences leave nothing, fr: Les défenses ne laissent rien}
        given: {ship_value: 0, defence_value: 80000}
        expect: 0

  recyclers_needed:
    version: 1
    title: {en: Recyclers to clear a field, fr: Recycleurs pour vider un champ}
    returns: int
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    inputs:
      debris:
      capacity:
        title: {en: Recycler's capacity, fr: Capacité d'un recycleur}
        description:
          en: What one recycler carries, with the player's cargo bonuses.
          fr: Ce que transporte un recycleur, bonus de fret du joueur compris.
        type: int
        default: 20000
        min: 1
        typical: [20000, 30000]
    formula: ceil(debris / capacity)
    guarantees:
      carry_it_all: result * capacity >= debris
      none_to_spare: (result - 1) * capacity < debris
    examples:
      - given: {debris: 60000}
        expect: 3
      - given: {debris: 60001}
        expect: 4

  moon_chance:
    version: 1
    title: {en: Chance of a new moon, fr: Chance de formation d'une lune}
    unit: "%"
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    inputs: [debris]
    params:
      debris_per_percent:
        value: 100000
        title: {en: Debris for each 1%, fr: Débris pour 1 %}
      cap:
        value: 20
        title: {en: Highest chance, fr: Chance maximale}
    steps:
      before_cap:
        title: {en: Chance before the cap, fr: Chance avant le plafond}
        formula: floor(debris / debris_per_percent)
    formula: min(before_cap, cap)
    guarantees:
      a_percentage: result >= 0 && result <= 100
      debris_helps: {never_falls_with: debris}
    examples:
      - given: {debris: 1250000}
        expect: 12
      - given: {debris: 3000000}
        expect: 20

  moon_appears:
    version: 1
    title: {en: Whether a moon forms, fr: Formation d'une lune}
    description:
      en: One roll for each battle. A miss does not improve the next one.
      fr: Un seul tirage par bataille. Un échec n'améliore pas le suivant.
    returns: bool
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    inputs: [debris]
    steps:
      chance:
        title: {en: Chance in percent, fr: Chance en pourcentage}
        formula: moon_chance(debris)
    formula: happens(chance)
    examples:
      - given: {debris: 2000000}
        seed: 3
        expect: true
      - given: {debris: 2000000}
        seed: 1
        expect: false

  battle_debris:
    version: 1
    title: {en: Debris field of a battle, fr: Champ de débris d'une bataille}
    description:
      en: From the ships lost to the field that they leave, its chance of a moon and the recyclers to clear it.
      fr: >-
        Des vaisseaux perdus au champ qu'ils laissent, à sa chance de former une lune et aux recycleurs pour le vider.
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    assumes:
      en: Defences are left out, and each recycler has its basic capacity.
      fr: Les défenses ne sont pas comptées, et chaque recycleur a sa capacité de base.
    inputs:
      ships_lost:
        title: {en: Ships lost, fr: Vaisseaux perdus}
        description:
          en: How many of each ship were destroyed, on both sides together.
          fr: Le nombre de vaisseaux détruits de chaque type, les deux camps réunis.
        type: int
        per: ship
        min: 0
        default: 0
        typical: {small_cargo: [0, 5, 50], light_fighter: [0, 10, 200], cruiser: [0, 20], battleship: [0, 100]}
    tables:
      ships: {file: ships.csv}
    results:
      metal:
        title: {en: Metal, fr: Métal}
        returns: int
        formula: debris(sum(ships_lost[s] * ships[s].metal for s in ship))
      crystal:
        title: {en: Crystal, fr: Cristal}
        returns: int
        formula: debris(sum(ships_lost[s] * ships[s].crystal for s in ship))
      moon_chance:
        title: {en: Chance of a new moon, fr: Chance de formation d'une lune}
        unit: "%"
        formula: moon_chance(metal + crystal)
      recyclers:
        title: {en: Recyclers to clear the field, fr: Recycleurs pour vider le champ}
        returns: int
        formula: recyclers_needed(metal + crystal)
    guarantees:
      never_negative: metal >= 0 && crystal >= 0
      moon_chance_is_a_percentage: moon_chance >= 0 && moon_chance <= 100
    examples:
      - given: {ships_lost: {light_fighter: 100, cruiser: 20}}
        expect: {metal: 210000, crystal: 72000, moon_chance: 2, recyclers: 15}
      - given: {ships_lost: {deathstar: 1}}
        expect: {metal: 1500000, crystal: 1200000, moon_chance: 20, recyclers: 135}
