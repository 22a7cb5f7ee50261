# yaml-language-server: $schema=../../schemas/rules.schema.json
# After a successful strike. In the original game the moon is simply gone, so these results are fixed.
# They are rules all the same, so that a server can switch to a set where moons survive, such as ogame/house.
topic: {en: After a strike, fr: Après une frappe}
rules:
  moon_survives_strike:
    version: 1
    title: {en: Whether the moon survives a successful strike, fr: Survie de la lune à une frappe réussie}
    returns: bool
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    inputs: [diameter]
    formula: false
    examples:
      - given: {diameter: 8000}
        expect: false

  moon_downtime_hours:
    version: 1
    title: {en: Time that a struck moon is out of action, fr: Durée de mise hors service d'une lune frappée}
    description: {en: It is 0 for a moon that does not survive., fr: Elle vaut 0 pour une lune qui ne survit pas.}
    unit: h
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    inputs: [diameter]
    formula: 0
    guarantees:
      never_negative: result >= 0
    examples:
      - given: {diameter: 8000}
        expect: 0

  moon_building_loss_chance:
    version: 1
    title: {en: Chance that a lunar building is hit, fr: Risque pour un bâtiment lunaire}
    description:
      en: On a moon that survives, the chance that the building loses a level. Otherwise it goes with the moon.
      fr: Sur une lune qui survit, le risque que le bâtiment perde un niveau. Sinon, il disparaît avec elle.
    unit: "%"
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    inputs:
      diameter:
      building:
        title: {en: Building, fr: Bâtiment}
        description:
          en: The building at risk. Only the particle accelerator and the alliance depot can differ from the others.
          fr: Le bâtiment menacé. Seuls l'accélérateur de particules et le dépôt d'alliance peuvent faire exception.
        type: building
        default: other
    formula: 100
    guarantees:
      a_percentage: result >= 0 && result <= 100
    examples:
      - given: {diameter: 8000}
        expect: 100

  moon_strike_debris:
    version: 1
    title: {en: Debris from a moon that survives, fr: Débris d'une lune qui survit}
    description:
      en: Only when the moon survives the strike. Metal and crystal are worked out apart.
      fr: Seulement si la lune survit à la frappe. Le métal et le cristal se calculent séparément.
    returns: int
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    inputs:
      building_cost:
        title: {en: Cost of the building levels lost, fr: Coût des niveaux de bâtiment perdus}
        description:
          en: The cost of the building levels that the strike brought down, in this one resource.
          fr: Le coût des niveaux de bâtiment abattus par la frappe, dans cette seule ressource.
        type: int
        default: 0
        min: 0
        typical: [0, 40000, 320000, 2000000]
      expansion_cost:
        title: {en: Cost of the latest expansion, fr: Coût du dernier agrandissement}
        description:
          en: The cost of the moon's latest expansion level, in this one resource.
          fr: Le coût du niveau d'agrandissement le plus récent de la lune, dans cette seule ressource.
        type: int
        default: 0
        min: 0
        typical: [0, 100000, 1000000]
    formula: 0
    guarantees:
      never_negative: result >= 0
    examples:
      - given: {building_cost: 40000, expansion_cost: 100000}
        expect: 0

  stellar_ore_loot:
    version: 1
    title: {en: Stellar ore taken by the attacker, fr: Minerai stellaire emporté par l'attaquant}
    description:
      en: Only when the moon survives the strike. The ore goes to the attacking fleet, not to the debris field.
      fr: >-
        Seulement si la lune survit à la frappe. Le minerai revient à la flotte attaquante, et non au
        champ de débris.
    returns: int
    source: {en: The OGame community's model., fr: Le modèle de la communauté OGame.}
    inputs:
      expansion_ore:
        title: {en: Ore in the latest expansion, fr: Minerai du dernier agrandissement}
        description:
          en: The stellar ore that the moon's latest expansion level cost, or 0.
          fr: Le minerai stellaire qu'a coûté le niveau d'agrandissement le plus récent de la lune, ou 0.
        type: int
        min: 0
        typical: [0, 3, 10, 50, 100]
    formula: 0
    examples:
      # The seed is for the sets that inherit this example and roll dice here.
      - given: {expansion_ore: 100}
        seed: 1
        expect: 0
