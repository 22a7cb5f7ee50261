# yaml-language-server: $schema=../../schemas/rules.schema.json
# AP and MP removal as Araknemu computes it.
overrides:
  dodge_score:
    version: 1
    why:
      en: Araknemu drops the decimals of the dodge that Wisdom gives.
      fr: Araknemu ignore les décimales de l'esquive due à la Sagesse.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    formula: trunc(wisdom / wisdom_per_point) + item_dodge
    examples:
      - given: {wisdom: 250, item_dodge: 10}
        expect: 72
      - given: {wisdom: -7}
        expect: -1

  point_removal_chance:
    version: 1
    why:
      en: Araknemu rounds down at each stage and keeps the chance between 10% and 90%.
      fr: Araknemu arrondit chaque étape à l'entier inférieur et maintient la chance entre 10 % et 90 %.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    params:
      minimum: 10
      cap: 90
    steps:
      removal: max(floor(wisdom / wisdom_per_point), 1)
      before_limits: floor(floor(base * removal / max(dodge, 1)) * share)
    examples:
      - given: {points_left: 3, points_max: 6, wisdom: 200, dodge: 100}
        expect: 12
      - given: {points_left: 6, points_max: 6, wisdom: 0, dodge: 100}
        expect: 10
      - given: {points_left: 6, points_max: 6, wisdom: 600, dodge: 25}
        expect: 90
