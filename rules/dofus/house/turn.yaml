# yaml-language-server: $schema=../../schemas/rules.schema.json
# Caps on AP and MP, and an initiative that leaves out the first HP.
overrides:
  action_points:
    version: 1
    why: {en: No equipment should give unlimited actions., fr: Aucun équipement ne doit permettre d'agir sans limite.}
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    params:
      cap:
        value: 12
        title: {en: Most AP, fr: Maximum de PA}
    formula: clamp(total, 0, cap)
    examples:
      - given: {total: 14}
        expect: 12

  movement_points:
    version: 1
    why:
      en: No equipment should give unlimited movement.
      fr: Aucun équipement ne doit permettre de se déplacer sans limite.
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    params:
      cap:
        value: 6
        title: {en: Most MP, fr: Maximum de PM}
    formula: clamp(total, 0, cap)
    examples:
      - given: {total: 8}
        expect: 6

  initiative:
    version: 1
    why:
      en: The first 55 HP do not count, so wounds cost more initiative.
      fr: >-
        Les 55 premiers PV ne comptent pas : les blessures coûtent donc plus d'initiative.
    source:
      en: The duel guide of a Dofus server with house rules, written from its code.
      fr: Le guide du duel d'un serveur Dofus à règles maison, rédigé d'après son code.
    assumes:
      - en: The result is rounded down and never below 0.
        fr: Le résultat est arrondi à l'entier inférieur et ne descend jamais sous 0.
      - en: A character with 55 HP or less has no initiative.
        fr: Un personnage à 55 PV ou moins n'a aucune initiative.
    params:
      ignored_hp: 55
    examples:
      - given: {character_class: iop, max_hp: 1055, hp: 555, initiative_bonus: 100, strength: 300}
        expect: 325
      - given: {character_class: iop, max_hp: 55, hp: 55, strength: 300}
        expect: 0
