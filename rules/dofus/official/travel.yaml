# yaml-language-server: $schema=../../schemas/rules.schema.json
# The price of travel.
topic: {en: Travel, fr: Voyages}
rules:
  zaap_cost:
    version: 1
    title: {en: Price of a zaap trip, fr: Prix d'un voyage en zaap}
    unit: kamas
    returns: int
    source:
      en: A Dofus 1.29 server's published formula page, read from its code on 30 October 2026.
      fr: La page de formules d'un serveur Dofus 1.29, établie d'après son code le 30 octobre 2026.
    inputs:
      from_x:
        title: {en: Departure X, fr: X de départ}
        description:
          en: The first coordinate of the map that the character leaves.
          fr: La première coordonnée de la carte que quitte le personnage.
        type: int
        typical: [-2, 0]
      from_y:
        title: {en: Departure Y, fr: Y de départ}
        description:
          en: The second coordinate of the map that the character leaves.
          fr: La seconde coordonnée de la carte que quitte le personnage.
        type: int
        typical: 0
      to_x:
        title: {en: Arrival X, fr: X d'arrivée}
        description:
          en: The first coordinate of the map where the character arrives.
          fr: La première coordonnée de la carte où arrive le personnage.
        type: int
        typical: [-30, -10, 0, 5, 10]
      to_y:
        title: {en: Arrival Y, fr: Y d'arrivée}
        description:
          en: The second coordinate of the map where the character arrives.
          fr: La seconde coordonnée de la carte où arrive le personnage.
        type: int
        typical: [-20, -3, 0, 25]
    params:
      kamas_per_map:
        value: 10
        title: {en: Kamas per map, fr: Kamas par carte}
      free_maps:
        value: 1
        title: {en: Maps free of charge, fr: Cartes gratuites}
    steps:
      distance:
        title: {en: Distance in maps, fr: Distance en cartes}
        formula: abs(to_x - from_x) + abs(to_y - from_y)
    formula: max(kamas_per_map * (distance - free_maps), 0)
    guarantees:
      never_negative: result >= 0
    examples:
      - given: {from_x: 0, from_y: 0, to_x: 5, to_y: -3}
        expect: 70
      - given: {from_x: 4, from_y: 4, to_x: 4, to_y: 4}
        expect: 0
