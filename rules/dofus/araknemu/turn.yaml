# yaml-language-server: $schema=../../schemas/rules.schema.json
# Initiative as Araknemu computes it.
overrides:
  initiative:
    version: 1
    why:
      en: Araknemu rounds down the initiative that HP give, and never lets the total fall below 1.
      fr: Araknemu arrondit à l'entier inférieur l'initiative due aux PV, et ne laisse jamais le total tomber sous 1.
    source: {en: What the open-source Araknemu emulator computes., fr: Le calcul de l'émulateur libre Araknemu.}
    assumes: {en: A maximum of 0 HP divides as 1., fr: Un maximum de 0 PV vaut 1 dans la division.}
    inputs:
      hp: {typical: [0, 50, 250, 500, 1000]}
    params:
      minimum:
        value: 1
        title: {en: Lowest initiative, fr: Initiative minimale}
    steps:
      from_hp: floor(parent())
    formula: max(parent(), minimum)
    examples:
      - given: {character_class: iop, max_hp: 1798, hp: 85, initiative_bonus: 358, strength: 825}
        expect: 77
      - given: {character_class: iop, max_hp: 100, hp: 0}
        expect: 1
