# yaml-language-server: $schema=../../schemas/rules.schema.json
# After a successful strike, a large moon is damaged and out of action instead of gone.
# moon_survives_strike decides what is large. If you move large_diameter, move both from_diameter params with it.
overrides:
  moon_survives_strike:
    version: 1
    why:
      en: One strike should not be enough to wipe out a large moon.
      fr: Une seule frappe ne doit pas suffire à anéantir une grande lune.
    source:
      en: The Xterium server's guide to debris and moons.
      fr: Le guide du serveur Xterium sur les débris et les lunes.
    params:
      large_diameter:
        value: 6000
        title: {en: Smallest diameter that survives, fr: Plus petit diamètre qui survit}
    formula: diameter >= large_diameter
    examples:
      - given: {diameter: 5999}
        expect: false
      - given: {diameter: 6000}
        expect: true

  moon_downtime_hours:
    version: 1
    why:
      en: A moon that survives is out of action for a time. The larger it is, the sooner it is back.
      fr: Une lune qui survit reste un temps hors service. Plus elle est grande, plus vite elle revient.
    source:
      en: The Xterium server's guide to debris and moons.
      fr: Le guide du serveur Xterium sur les débris et les lunes.
    assumes:
      en: Xterium gives only the two ends. We join them with a straight line from 6,000 to 10,000 km, flat beyond.
      fr: >-
        Xterium ne donne que les deux extrêmes. Nous les relions par une droite de 6 000 à 10 000 km, puis la durée
        ne change plus.
    params:
      longest:
        value: 48
        title: {en: Longest time in hours, fr: Durée maximale en heures}
      shortest:
        value: 12
        title: {en: Shortest time in hours, fr: Durée minimale en heures}
      from_diameter:
        value: 6000
        title: {en: Diameter with the longest time, fr: Diamètre de la durée maximale}
      to_diameter:
        value: 10000
        title: {en: Diameter with the shortest time, fr: Diamètre de la durée minimale}
    steps:
      size:
        title: {en: Size on a scale of 0 to 1, fr: Taille sur une échelle de 0 à 1}
        formula: clamp((diameter - from_diameter) / (to_diameter - from_diameter), 0, 1)
    formula:
      - when: moon_survives_strike(diameter)
        then: longest - (longest - shortest) * size
      - else: 0
    warnings:
      straight_line:
        en: Xterium only gives the highest and the lowest figure. Between them, the house figure is an estimate.
        fr: Xterium ne donne que les deux extrêmes. Entre eux, le chiffre maison est une estimation.
    examples:
      - given: {diameter: 5000}
        expect: 0
      - given: {diameter: 6000}
        expect: 48
      - given: {diameter: 8000}
        expect: 30
      - given: {diameter: 10000}
        expect: 12

  moon_building_loss_chance:
    version: 1
    why:
      en: >-
        On a moon that survives, a building risks one level, and less so on a larger moon. The particle accelerator
        and the alliance depot are safe.
      fr: >-
        Sur une lune qui survit, un bâtiment risque un niveau, d'autant moins que la lune est grande. L'accélérateur
        de particules et le dépôt d'alliance sont à l'abri.
    source:
      en: The Xterium server's guide to debris and moons.
      fr: Le guide du serveur Xterium sur les débris et les lunes.
    assumes:
      en: Xterium gives only the two ends. We join them with a straight line from 6,000 to 10,000 km, flat beyond.
      fr: >-
        Xterium ne donne que les deux extrêmes. Nous les relions par une droite de 6 000 à 10 000 km, puis le risque
        ne change plus.
    params:
      highest:
        value: 50
        title: {en: Highest chance, fr: Risque maximal}
      lowest:
        value: 1
        title: {en: Lowest chance, fr: Risque minimal}
      from_diameter:
        value: 6000
        title: {en: Diameter with the highest chance, fr: Diamètre du risque maximal}
      to_diameter:
        value: 10000
        title: {en: Diameter with the lowest chance, fr: Diamètre du risque minimal}
    steps:
      is_safe:
        title: {en: The building is safe, fr: Le bâtiment est à l'abri}
        formula: building == 'particle_accelerator' || building == 'alliance_depot'
      size:
        title: {en: Size on a scale of 0 to 1, fr: Taille sur une échelle de 0 à 1}
        formula: clamp((diameter - from_diameter) / (to_diameter - from_diameter), 0, 1)
      on_surviving_moon:
        title: {en: Chance on a moon that survives, fr: Risque sur une lune qui survit}
        formula: if(is_safe, 0, highest - (highest - lowest) * size)
    formula: if(moon_survives_strike(diameter), on_surviving_moon, 100)
    warnings:
      straight_line:
        en: Xterium only gives the highest and the lowest figure. Between them, the house figure is an estimate.
        fr: Xterium ne donne que les deux extrêmes. Entre eux, le chiffre maison est une estimation.
    examples:
      - given: {diameter: 6000}
        expect: 50
      - given: {diameter: 10000}
        expect: 1
      - given: {diameter: 8000, building: particle_accelerator}
        expect: 0
      - title: {en: A small moon takes everything with it, fr: Une petite lune emporte tout avec elle}
        given: {diameter: 5000, building: alliance_depot}
        expect: 100

  moon_strike_debris:
    version: 1
    why:
      en: What the strike breaks on a surviving moon leaves debris.
      fr: Ce que la frappe brise sur une lune qui survit laisse des débris.
    source:
      en: The Xterium server's guide to debris and moons.
      fr: Le guide du serveur Xterium sur les débris et les lunes.
    assumes:
      en: Each of the two parts is rounded down on its own.
      fr: Chacune des deux parts est arrondie séparément à l'entier inférieur.
    params:
      building_percent:
        value: 30
        title: {en: Percent of buildings left as debris, fr: Pourcentage des bâtiments en débris}
      expansion_percent:
        value: 20
        title: {en: Percent of the expansion left as debris, fr: Pourcentage de l'agrandissement en débris}
    steps:
      from_buildings:
        title: {en: Debris from buildings, fr: Débris des bâtiments}
        formula: floor(building_cost * building_percent / 100)
      from_expansion:
        title: {en: Debris from the expansion, fr: Débris de l'agrandissement}
        formula: floor(expansion_cost * expansion_percent / 100)
    formula: from_buildings + from_expansion
    examples:
      - given: {building_cost: 40000, expansion_cost: 100000}
        expect: 32000

  stellar_ore_loot:
    version: 1
    why:
      en: An attacker who only damages a moon still brings something home.
      fr: Un attaquant qui ne fait qu'endommager une lune ne repart pas les mains vides.
    source:
      en: The Xterium server's guide to debris and moons.
      fr: Le guide du serveur Xterium sur les débris et les lunes.
    assumes:
      - en: Every amount in the range is equally likely. The top of the range is rounded down, and is at least 1.
        fr: >-
          Toutes les quantités de la fourchette ont la même probabilité. Le haut de la fourchette est arrondi à
          l'entier inférieur et vaut au moins 1.
      - en: An expansion that cost no ore gives none.
        fr: Un agrandissement qui n'a coûté aucun minerai n'en donne pas.
    params:
      least:
        value: 1
        title: {en: Least ore taken, fr: Butin minimal}
      max_percent:
        value: 20
        title: {en: Highest share in percent, fr: Part maximale en pourcentage}
    steps:
      most:
        title: {en: Most ore taken, fr: Butin maximal}
        formula: max(floor(expansion_ore * max_percent / 100), least)
    formula: if(expansion_ore == 0, 0, random(least, most))
    examples:
      - given: {expansion_ore: 100}
        seed: 1
        expect: 12
      - given: {expansion_ore: 3}
        seed: 1
        expect: 1
      - given: {expansion_ore: 0}
        seed: 1
        expect: 0
