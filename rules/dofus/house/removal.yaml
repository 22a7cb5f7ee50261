# yaml-language-server: $schema=../../schemas/rules.schema.json
# AP and MP removal: a lower base, a lower cap, and a chance that falls faster as the target runs out.
overrides:
  point_removal_chance:
    version: 1
    why:
      en: Draining a target's last points should be hard, and no removal should be a sure thing.
      fr: Prendre ses derniers points à une cible doit être difficile, et aucun retrait ne doit être acquis d'avance.
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes:
      - {en: The chance is not rounded., fr: La chance n'est pas arrondie.}
      - en: Dodge and starting points count as at least 1, and the chance is never below 0.
        fr: L'esquive et les points de départ valent au moins 1, et la chance ne descend jamais sous 0.
    params:
      base: 45
      cap: 90
      share_exponent:
        value: 2
        title: {en: Exponent of the share of points left, fr: Exposant de la part des points restants}
    steps:
      removal: dodge_score(wisdom, item_dodge)
      before_limits: share ^ share_exponent * removal / max(dodge, 1) * base
    examples:
      - given: {points_left: 6, points_max: 6, wisdom: 200, dodge: 100}
        expect: 22.5
      - given: {points_left: 3, points_max: 6, wisdom: 200, dodge: 100}
        expect: 5.625
      - given: {points_left: 6, points_max: 6, wisdom: 200, dodge: 100, item_dodge: 20}
        expect: 31.5
      - given: {points_left: 6, points_max: 6, wisdom: 600, dodge: 25}
        expect: 90
